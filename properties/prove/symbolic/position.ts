/** Where a routine has stopped, and what it holds there. */
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import type { Term } from "../terms/term.ts";

/** A routine runs on by itself until it comes to one of these. `again` is a loop's header, reached from inside it. */
export type Stop = "join" | "header" | "again" | "call" | "fork" | "return" | "unreachable";

/** Something that may have faulted since the two routines were last known to agree. */
export interface Hazard {
  readonly condition: Term;
  /** The run-time error. */
  readonly code: number;
  readonly memory: Term;
  /** True if the condition is that an address has left its variable, which is undefined rather than a fault. */
  readonly isUndefined: boolean;
}

export interface Position {
  readonly stop: Stop;
  readonly block: BlockId;
  /** Of the next instruction, or past the last. */
  readonly index: number;
  readonly registers: ReadonlyMap<RegisterId, Term>;
  /** The memory that both routines have, then that of each slot that only this one has. */
  readonly memories: readonly Term[];
  /** In the order in which they were met. */
  readonly hazards: readonly Hazard[];
  /** By header, how often a loop has gone round without the other routine's. */
  readonly rounds: ReadonlyMap<BlockId, number>;
}

/** One way out of a fork. Null is nowhere: a switch's index is out of range. */
export interface Way {
  readonly condition: Term;
  readonly target: BlockId | null;
}

export const isAtHeader = ({ stop }: Position): boolean => stop === "header" || stop === "again";
