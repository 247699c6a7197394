/** What the passes over the graph languages guarantee of their output. */

import { blocksReachable } from "../../languages/graph/check/shape.ts";
import { buildCfg } from "../../passes/graph/build/build-cfg.ts";
import { hoistInvariants } from "../../passes/graph/optimise/hoist-invariants.ts";
import { inline } from "../../passes/graph/optimise/inline.ts";
import { numberValues } from "../../passes/graph/optimise/number-values.ts";
import { promoteSlots } from "../../passes/graph/optimise/promote-slots.ts";
import { propagateConstants } from "../../passes/graph/optimise/propagate-constants.ts";
import { removeDeadCode } from "../../passes/graph/optimise/remove-dead-code.ts";
import { straightenBranches } from "../../passes/graph/optimise/straighten-branches.ts";
import {
  constantsFolded,
  noDeadCode,
  noEmptyChoice,
  noInvariantInLoop,
  noRepeatedOperation,
  slotsPromoted,
  tinyCallsInlined,
} from "./graph/optimised.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";

export const graphGuarantees: Guarantee[] = [
  guarantee(buildCfg, blocksReachable),
  guarantee(inline, tinyCallsInlined),
  guarantee(promoteSlots, slotsPromoted),
  guarantee(propagateConstants, constantsFolded),
  guarantee(numberValues, noRepeatedOperation),
  guarantee(removeDeadCode, blocksReachable, noDeadCode),
  guarantee(straightenBranches, noEmptyChoice),
  guarantee(hoistInvariants, noInvariantInLoop),
];
