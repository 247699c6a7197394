/** The graph's vector operations in SIMD128's. */
import * as wasm from "../../../../languages/generated/Stackified.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";
import { bytesOfLanes, hasRealLanes, type VectorOperation } from "../../../../languages/graph/vectors.ts";
import { integerRelations, realRelations } from "./instructions.ts";
import type { Operands } from "./operands.ts";

const operators: Record<structured.VectorOperator | structured.VectorShiftOperator, wasm.SimdOperator> = {
  ...{ add: "add", sub: "sub", mul: "mul", fdiv: "div", and: "and", or: "or", xor: "xor" },
  ...{ smin: "min_s", smax: "max_s", umin: "min_u", umax: "max_u", shl: "shl", shr: "shr_u", sar: "shr_s" },
};

export function vectorTree(node: VectorOperation, operands: Operands): wasm.Expr {
  switch (node.kind) {
    case "Splat":
      return wasm.Simd(node.type, "splat", [operands.take(node.value)]);
    case "Steps":
      return wasm.VectorConstant(bytesOfLanes(node.type, (lane) => BigInt(lane) * BigInt(node.step)));
    case "ExtractLane":
      return wasm.Lane(node.type, node.lane, operands.take(node.value));
    case "VectorBinary": {
      const { operator } = node;
      const shape = operator === "and" || operator === "or" || operator === "xor" ? "i64x2" : node.type;
      return wasm.Simd(shape, operators[operator], operands.takeAll([node.left, node.right]));
    }
    case "VectorUnary":
      return wasm.Simd(node.type, node.operator === "fabs" ? "abs" : node.operator, [operands.take(node.value)]);
    case "VectorShift":
      return wasm.Simd(node.type, operators[node.operator], [operands.take(node.value), wasm.Int("i32", node.count)]);
    case "VectorCompare": {
      const relations = hasRealLanes(node.type) ? realRelations : integerRelations;
      return wasm.Simd(node.type, relations[node.relation], operands.takeAll([node.left, node.right]));
    }
    case "VectorSelect":
      return wasm.Simd("i64x2", "bitselect", operands.takeAll([node.whenTrue, node.whenFalse, node.mask]));
    case "SignBits":
      return wasm.Simd("i8x16", "bitmask", [operands.take(node.value)]);
    case "Widen":
      return widened(node, operands.take(node.value), operands);
    case "Narrow": {
      const halves = operands.takeAll([node.low, node.high]);
      if (!hasRealLanes(node.type)) return wasm.Simd(node.type, "even_lanes", halves);
      const demoted = halves.map((half) => wasm.Simd(node.type, "demote_f64x2_zero", [half]));
      return wasm.Simd("i64x2", "even_lanes", demoted);
    }
    case "ToSingles":
      return wasm.Simd("f32x4", "convert_i32x4_s", [operands.take(node.value)]);
    case "Reinterpret":
      return operands.take(node.value);
  }
}

function widened({ widening, half, type }: structured.Widen, value: wasm.Expr, operands: Operands): wasm.Expr {
  if (widening === "sext" || widening === "zext")
    return wasm.Simd(type, `extend_${half}_${widening === "sext" ? "s" : "u"}`, [value]);
  const operator = widening === "promote" ? "promote_low_f32x4" : "convert_low_i32x4_s";
  if (half === "low") return wasm.Simd(type, operator, [value]);
  // Only the low half can become reals, so the high one is moved there first.
  const whole = value.kind === "LocalGet" ? value : operands.inLocal(value, "v128");
  return wasm.Simd(type, operator, [wasm.Simd("i64x2", "odd_lanes", [whole, whole])]);
}
