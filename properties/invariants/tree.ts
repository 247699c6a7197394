/** What the passes over the languages of statements and expressions guarantee of their output. */

import { emptyOutArguments } from "../../passes/tree/desugar/empty-out-arguments.ts";
import { expandLifecycles } from "../../passes/tree/desugar/expand-lifecycles.ts";
import { findAppends } from "../../passes/tree/desugar/find-appends.ts";
import { lowerHandlers } from "../../passes/tree/desugar/lower-handlers.ts";
import { maskRemainders } from "../../passes/tree/desugar/mask-remainders.ts";
import { narrowArithmetic } from "../../passes/tree/desugar/narrow-arithmetic.ts";
import { allocateFrames } from "../../passes/tree/memory/allocate-frames.ts";
import { passByAddress } from "../../passes/tree/memory/pass-by-address.ts";
import { spliceSpecialisations } from "../../passes/tree/objects/splice-specialisations.ts";
import { applyEncodingDivisor } from "../../passes/tree/strings/apply-encoding-divisor.ts";
import { rewriteThreadvars } from "../../passes/tree/threads/rewrite-threadvars.ts";
import { type Guarantee, guarantee } from "./guarantee.ts";
import { failedInstancesAreDestroyed, handlersAreLeft, outArgumentsAreFinalized } from "./tree/clean-ups.ts";
import { forwardingTakesOneLoad } from "./tree/forwarding.ts";
import { lengthNeverReadsTag } from "./tree/lengths.ts";
import { noRemainderComparedWithZero, noSelfConcatenation, noWideArithmeticCut } from "./tree/rewritten.ts";
import { slotsHoldTheirVariables } from "./tree/slots.ts";
import { noUnnamedSpecialisation } from "./tree/specialisations.ts";
import { noThreadvarNamed } from "./tree/threadvars.ts";

export const treeGuarantees: readonly Guarantee[] = [
  guarantee(spliceSpecialisations, noUnnamedSpecialisation),
  guarantee(lowerHandlers, handlersAreLeft),
  guarantee(expandLifecycles, failedInstancesAreDestroyed),
  guarantee(findAppends, noSelfConcatenation),
  guarantee(maskRemainders, noRemainderComparedWithZero),
  guarantee(narrowArithmetic, noWideArithmeticCut),
  guarantee(emptyOutArguments, outArgumentsAreFinalized),
  guarantee(rewriteThreadvars, noThreadvarNamed),
  guarantee(applyEncodingDivisor, lengthNeverReadsTag),
  guarantee(passByAddress, forwardingTakesOneLoad),
  guarantee(allocateFrames, slotsHoldTheirVariables),
];
