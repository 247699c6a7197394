/** What the passes that only improve code guarantee. They may do more; this is the least that a replacement must do. */
import { scalarOf } from "../../../languages/facts/representation.ts";
import type { Place } from "../../../languages/generated/AnyTree.ts";
import { never } from "../../../languages/tree/check/never.ts";
import { may } from "../../../languages/tree/effects.ts";
import { sameCode } from "../same-code.ts";

/** No call can make it another piece of memory. */
function isVariableOrField(place: Place): boolean {
  if (place.kind === "Field") return isVariableOrField(place.record);
  return ["Local", "Referent", "Outer", "Global", "ThreadGlobal"].includes(place.kind);
}

export const noSelfConcatenation = never(
  "no-self-concatenation",
  "No assignment joins something to its own target where it could append.",
  (node) => {
    if (node.kind !== "Assign" || node.value.kind !== "Concat") return false;
    const [first, ...added] = node.value.parts;
    if (added.length === 0 || first.kind !== "Load" || !sameCode(first.place, node.target)) return false;
    const couldAppend = isVariableOrField(node.target) || !(may(node.value, "write") || may(node.target, "write"));
    return couldAppend && "an assignment rebuilds its target in order to add to it";
  },
);

export const noRemainderComparedWithZero = never(
  "no-remainder-compared-with-zero",
  "No remainder of a division by a power of two, up to 2^30, is tested for being zero.",
  (node) => {
    if (node.kind !== "Compare" || !["eq", "ne"].includes(node.relation)) return false;
    const { left, right } = node;
    if (left.kind !== "Binary" || left.operator !== "mod" || left.right.kind !== "Int") return false;
    const isPowerOfTwo = /^10{0,30}$/.test(BigInt(left.right.value).toString(2));
    return isPowerOfTwo && right.kind === "Int" && right.value === 0 && "a division is done where a mask would do";
  },
);

export const noWideArithmeticCut = never(
  "no-wide-arithmetic-cut",
  "No 64-bit sum, difference, product or bitwise operation is converted straight to 32 bits or fewer.",
  (node, { types }) => {
    if (node.kind !== "Convert" || node.value.kind !== "Binary") return false;
    const [from, to] = [types[node.value.type], types[node.type]];
    const isCut = from.size === 8 && to.size <= 4 && scalarOf(to)?.real === false;
    const needsOnlyLowBits = ["add", "sub", "mul", "and", "or", "xor"].includes(node.value.operator);
    return isCut && needsOnlyLowBits && "a 64-bit operation is cut short";
  },
);
