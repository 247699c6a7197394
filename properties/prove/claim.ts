/** What the prover is asked, and what it answers. */
import type { Target } from "../../languages/facts/target.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import type { Quantity } from "../../languages/kit/ids.ts";

/** That one routine may stand for another. */
export interface Claim {
  readonly before: graph.Routine;
  readonly after: graph.Routine;
  readonly context: Context;
  /** A guess: that `after` sends exceptions past joins which it otherwise shares with `before`. */
  readonly hasShortcuts?: boolean;
}

/** What the rest of the program tells about both. */
export interface Context {
  readonly target: Target;
  /** Then memory may change whenever a loop goes round. */
  readonly hasThreads: boolean;
  /** The size of static data that the program defines. */
  sizeOf(symbol: string): Quantity | undefined;
  /** A routine whose body a pass may have copied. `after` is absent for one of the runtime's, which no pass changed. */
  bodyOf(symbol: string): { readonly before: graph.Routine; readonly after?: graph.Routine } | undefined;
}

/** A claim in which both routines make the same calls, and it is known which of their slots are the same variable. */
export interface AlignedClaim extends Claim {
  /** The first so many slots of each routine correspond, in order. Any others are that routine's own. */
  readonly sharedSlots: Quantity;
}

export type Proof = { readonly status: "proved" } | { readonly status: "unknown"; readonly reason: string };
