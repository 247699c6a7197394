/** How a routine tests for the exception that is pending in the thread's block, and what may change it. */
import { raiseErrorSymbol } from "../../../languages/facts/raising.ts";
import { threadBlock } from "../../../languages/facts/runtime.ts";
import { effects } from "../../../languages/generated/GraphForms.ts";
import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type Access, baseOf } from "./aliasing.ts";
import { type Definitions, definitionsOf } from "./definitions.ts";

/** A block's ending that goes one way if an exception is pending as the block ends, and the other if none is. */
export interface ExceptionTest {
  readonly load: ssa.Load;
  readonly whenRaised: BlockId;
  readonly otherwise: BlockId;
}

/** What some instructions leave: an exception, none, either, or whatever there was. */
export type Outcome = "raised" | "none" | "unknown" | "unchanged";

export interface Exceptions {
  readonly definitions: Definitions;
  /** For each block. */
  readonly tests: readonly (ExceptionTest | undefined)[];
  readonly outcomes: readonly Outcome[];
}

export function exceptionsIn(routine: ssa.Routine): Exceptions {
  const definitions = definitionsOf(routine);
  return {
    definitions,
    tests: routine.blocks.map((block) => exceptionTestOf(block, definitions)),
    outcomes: routine.blocks.map(({ body }) => outcomeOf(body, definitions)),
  };
}

export const isOfPending = ({ address, offset }: Access, definitions: Definitions): boolean =>
  offset === threadBlock.pendingException && definitions[address]?.kind === "ThreadAddress";

function isZero(register: RegisterId, definitions: Definitions): boolean {
  const definition = definitions[register];
  return definition?.kind === "Int" && definition.value === 0;
}

function outcomeOfStore(store: ssa.Store, definitions: Definitions): Outcome {
  const { address, offset, value } = store;
  if (isOfPending(store, definitions)) return isZero(value, definitions) ? "none" : "unknown";
  // No pointer leads there, but a phi may choose between two names for the thread's block.
  const { kind } = definitions[address] ?? {};
  if (kind === "Phi" || kind === "Select") return offset === threadBlock.pendingException ? "unknown" : "unchanged";
  return kind === "Binary" && baseOf(address, definitions)?.kind === "ThreadAddress" ? "unknown" : "unchanged";
}

/** The outcome of the last of some instructions that has one. */
function outcomeOf(body: readonly ssa.Instruction[], definitions: Definitions, start: number = 0): Outcome {
  for (let index = body.length - 1; index >= start; index--) {
    const node = body[index];
    if (effects[node.kind].call) return node.kind === "Call" && node.name === raiseErrorSymbol ? "raised" : "unknown";
    const outcome = node.kind === "Store" ? outcomeOfStore(node, definitions) : "unchanged";
    if (outcome !== "unchanged") return outcome;
  }
  return "unchanged";
}

function exceptionTestOf({ body, end }: ssa.Block, definitions: Definitions): ExceptionTest | undefined {
  if (end.kind !== "Branch" || end.whenTrue === end.whenFalse) return undefined;
  if (end.relation !== "ne" && end.relation !== "eq") return undefined;
  const load = definitions[end.left];
  if (load?.kind !== "Load" || !isOfPending(load, definitions) || !isZero(end.right, definitions)) return undefined;
  const position = body.indexOf(load);
  if (position < 0 || outcomeOf(body, definitions, position) !== "unchanged") return undefined;
  return end.relation === "ne"
    ? { load, whenRaised: end.whenTrue, otherwise: end.whenFalse }
    : { load, whenRaised: end.whenFalse, otherwise: end.whenTrue };
}
