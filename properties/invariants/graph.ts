/** What the passes over the graph languages guarantee of their output. */

import { blocksReachable } from "../../languages/graph/check/shape.ts";
import { buildCfg } from "../../passes/graph/build/build-cfg.ts";
import { expandDivisions } from "../../passes/graph/optimise/expand-divisions.ts";
import { hoistInvariants } from "../../passes/graph/optimise/hoist-invariants.ts";
import { inline } from "../../passes/graph/optimise/inline.ts";
import { loopTailCalls } from "../../passes/graph/optimise/loop-tail-calls.ts";
import { canonicaliseLoops } from "../../passes/graph/optimise/loops/canonicalise-loops.ts";
import { propagateRanges } from "../../passes/graph/optimise/loops/propagate-ranges.ts";
import { reduceStrength } from "../../passes/graph/optimise/loops/reduce-strength.ts";
import { unrollLoops } from "../../passes/graph/optimise/loops/unroll-loops.ts";
import { unswitchLoops } from "../../passes/graph/optimise/loops/unswitch-loops.ts";
import { versionLoops } from "../../passes/graph/optimise/loops/version-loops.ts";
import { widenCounters } from "../../passes/graph/optimise/loops/widen-counters.ts";
import { numberValues } from "../../passes/graph/optimise/number-values.ts";
import { promoteInLoops } from "../../passes/graph/optimise/promote-in-loops.ts";
import { promoteSlots } from "../../passes/graph/optimise/promote-slots.ts";
import { propagateConstants } from "../../passes/graph/optimise/propagate-constants.ts";
import { reloadWhenCold } from "../../passes/graph/optimise/reload-when-cold.ts";
import { removeDeadCode } from "../../passes/graph/optimise/remove-dead-code.ts";
import { removeRepeatedTests } from "../../passes/graph/optimise/remove-repeated-tests.ts";
import { reuseLoads } from "../../passes/graph/optimise/reuse-loads.ts";
import { simplifyAlgebra } from "../../passes/graph/optimise/simplify-algebra.ts";
import { straightenBranches } from "../../passes/graph/optimise/straighten-branches.ts";
import { threadExceptions } from "../../passes/graph/optimise/thread-exceptions.ts";
import { tidyBlocks } from "../../passes/graph/optimise/tidy-blocks.ts";
import { vectorise } from "../../passes/graph/optimise/vectorise/vectorise.ts";
import { noNeedlessExceptionTest, noRepeatedTest, tailCallsLooped } from "./graph/calls.ts";
import {
  counterChecksDecided,
  countersWidened,
  fillsVectorised,
  invariantBranchUnswitched,
  invariantCheckVersioned,
  loopsAreCanonical,
  productsReduced,
  shortLoopsUnrolled,
} from "./graph/loops.ts";
import {
  constantsFolded,
  noDeadCode,
  noEmptyChoice,
  noInvariantInLoop,
  noRepeatedOperation,
  slotsPromoted,
  tinyCallsInlined,
} from "./graph/optimised.ts";
import {
  noBlockChain,
  noConstantDivisor,
  noIdentityOperation,
  noLoadKeptForSignal,
  noReloadedCounter,
  noRepeatedLoad,
} from "./graph/rewritten.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";

export const graphGuarantees: Guarantee[] = [
  guarantee(buildCfg, blocksReachable),
  guarantee(inline, tinyCallsInlined),
  guarantee(threadExceptions, noNeedlessExceptionTest),
  guarantee(promoteSlots, slotsPromoted),
  guarantee(propagateConstants, constantsFolded),
  guarantee(expandDivisions, noConstantDivisor),
  guarantee(simplifyAlgebra, noIdentityOperation),
  guarantee(tidyBlocks, noBlockChain),
  guarantee(reuseLoads, noRepeatedLoad),
  guarantee(numberValues, noRepeatedOperation),
  guarantee(removeRepeatedTests, noRepeatedTest),
  guarantee(loopTailCalls, tailCallsLooped),
  guarantee(removeDeadCode, blocksReachable, noDeadCode),
  guarantee(straightenBranches, noEmptyChoice),
  guarantee(promoteInLoops, noReloadedCounter),
  guarantee(hoistInvariants, noInvariantInLoop),
  guarantee(canonicaliseLoops, loopsAreCanonical),
  guarantee(propagateRanges, counterChecksDecided),
  guarantee(unrollLoops, shortLoopsUnrolled),
  guarantee(unswitchLoops, invariantBranchUnswitched),
  guarantee(versionLoops, invariantCheckVersioned),
  guarantee(widenCounters, countersWidened),
  guarantee(reduceStrength, productsReduced),
  guarantee(reloadWhenCold, noLoadKeptForSignal),
  guarantee(vectorise, fillsVectorised),
];
