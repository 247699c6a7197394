/** What holds in the languages of statements and expressions, and what their passes guarantee. */

import { isAggregate } from "../../languages/facts/representation.ts";
import { Framed } from "../../languages/generated/Framed.ts";
import { ScalarValues } from "../../languages/generated/ScalarValues.ts";
import { ThreadvarFree } from "../../languages/generated/ThreadvarFree.ts";
import { TlsAssigned } from "../../languages/generated/TlsAssigned.ts";
import { Typed } from "../../languages/generated/Typed.ts";
import { findAppends, isAppend } from "../../passes/desugar/find-appends.ts";
import { cutsWideArithmetic, narrowArithmetic } from "../../passes/desugar/narrow-arithmetic.ts";
import { allocateFrames } from "../../passes/memory/allocate-frames.ts";
import { passByAddress } from "../../passes/memory/pass-by-address.ts";
import { applyEncodingDivisor } from "../../passes/strings/apply-encoding-divisor.ts";
import { rewriteThreadvars } from "../../passes/threads/rewrite-threadvars.ts";
import { droppedIn, type Guarantee, guarantee, holdFrom, type InvariantDelta } from "./invariant.ts";
import { forwardingTakesOneLoad } from "./tree/forwarding.ts";
import { lengthNeverReadsTag } from "./tree/lengths.ts";
import { never } from "./tree/never.ts";
import { slotsHoldTheirVariables } from "./tree/slots.ts";
import { noThreadvarNamed, offsetsAlignedAndDisjoint } from "./tree/threadvars.ts";
import { wellTyped } from "./tree/well-typed.ts";

const noSelfConcatenation = never(
  "no-self-concatenation",
  "No assignment joins something to its own target where it could append.",
  (node) => node.kind === "Assign" && isAppend(node) && "an assignment rebuilds its target in order to add to it",
);

const noWideArithmeticCut = never(
  "no-wide-arithmetic-cut",
  "No 64-bit sum, difference, product or bitwise operation is converted straight to 32 bits or fewer.",
  (node, { types }) =>
    node.kind === "Convert" && cutsWideArithmetic(types, node.value, node.type) && "a 64-bit operation is cut short",
);

const onlyScalarValues = never(
  "only-scalar-values",
  "No aggregate is loaded or returned.",
  (node, { types }) =>
    (node.kind === "Load" || node.kind === "Call") &&
    isAggregate(types[node.type]) &&
    `a ${types[node.type].name} is a value`,
);

const slotsHaveAddresses = never(
  "only-slots-have-addresses",
  "A slot is reached only through its address, and a variable never.",
  (node, { locals }) => {
    if (node.kind !== "Local" && node.kind !== "SlotAddress") return false;
    const { kind, name } = locals[node.local];
    return (kind === "Slot") !== (node.kind === "SlotAddress") && `${name} is a ${kind}, but is used as a ${node.kind}`;
  },
);

export const treeLanguages: readonly InvariantDelta[] = [
  holdFrom(Typed, wellTyped),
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
