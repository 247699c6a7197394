/**
 * What may be done with an instruction, given the effects that its form declares. A new form gets the cautious answers
 * that follow from its declaration; the exceptions, which look at operators and operands, are all here.
 */
import { reportsError } from "../../../languages/facts/raising.ts";
import { isSignalling } from "../../../languages/facts/real-errors.ts";
import { failSymbol } from "../../../languages/facts/runtime.ts";
import { effects } from "../../../languages/generated/GraphForms.ts";
import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { Definitions } from "./definitions.ts";

type Kind = ssa.Instruction["kind"];
type KindsOffMemory = {
  [K in Kind]: (typeof effects)[K] extends Record<"read" | "write" | "call", false> ? K : never;
}[Kind];

/** An instruction whose result, and whether it faults, depend only on its operands. A phi's depends on the way taken. */
export type Operation = Extract<ssa.Instruction, { kind: Exclude<KindsOffMemory, "Phi"> }>;

export function isOperation(instruction: ssa.Instruction): instruction is Operation {
  const { read, write, call } = effects[instruction.kind];
  return !read && !write && !call && instruction.kind !== "Phi";
}

/** Whether an instruction may change memory, or do anything else that a call can. */
export function mayWrite({ kind }: ssa.Instruction): boolean {
  const { write, call } = effects[kind];
  return write || call;
}

export const isDivision = (operator: ssa.BinaryOperator): operator is "sdiv" | "udiv" | "srem" | "urem" =>
  operator === "sdiv" || operator === "udiv" || operator === "srem" || operator === "urem";

/** Whether an instruction could fault, were it not for any check in front of it. */
export function mayFault(instruction: ssa.Instruction, definitions: Definitions): boolean {
  if (instruction.kind === "Binary") {
    if (!isDivision(instruction.operator)) return false;
    const divisor = definitions[instruction.right];
    return divisor?.kind !== "Int" || divisor.value === 0 || divisor.value === -1;
  }
  if (instruction.kind === "Convert") return instruction.conversion === "trunc" || instruction.conversion === "round";
  return effects[instruction.kind].fault;
}

/** Whether an instruction may run where the program did not ask for it. */
export const isSpeculable = (instruction: ssa.Instruction, definitions: Definitions): boolean =>
  isOperation(instruction) && !mayFault(instruction, definitions);

/** Whether an instruction may go when nothing needs its result. */
export function isRemovable(instruction: ssa.Instruction, definitions: Definitions): boolean {
  // Where it stands, a conversion's operand is known to be in range.
  if (instruction.kind === "Convert") return true;
  // A variable is always there to be read.
  if (instruction.kind === "Load" && asBase(definitions[instruction.address])) return true;
  return !mayFault(instruction, definitions) && !mayWrite(instruction);
}

/** The global, slot or thread block that an address points into, as far as additions show. */
export type Base = ssa.SymbolAddress | ssa.SlotAddress | ssa.ThreadAddress | undefined;

export const asBase = (definition: ssa.Instruction | undefined): Base =>
  definition?.kind === "SymbolAddress" || definition?.kind === "SlotAddress" || definition?.kind === "ThreadAddress"
    ? definition
    : undefined;

export const signalsReal = (instruction: ssa.Instruction): boolean =>
  instruction.kind === "Call" && isSignalling(instruction.name);

export const callsForError = (instruction: ssa.Instruction): boolean =>
  instruction.kind === "Call" && reportsError(instruction.name);

export const callsFail = (instruction: ssa.Instruction): boolean =>
  instruction.kind === "Call" && instruction.name === failSymbol;

/** Whether a block runs only on the way to an error, or for a real that is not finite. */
export const isCold = ({ body, end }: ssa.Block): boolean => end.kind === "Unreachable" || body.some(callsForError);
