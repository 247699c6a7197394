/** The symbolic meaning of the vector instructions: for each lane, that of the scalar one. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { hasRealLanes, type VectorOperation, vectors } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { bitwise, shift } from "../terms/bits.ts";
import { less } from "../terms/comparisons.ts";
import { bitwiseLanes, extendLane, fromLanes, inOrder, isNegative, lanesOf, maskFor } from "../terms/lanes.ts";
import { fullRange } from "../terms/ranges.ts";
import { sum } from "../terms/sums.ts";
import type { Term, Terms } from "../terms/term.ts";
import { extend, low } from "../terms/widths.ts";
import { binary, convert, holds, unary, widths } from "./operations.ts";

export const laneWidthOf = (type: graph.VectorType): number => 8 * vectors[type].laneBytes;

function binaryLane(operator: graph.VectorOperator, scalar: graph.ValueType, a: Term, b: Term): Term {
  if (operator === "smin" || operator === "smax") return inOrder("lt", a, b)[Number(operator === "smax")];
  if (operator === "umin" || operator === "umax") return inOrder("ult", a, b)[Number(operator === "umax")];
  return binary(operator, scalar, a, b);
}

/** SSE2 compares without signs by inverting the top bits first. */
function compareLanes(relation: graph.Relation, type: graph.VectorType, a: Term, b: Term): Term {
  const top = a.table.constant(a.width, fullRange(a.width).least);
  const isBiased = [a, b].some(({ operator, operands }) => operator === "xor" && operands[1] === top);
  if (relation !== "gt" || hasRealLanes(type) || !isBiased) return holds(relation, vectors[type].scalar, a, b);
  return less("ult", bitwise("xor", b, top), bitwise("xor", a, top));
}

function signBits(vector: Term): Term {
  // The top bit of a mask's every byte is its condition.
  return sum(lanesOf(vector, 8).map((byte, at) => [1n << BigInt(at), extend("zext", isNegative(byte), 32)]));
}

/** `computed` sees each lane that is worked out, and may give an equal term for it. */
export function vectorValueOf(
  node: VectorOperation,
  table: Terms,
  read: (register: RegisterId) => Term,
  computed: (lane: Term) => Term,
): Term {
  const vectorOf = (lanes: readonly Term[]): Term => fromLanes(lanes.map(computed));
  if (node.kind === "SignBits") return signBits(read(node.value));
  if (node.kind === "ToSingles")
    return vectorOf(lanesOf(read(node.value), 32).map((lane) => convert("itof", "f32", lane)));
  const { laneCount, scalar } = vectors[node.type];
  const width = laneWidthOf(node.type);
  const lanesIn = (register: RegisterId, each: number = width): Term[] => lanesOf(read(register), each);
  const pairwise = (left: RegisterId, right: RegisterId, operate: (a: Term, b: Term) => Term): Term => {
    const rights = lanesIn(right);
    return vectorOf(lanesIn(left).map((lane, at) => operate(lane, rights[at])));
  };
  switch (node.kind) {
    case "Splat":
      return fromLanes(new Array<Term>(laneCount).fill(low(read(node.value), width)));
    case "Steps":
      return fromLanes(
        Array.from({ length: laneCount }, (_, at) => table.constant(width, BigInt(at) * BigInt(node.step))),
      );
    case "ExtractLane":
      return extend("zext", lanesIn(node.value)[node.lane], widths[scalar]);
    case "VectorBinary": {
      const { operator, left, right } = node;
      if (operator === "and" || operator === "or" || operator === "xor")
        return bitwiseLanes(operator, read(left), read(right));
      return pairwise(left, right, (a, b) => binaryLane(operator, scalar, a, b));
    }
    case "VectorUnary":
      return vectorOf(lanesIn(node.value).map((lane) => unary(node.operator, scalar, lane)));
    case "VectorShift":
      return vectorOf(lanesIn(node.value).map((lane) => shiftLane(node.operator, lane, node.count)));
    case "VectorCompare":
      return pairwise(node.left, node.right, (a, b) => maskFor(compareLanes(node.relation, node.type, a, b), width));
    case "VectorSelect": {
      const mask = read(node.mask);
      const opposite = bitwiseLanes("xor", mask, table.constant(mask.width, -1));
      return bitwiseLanes(
        "or",
        bitwiseLanes("and", mask, read(node.whenTrue)),
        bitwiseLanes("and", opposite, read(node.whenFalse)),
      );
    }
    case "Widen": {
      const { widening } = node;
      const half = lanesIn(node.value, width / 2).splice(node.half === "low" ? 0 : laneCount, laneCount);
      const isInteger = widening === "sext" || widening === "zext";
      return vectorOf(
        half.map((lane) => (isInteger ? extendLane(widening, lane, width) : convert(widening, scalar, lane))),
      );
    }
    case "Narrow": {
      const lanes = [node.low, node.high].flatMap((register) => lanesIn(register, 2 * width));
      return vectorOf(
        lanes.map((lane) => (hasRealLanes(node.type) ? convert("demote", scalar, lane) : low(lane, width))),
      );
    }
    case "Reinterpret":
      return read(node.value);
  }
}

/** A shift by half a lane extends its upper half, and one by all but a bit spreads its sign. */
function shiftLane(operator: graph.VectorShiftOperator, lane: Term, count: number): Term {
  const { width, table } = lane;
  if (operator === "sar" && count === width - 1) return maskFor(isNegative(lane), width);
  if (operator === "shl" || count !== width / 2) return shift(operator, lane, table.constant(width, count));
  return extendLane(operator === "sar" ? "sext" : "zext", lanesOf(lane, count)[1], width);
}
