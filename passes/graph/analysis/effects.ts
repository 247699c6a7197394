/** What an instruction may do besides giving a result, and which memory it may touch. */
import { isSignalling } from "../../../languages/facts/real-errors.ts";
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { cells } from "../../../languages/graph/values.ts";

/** The instruction that sets each register; none for a parameter. */
export type Definitions = readonly (ssa.Instruction | undefined)[];

export function definitionsOf({ blocks, registerTypes }: ssa.Routine): (ssa.Instruction | undefined)[] {
  const definitions = new Array<ssa.Instruction | undefined>(registerTypes.length);
  for (const { body } of blocks) {
    for (const instruction of body) {
      const to = resultOf(instruction);
      if (to !== none) definitions[to] = instruction;
    }
  }
  return definitions;
}

/** Whether an operation is a division that could fault, were it not for the check in front of it. */
export function mayFaultDividing({ operator, right }: ssa.Binary, definitions: Definitions): boolean {
  if (operator !== "sdiv" && operator !== "udiv" && operator !== "srem" && operator !== "urem") return false;
  const divisor = definitions[right];
  return divisor?.kind !== "Int" || divisor.value === 0 || divisor.value === -1;
}

/** Whether an instruction only computes from registers, so that it may run where the program did not ask for it. */
export function isSpeculable(instruction: ssa.Instruction, definitions: Definitions): boolean {
  switch (instruction.kind) {
    case "Binary":
      return !mayFaultDividing(instruction, definitions);
    case "Convert":
      // These are only defined in the range that a check has established.
      return instruction.conversion !== "trunc" && instruction.conversion !== "round";
    case "Load":
    case "Store":
    case "Call":
    case "CallIndirect":
    case "Phi":
      return false;
    default:
      return true;
  }
}

export type Access = ssa.Load | ssa.Store;

export const isSameCell = (a: Access, b: Access): boolean =>
  a.address === b.address && a.offset === b.offset && a.cell === b.cell;

/** The global, slot or thread block that an address points into, as far as additions show. */
export type Base = ssa.SymbolAddress | ssa.SlotAddress | ssa.ThreadAddress | undefined;

export const asBase = (definition: ssa.Instruction | undefined): Base =>
  definition?.kind === "SymbolAddress" || definition?.kind === "SlotAddress" || definition?.kind === "ThreadAddress"
    ? definition
    : undefined;

const maxAdditions = 4;

export function baseOf(address: number, definitions: Definitions): Base {
  let definition = definitions[address];
  for (let step = 0; step < maxAdditions && definition?.kind === "Binary" && definition.operator === "add"; step++) {
    definition = definitions[definition.left];
  }
  return asBase(definition);
}

export function sameBase(a: NonNullable<Base>, b: NonNullable<Base>): boolean {
  if (a.kind === "SymbolAddress") return b.kind === "SymbolAddress" && a.name === b.name;
  return a.kind === "SlotAddress" ? b.kind === "SlotAddress" && a.slot === b.slot : a.kind === b.kind;
}

/** An access with its base worked out, since it is compared with many others. */
export interface Located {
  readonly access: Access;
  readonly base: Base;
}

export const locate = (access: Access, definitions: Definitions): Located => ({
  access,
  base: baseOf(access.address, definitions),
});

/**
 * The alias rule. Two accesses are apart if they are in different variables, or at separate offsets from one register.
 * Types say nothing, since Pascal's casts, variants and `absolute` are all honoured.
 */
export function mayOverlap({ access: a, base: aBase }: Located, { access: b, base: bBase }: Located): boolean {
  if (a.address !== b.address) return aBase === undefined || bBase === undefined || sameBase(aBase, bBase);
  return a.offset < b.offset + cells[b.cell].size && b.offset < a.offset + cells[a.cell].size;
}

/** Whether a call may read or write what an access does. */
export const mayTouch = (call: ssa.Call | ssa.CallIndirect, { base }: Located): boolean =>
  !signalsReal(call) || base?.kind === "ThreadAddress";

export const signalsReal = (instruction: ssa.Instruction): boolean =>
  instruction.kind === "Call" && isSignalling(instruction.name);

/** Whether a block runs only on the way to an error, or for a real that is not finite. */
export const isCold = ({ body, end }: ssa.Block): boolean => end.kind === "Unreachable" || body.some(signalsReal);
