/** What the vector instructions compute: for each lane, what the scalar instruction would. */
import type * as graph from "../../generated/AnyGraph.ts";
import type { Word } from "../../machine/word.ts";
import { hasRealLanes, isVector, type VectorOperation, vectors } from "../vectors.ts";
import { laneByLane, lanesOf, signBitsOf, unsignedLane, vectorOf } from "./lanes.ts";
import { binaryOf, conversionOf, relationOf, unaryOf } from "./operations.ts";

type Compute = (first: Word, second: Word, third: Word) => Word;

const extremes = { smin: "lt", smax: "gt", umin: "ult", umax: "ugt" } as const;

/** Undefined if the lanes have no such operator. */
export function vectorBinaryOf(
  operator: graph.VectorOperator,
  type: graph.VectorType,
): ((left: Word, right: Word) => bigint) | undefined {
  const { scalar } = vectors[type];
  if (operator === "smin" || operator === "smax" || operator === "umin" || operator === "umax") {
    const prefers = relationOf(extremes[operator], scalar);
    return laneByLane(type, (left, right) => (prefers(left, right) ? left : right));
  }
  const operate = binaryOf(operator, scalar);
  return operate && laneByLane(type, operate);
}

export function vectorRelationOf(
  relation: graph.Relation,
  type: graph.VectorType,
): (left: Word, right: Word) => bigint {
  const holds = relationOf(relation, vectors[type].scalar);
  return laneByLane(type, (left, right) => (holds(left, right) ? -1 : 0), vectors[type].mask);
}

export const eachLane =
  (from: graph.VectorType, to: graph.VectorType, change: (lane: Word) => Word, first: number = 0) =>
  (vector: Word): bigint =>
    vectorOf(to, lanesOf(from, vector).slice(first).map(change));

export function vectorShiftOf(
  operator: graph.VectorShiftOperator,
  type: graph.VectorType,
  count: number,
): (vector: Word) => bigint {
  const width = 8 * vectors[type].laneBytes;
  const shifts = {
    shl: (lane: Word): Word => BigInt(lane) << BigInt(count),
    shr: (lane: Word): Word => BigInt.asUintN(width, BigInt(lane)) >> BigInt(count),
    sar: (lane: Word): Word => BigInt(lane) >> BigInt(count),
  };
  return eachLane(type, type, shifts[operator]);
}

/** From the values of the operands, in the order of their fields. `from` is the first one's type. */
export function vectorOperationOf(node: VectorOperation, from: graph.RegisterType): Compute | undefined {
  if (node.kind === "SignBits") return signBitsOf;
  if (node.kind === "ToSingles") return eachLane("i32x4", "f32x4", (lane) => Math.fround(Number(lane)));
  const { type } = node;
  const { laneCount, laneBytes, scalar } = vectors[type];
  switch (node.kind) {
    case "Splat":
      return (value) => vectorOf(type, new Array<Word>(laneCount).fill(value));
    case "Steps": {
      const lanes = Array.from({ length: laneCount }, (_, lane) => BigInt(lane) * BigInt(node.step));
      const steps = vectorOf(type, lanes);
      return () => steps;
    }
    case "ExtractLane":
      return (vector) => {
        const lane = lanesOf(type, vector)[node.lane];
        return laneBytes < 4 ? unsignedLane(type, lane) : lane;
      };
    case "VectorBinary":
      return vectorBinaryOf(node.operator, type);
    case "VectorUnary":
      return eachLane(type, type, unaryOf(node.operator, scalar));
    case "VectorShift":
      return vectorShiftOf(node.operator, type, node.count);
    case "VectorCompare":
      return vectorRelationOf(node.relation, type);
    case "VectorSelect":
      return (mask, whenTrue, whenFalse) => (BigInt(mask) & BigInt(whenTrue)) | (~BigInt(mask) & BigInt(whenFalse));
    case "Widen": {
      if (!isVector(from)) return undefined;
      const { widening, half } = node;
      const convert = widening === "promote" || widening === "itof" ? conversionOf(widening) : undefined;
      const widen = (lane: Word): Word =>
        convert ? convert(lane, scalar) : widening === "zext" ? unsignedLane(from, lane) : lane;
      return eachLane(from, type, widen, half === "low" ? 0 : laneCount);
    }
    case "Narrow": {
      if (!isVector(from)) return undefined;
      const narrow = (lane: Word): Word => (hasRealLanes(type) ? conversionOf("demote")(lane, scalar) : lane);
      return (low, high) => vectorOf(type, [...lanesOf(from, low), ...lanesOf(from, high)].map(narrow));
    }
    case "Reinterpret":
      return (vector) => vector;
  }
}
