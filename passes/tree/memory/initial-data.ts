import { latin1, littleEndian } from "../../../languages/facts/numbers.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import { Data, type Expr, Relocation } from "../../../languages/generated/Addressed.ts";
import type { Cell, GlobalVariable } from "../../../languages/generated/TreeForms.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { realBytes } from "../../../languages/reals/literals.ts";
import { splitConstant } from "./addresses.ts";

function relocation(offset: Quantity, address: Expr, addend: number): Relocation {
  if (address.kind === "SymbolAddress") return Relocation(offset, address.name, addend);
  if (address.kind === "Convert") return relocation(offset, address.value, addend);
  const [base, constant] = splitConstant(address);
  if (base === address) throw new Error("an initial value is not constant");
  return relocation(offset, base, addend + constant);
}

/** A global as bytes, with a relocation for each address among its cells. */
export function initialData(types: Types, { name, type, cells }: GlobalVariable<Cell<Expr>>): Data {
  const sizeOf = ({ value }: Cell<Expr>): number => types[value.type].size;
  const bytes = new Uint8Array(cells.reduce((end, cell) => Math.max(end, cell.offset + sizeOf(cell)), 0));
  const pointers: Relocation[] = [];
  for (const cell of cells) {
    const { offset, value } = cell;
    if (value.kind === "Int" || value.kind === "Real") {
      const text = (value.kind === "Int" ? littleEndian : realBytes)(value.value, sizeOf(cell));
      for (let at = 0; at < text.length; at++) bytes[offset + at] = text.charCodeAt(at);
    } else pointers.push(relocation(offset, value, 0));
  }
  // A class table has no type.
  const { size, align } = types[type].kind === "VoidType" ? { size: bytes.length, align: 8 } : types[type];
  return Data(name, size, align, latin1(bytes), pointers);
}
