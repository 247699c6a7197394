/** What holds of every program in the graph languages. */

import { symbolsDefinedIn } from "../../data/check/symbols-defined.ts";
import { Cfg } from "../../generated/Cfg.ts";
import { NarrowCalls } from "../../generated/NarrowCalls.ts";
import { PhiFree } from "../../generated/PhiFree.ts";
import { Reducible } from "../../generated/Reducible.ts";
import { Softened } from "../../generated/Softened.ts";
import { Ssa } from "../../generated/Ssa.ts";
import { droppedIn, holdFrom, type InvariantDelta } from "../../kit/invariant.ts";
import { noExtended, noExtendedCrossesCall } from "./extended.ts";
import { loopsAreNatural } from "./reducible.ts";
import { setBeforeUse } from "./set-before-use.ts";
import { wellFormed } from "./shape.ts";
import { singleAssignment } from "./single-assignment.ts";
import { wellTyped } from "./types.ts";

export const graphLanguages: InvariantDelta[] = [
  holdFrom(Cfg, symbolsDefinedIn(Cfg), wellFormed, wellTyped),
  holdFrom(Ssa, singleAssignment),
  droppedIn(PhiFree, singleAssignment),
  holdFrom(PhiFree, setBeforeUse),
  holdFrom(NarrowCalls, noExtendedCrossesCall),
  holdFrom(Softened, noExtended),
  // A new header joins paths that its switch parts again, which this check cannot follow.
  droppedIn(Reducible, setBeforeUse),
  holdFrom(Reducible, loopsAreNatural),
];
