/** The type rules of the vector instructions. */
import type * as graph from "../../generated/AnyGraph.ts";
import { hasRealLanes, isVector, type VectorInstruction, vectors } from "../vectors.ts";

type Type = graph.RegisterType;

/** Whether there is such an operation on these lanes. */
export function hasVectorOperator(
  operator: graph.VectorOperator | graph.VectorShiftOperator,
  type: graph.VectorType,
): boolean {
  if (hasRealLanes(type)) return ["add", "sub", "mul", "fdiv"].includes(operator);
  switch (operator) {
    case "add":
    case "sub":
    case "and":
    case "or":
    case "xor":
      return true;
    case "mul":
    case "sar":
      return type === "i16x8" || type === "i32x4";
    case "smin":
    case "smax":
    case "umin":
    case "umax":
      return type !== "i64x2";
    case "shl":
    case "shr":
      return type !== "i8x16";
    case "fdiv":
      return false;
  }
}

function widens({ widening, type }: graph.Widen, from: Type): boolean {
  if (widening === "itof") return from === "i32x4" && type === "f64x2";
  return isVector(from) && vectors[from].wider === type && hasRealLanes(type) === (widening === "promote");
}

export function vectorConstantFault(node: VectorInstruction): string | false {
  if (node.kind === "ExtractLane")
    return (node.lane < 0 || node.lane >= vectors[node.type].laneCount) && `an ${node.type} has no lane ${node.lane}`;
  if (node.kind !== "VectorShift") return false;
  const isInRange = node.count >= 0 && node.count < 8 * vectors[node.type].laneBytes;
  return !isInRange && `the lanes of an ${node.type} cannot be shifted by ${node.count}`;
}

/** `is` says whether the instruction gives the first type and takes the others. */
export function vectorSuits(
  node: VectorInstruction,
  [first]: readonly Type[],
  is: (gives: Type | null, ...takes: Type[]) => boolean,
  address: Type,
): boolean {
  if (node.kind === "SignBits") return is("i32", first) && isVector(first);
  if (node.kind === "ToSingles") return is("f32x4", "i32x4");
  const { type } = node;
  const { scalar, mask } = vectors[type];
  switch (node.kind) {
    case "Splat":
      return is(type, scalar);
    case "Steps":
      return is(type) && !hasRealLanes(type);
    case "ExtractLane":
      return is(scalar, type);
    case "VectorLoad":
      return is(type, address);
    case "VectorStore":
      return is(null, address, type);
    case "VectorBinary":
      return is(type, type, type) && hasVectorOperator(node.operator, type);
    case "VectorUnary":
      return is(type, type) && hasRealLanes(type);
    case "VectorShift":
      return is(type, type) && hasVectorOperator(node.operator, type);
    case "VectorCompare":
      return is(mask, type, type) && type !== "i64x2" && !(hasRealLanes(type) && node.relation.startsWith("u"));
    case "VectorSelect":
      return is(type, mask, type, type);
    case "Widen":
      return is(type, first) && widens(node, first);
    case "Narrow":
      return is(type, first, first) && vectors[type].wider === first;
    case "Reinterpret":
      return is(type, first) && isVector(first);
  }
}
