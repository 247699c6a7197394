/** What the passes over the languages of statements and expressions guarantee of their output. */

import { slotsHoldTheirVariables } from "../../languages/tree/check/slots.ts";
import { noThreadvarNamed } from "../../languages/tree/check/threadvars.ts";
import { findAppends } from "../../passes/tree/desugar/find-appends.ts";
import { narrowArithmetic } from "../../passes/tree/desugar/narrow-arithmetic.ts";
import { allocateFrames } from "../../passes/tree/memory/allocate-frames.ts";
import { passByAddress } from "../../passes/tree/memory/pass-by-address.ts";
import { applyEncodingDivisor } from "../../passes/tree/strings/apply-encoding-divisor.ts";
import { rewriteThreadvars } from "../../passes/tree/threads/rewrite-threadvars.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";
import { forwardingTakesOneLoad } from "./tree/forwarding.ts";
import { lengthNeverReadsTag } from "./tree/lengths.ts";
import { noSelfConcatenation, noWideArithmeticCut } from "./tree/rewritten.ts";

export const treeGuarantees: readonly Guarantee[] = [
  guarantee(findAppends, noSelfConcatenation),
  guarantee(narrowArithmetic, noWideArithmeticCut),
  guarantee(rewriteThreadvars, noThreadvarNamed),
  guarantee(applyEncodingDivisor, lengthNeverReadsTag),
  guarantee(passByAddress, forwardingTakesOneLoad),
  guarantee(allocateFrames, slotsHoldTheirVariables),
];
