/** What holds in the languages of statements and expressions, and what their passes guarantee. */

import { Checked } from "../../languages/generated/Checked.ts";
import { Framed } from "../../languages/generated/Framed.ts";
import { QuietReals } from "../../languages/generated/QuietReals.ts";
import { ScalarValues } from "../../languages/generated/ScalarValues.ts";
import { ThreadvarFree } from "../../languages/generated/ThreadvarFree.ts";
import { TlsAssigned } from "../../languages/generated/TlsAssigned.ts";
import { Typed } from "../../languages/generated/Typed.ts";
import { findAppends } from "../../passes/desugar/find-appends.ts";
import { narrowArithmetic } from "../../passes/desugar/narrow-arithmetic.ts";
import { allocateFrames } from "../../passes/memory/allocate-frames.ts";
import { passByAddress } from "../../passes/memory/pass-by-address.ts";
import { applyEncodingDivisor } from "../../passes/strings/apply-encoding-divisor.ts";
import { rewriteThreadvars } from "../../passes/threads/rewrite-threadvars.ts";
import { droppedIn, type Guarantee, guarantee, holdFrom, type InvariantDelta } from "./invariant.ts";
import { forwardingTakesOneLoad } from "./tree/forwarding.ts";
import { lengthNeverReadsTag } from "./tree/lengths.ts";
import { noCheckedReal } from "./tree/quiet-reals.ts";
import { noSelfConcatenation, noWideArithmeticCut } from "./tree/rewritten.ts";
import { onlyScalarValues } from "./tree/scalar-values.ts";
import { slotsHaveAddresses, slotsHoldTheirVariables } from "./tree/slots.ts";
import { noThreadvarNamed, offsetsAlignedAndDisjoint } from "./tree/threadvars.ts";
import { wellTyped } from "./tree/well-typed.ts";

export const treeLanguages: readonly InvariantDelta[] = [
  holdFrom(Typed, wellTyped),
  holdFrom(QuietReals, noCheckedReal),
  droppedIn(Checked, noCheckedReal),
  holdFrom(TlsAssigned, offsetsAlignedAndDisjoint),
  droppedIn(ThreadvarFree, offsetsAlignedAndDisjoint),
  holdFrom(ScalarValues, onlyScalarValues),
  holdFrom(Framed, slotsHaveAddresses),
];

export const treeGuarantees: readonly Guarantee[] = [
  guarantee(findAppends, noSelfConcatenation),
  guarantee(narrowArithmetic, noWideArithmeticCut),
  guarantee(rewriteThreadvars, noThreadvarNamed),
  guarantee(applyEncodingDivisor, lengthNeverReadsTag),
  guarantee(passByAddress, forwardingTakesOneLoad),
  guarantee(allocateFrames, slotsHoldTheirVariables),
];
