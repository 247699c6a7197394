/** What holds of every program in the languages of statements and expressions. */
import { Checked } from "../../generated/Checked.ts";
import { Framed } from "../../generated/Framed.ts";
import { QuietReals } from "../../generated/QuietReals.ts";
import { ScalarValues } from "../../generated/ScalarValues.ts";
import { ThreadvarFree } from "../../generated/ThreadvarFree.ts";
import { TlsAssigned } from "../../generated/TlsAssigned.ts";
import { Typed } from "../../generated/Typed.ts";
import { droppedIn, holdFrom, type InvariantDelta } from "../../kit/invariant.ts";
import { noCheckedReal } from "./quiet-reals.ts";
import { onlyScalarValues } from "./scalar-values.ts";
import { slotsHaveAddresses } from "./slots.ts";
import { offsetsAlignedAndDisjoint } from "./threadvars.ts";
import { wellTyped } from "./well-typed.ts";

export const treeLanguages: readonly InvariantDelta[] = [
  holdFrom(Typed, wellTyped),
  holdFrom(QuietReals, noCheckedReal),
  droppedIn(Checked, noCheckedReal),
  holdFrom(TlsAssigned, offsetsAlignedAndDisjoint),
  droppedIn(ThreadvarFree, offsetsAlignedAndDisjoint),
  holdFrom(ScalarValues, onlyScalarValues),
  holdFrom(Framed, slotsHaveAddresses),
];
