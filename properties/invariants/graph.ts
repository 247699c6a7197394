/** What holds in the graph languages, and what each pass from `build-cfg` to `leave-ssa` guarantees. */

import { Cfg } from "../../languages/generated/Cfg.ts";
import { NarrowCalls } from "../../languages/generated/NarrowCalls.ts";
import { PhiFree } from "../../languages/generated/PhiFree.ts";
import { Softened } from "../../languages/generated/Softened.ts";
import { Ssa } from "../../languages/generated/Ssa.ts";
import { buildCfg } from "../../passes/graph/build-cfg.ts";
import { hoistInvariants } from "../../passes/optimise/hoist-invariants.ts";
import { inline } from "../../passes/optimise/inline.ts";
import { numberValues } from "../../passes/optimise/number-values.ts";
import { promoteSlots } from "../../passes/optimise/promote-slots.ts";
import { propagateConstants } from "../../passes/optimise/propagate-constants.ts";
import { removeDeadCode } from "../../passes/optimise/remove-dead-code.ts";
import { straightenBranches } from "../../passes/optimise/straighten-branches.ts";
import { noExtended, noExtendedCrossesCall } from "./graph/extended.ts";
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
import { droppedIn, type Guarantee, guarantee, holdFrom, type InvariantDelta } from "./invariant.ts";
import { symbolsDefinedIn } from "./symbols-defined.ts";

export const graphLanguages: InvariantDelta[] = [
  holdFrom(Cfg, symbolsDefinedIn(Cfg), wellFormed, wellTyped),
  holdFrom(Ssa, singleAssignment),
  droppedIn(PhiFree, singleAssignment),
  holdFrom(PhiFree, setBeforeUse),
  holdFrom(NarrowCalls, noExtendedCrossesCall),
  holdFrom(Softened, noExtended),
];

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
