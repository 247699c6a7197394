/** Values in an interpreter's memory, as text. */
import type { Types } from "../../../../languages/facts/representation.ts";
import type { TypeId } from "../../../../languages/kit/ids.ts";
import type { Memory } from "../../../../languages/machine/memory.ts";
import { toLiteral } from "../../../../languages/reals/literals.ts";

/** A variable, or a part of one. Each stage has its own table of types. */
export interface Cell {
  readonly address: number;
  readonly types: Types;
  readonly type: TypeId;
}

const most = { bytes: 16, fields: 4 } as const;

export const addressText = (address: number): string => `$${address.toString(16).toUpperCase()}`;

export function unsignedAt(memory: Memory, address: number, size: number): bigint {
  const view = memory.peek(address, size);
  let value = 0n;
  for (let index = size - 1; index >= 0; index--) value = (value << 8n) | BigInt(view.getUint8(index));
  return value;
}

export function valueText(memory: Memory, { address, types, type: id }: Cell): string {
  const type = types[id];
  const bits = (): bigint => unsignedAt(memory, address, type.size);
  switch (type.kind) {
    case "BooleanType":
      return bits() === 0n ? "False" : "True";
    case "CharType":
      return bits() >= 32n && bits() < 127n ? `'${String.fromCharCode(Number(bits()))}'` : `#${bits()}`;
    case "IntegerType":
    case "EnumType": {
      const ordinal = Number(type.low) < 0 ? BigInt.asIntN(8 * type.size, bits()) : bits();
      const member = type.kind === "EnumType" ? type.members.find(({ value }) => value === Number(ordinal)) : undefined;
      return member?.name ?? String(ordinal);
    }
    case "RealType": {
      if (type.size > 8) return String(toLiteral(unsignedAt(memory, address, 10)));
      const view = memory.peek(address, type.size);
      return String(type.size === 8 ? view.getFloat64(0, true) : view.getFloat32(0, true));
    }
    case "StringType":
    case "DynamicArrayType":
    case "InterfaceType":
    case "PointerType":
      return bits() === 0n ? "nil" : addressText(Number(bits()));
    case "RecordType":
    case "ManagedRecordType": {
      const fields = type.fields
        .slice(0, most.fields)
        .map(
          (field) =>
            `${field.name}: ${valueText(memory, { address: address + field.offset, types, type: field.type })}`,
        );
      return `(${fields.join("; ")}${type.fields.length > most.fields ? "; …" : ""})`;
    }
    default: {
      const view = memory.peek(address, Math.min(type.size, most.bytes));
      const bytes = Array.from({ length: view.byteLength }, (_, at) => view.getUint8(at).toString(16).padStart(2, "0"));
      return bytes.join(" ") + (type.size > most.bytes ? " …" : "");
    }
  }
}
