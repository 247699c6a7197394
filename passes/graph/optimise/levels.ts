/** Which optimisers run at each level. Any of them may be skipped, repeated or moved. */
import type { Ssa } from "../../../languages/generated/Ssa.ts";
import type { StreamingPass } from "../../driver/pass.ts";
import { hoistInvariants } from "./hoist-invariants.ts";
import { inline } from "./inline.ts";
import { numberValues } from "./number-values.ts";
import { promoteSlots } from "./promote-slots.ts";
import { propagateConstants } from "./propagate-constants.ts";
import { removeDeadCode } from "./remove-dead-code.ts";
import { straightenBranches } from "./straighten-branches.ts";

/** Ssa, or any language that refines it. */
export type AnySsa = Pick<Ssa, "is" | "program" | "definition">;

export type Optimiser = StreamingPass<Ssa, AnySsa>;

/** All of them, in the order of -O2. Dead code goes before the two passes that weigh and move what is left. */
export const optimisers: readonly Optimiser[] = [
  inline,
  promoteSlots,
  propagateConstants,
  numberValues,
  removeDeadCode,
  straightenBranches,
  hoistInvariants,
];

export const levels: Readonly<Record<0 | 1 | 2, readonly Optimiser[]>> = {
  0: [],
  1: [propagateConstants, numberValues, removeDeadCode],
  2: optimisers,
};
