/** Which loads and stores may touch the same bytes. */
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import type { Definitions } from "./definitions.ts";
import { asBase, type Base, mayWrite, signalsReal } from "./effects.ts";

export type Access = ssa.Load | ssa.Store;

/** Whether two accesses name the very same bytes, in the same way. */
export const isSameCell = (a: Access, b: Access): boolean =>
  a.address === b.address && a.offset === b.offset && a.cell === b.cell;

const maxAdditions = 4;

/** The global, slot or thread block that an address points into, if a few additions show it. */
export function baseOf(address: RegisterId, definitions: Definitions): Base {
  let definition = definitions[address];
  for (let step = 0; step < maxAdditions && definition?.kind === "Binary" && definition.operator === "add"; step++) {
    definition = definitions[definition.left];
  }
  return asBase(definition);
}

function sameBase(a: NonNullable<Base>, b: NonNullable<Base>): boolean {
  if (a.kind === "SymbolAddress") return b.kind === "SymbolAddress" && a.name === b.name;
  return a.kind === "SlotAddress" ? b.kind === "SlotAddress" && a.slot === b.slot : a.kind === b.kind;
}

/** An access with its base worked out, since it is compared with many others. */
export interface Located {
  readonly access: Access;
  /** The access's own address, or another register that is known to be equal. */
  readonly address: RegisterId;
  readonly base: Base;
}

export const locate = (access: Access, definitions: Definitions, address: RegisterId = access.address): Located => ({
  access,
  address,
  base: baseOf(access.address, definitions),
});

/**
 * The alias rule. Two accesses are apart if they are in different variables, or at separate offsets from one register.
 * Types say nothing, since Pascal's casts, variants and `absolute` are all honoured.
 */
export function mayOverlap(one: Located, other: Located): boolean {
  if (one.address !== other.address) return !one.base || !other.base || sameBase(one.base, other.base);
  const a = one.access;
  const b = other.access;
  return a.offset < b.offset + cells[b.cell].size && b.offset < a.offset + cells[a.cell].size;
}

/** Whether an instruction that writes memory, at no address that it names, may change what an access reads. */
export const mayTouch = (writer: ssa.Instruction, { base }: Located): boolean =>
  !signalsReal(writer) || base?.kind === "ThreadAddress";

/** Whether two loads or stores may touch the same bytes. */
export const mayAlias = (one: Access, other: Access, definitions: Definitions): boolean =>
  mayOverlap(locate(one, definitions), locate(other, definitions));

/** Whether any instruction, such as a store or a call, may change what an access reads. */
export const mayChange = (instruction: ssa.Instruction, access: Access, definitions: Definitions): boolean =>
  instruction.kind === "Store"
    ? mayAlias(instruction, access, definitions)
    : mayWrite(instruction) && mayTouch(instruction, locate(access, definitions));
