/** What must hold after each pass from `build-cfg` to `leave-ssa`. */
import { buildCfg } from "../../passes/graph/build-cfg.ts";
import { convertToSsa } from "../../passes/graph/convert-to-ssa.ts";
import { leaveSsa } from "../../passes/graph/leave-ssa.ts";
import { hoistInvariants } from "../../passes/optimise/hoist-invariants.ts";
import { inline } from "../../passes/optimise/inline.ts";
import { numberValues } from "../../passes/optimise/number-values.ts";
import { promoteSlots } from "../../passes/optimise/promote-slots.ts";
import { propagateConstants } from "../../passes/optimise/propagate-constants.ts";
import { removeDeadCode } from "../../passes/optimise/remove-dead-code.ts";
import { straightenBranches } from "../../passes/optimise/straighten-branches.ts";
import {
  constantsFolded,
  noDeadCode,
  noEmptyChoice,
  noInvariantInLoop,
  noRepeatedOperation,
  slotsPromoted,
  tinyCallsInlined,
} from "./graph/optimised.ts";
import { setBeforeUse } from "./graph/set-before-use.ts";
import { blocksReachable, wellFormed } from "./graph/shape.ts";
import { singleAssignment } from "./graph/single-assignment.ts";
import { wellTyped } from "./graph/types.ts";
import { type Guarantee, guarantee } from "./invariant.ts";

// In this order, because each check relies on those before it.
const graph = [wellFormed, wellTyped];
const ssa = [...graph, singleAssignment];

export const graphGuarantees: Guarantee[] = [
  guarantee(buildCfg, ...graph, blocksReachable),
  guarantee(convertToSsa, ...ssa),
  guarantee(inline, ...ssa, tinyCallsInlined),
  guarantee(promoteSlots, ...ssa, slotsPromoted),
  guarantee(propagateConstants, ...ssa, constantsFolded),
  guarantee(numberValues, ...ssa, noRepeatedOperation),
  guarantee(removeDeadCode, ...ssa, blocksReachable, noDeadCode),
  guarantee(straightenBranches, ...ssa, noEmptyChoice),
  guarantee(hoistInvariants, ...ssa, noInvariantInLoop),
  guarantee(leaveSsa, ...graph, setBeforeUse),
];
