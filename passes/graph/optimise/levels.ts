/** Which optimisers run at each level. Any of them may be skipped, repeated or moved. */

import type { Ssa } from "../../../languages/generated/Ssa.ts";
import type { StreamingPass } from "../../driver/pass.ts";
import { expandDivisions } from "./expand-divisions.ts";
import { hoistInvariants } from "./hoist-invariants.ts";
import { inline } from "./inline.ts";
import { loopTailCalls } from "./loop-tail-calls.ts";
import { canonicaliseLoops } from "./loops/canonicalise-loops.ts";
import { propagateRanges } from "./loops/propagate-ranges.ts";
import { reduceStrength } from "./loops/reduce-strength.ts";
import { unrollLoops } from "./loops/unroll-loops.ts";
import { unswitchLoops } from "./loops/unswitch-loops.ts";
import { versionLoops } from "./loops/version-loops.ts";
import { widenCounters } from "./loops/widen-counters.ts";
import { numberValues } from "./number-values.ts";
import { promoteInLoops } from "./promote-in-loops.ts";
import { promoteSlots } from "./promote-slots.ts";
import { propagateConstants } from "./propagate-constants.ts";
import { reloadWhenCold } from "./reload-when-cold.ts";
import { removeDeadCode } from "./remove-dead-code.ts";
import { removeRepeatedTests } from "./remove-repeated-tests.ts";
import { reuseLoads } from "./reuse-loads.ts";
import { simplifyAlgebra } from "./simplify-algebra.ts";
import { straightenBranches } from "./straighten-branches.ts";
import { threadExceptions } from "./thread-exceptions.ts";
import { tidyBlocks } from "./tidy-blocks.ts";
import { vectorise } from "./vectorise/vectorise.ts";

/** Ssa, or any language that refines it. */
export type AnySsa = Pick<Ssa, "is" | "program" | "definition">;

export type Optimiser = StreamingPass<Ssa, AnySsa>;

/** Those that follow `propagate-constants`, and neither copy code nor move it. */
const cheap: readonly Optimiser[] = [
  expandDivisions,
  simplifyAlgebra,
  tidyBlocks,
  reuseLoads,
  numberValues,
  removeRepeatedTests,
  removeDeadCode,
];

/** All of them, in the order of -O2. */
export const optimisers: readonly Optimiser[] = [
  inline,
  threadExceptions,
  promoteSlots,
  propagateConstants,
  propagateRanges,
  unrollLoops,
  ...cheap,
  loopTailCalls,
  straightenBranches,
  canonicaliseLoops,
  promoteInLoops,
  hoistInvariants,
  unswitchLoops,
  vectorise,
  versionLoops,
  widenCounters,
  reduceStrength,
  reloadWhenCold,
];

export const levels: Readonly<Record<0 | 1 | 2, readonly Optimiser[]>> = {
  0: [],
  1: [propagateConstants, ...cheap],
  2: optimisers,
};
