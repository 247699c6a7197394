/** The part of SIMD128 that the back end uses. `../simd.ts` says which operators there are for which shapes. */
import { vectorTypes } from "../../graph/vector-grammar.ts";
import { type Operation, oneOf, operation } from "../../kit/define.ts";

const shape = oneOf("Shape", ...vectorTypes);

const operator = oneOf(
  "SimdOperator",
  ...["splat", "bitmask", "and", "or", "xor", "bitselect"],
  ...["add", "sub", "mul", "div", "min_s", "min_u", "max_s", "max_u", "abs", "neg", "sqrt", "shl", "shr_s", "shr_u"],
  ...["eq", "ne", "lt", "gt", "le", "ge", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u"],
  ...["extend_low_s", "extend_high_s", "extend_low_u", "extend_high_u"],
  ...["convert_i32x4_s", "convert_low_i32x4_s", "promote_low_f32x4", "demote_f64x2_zero"],
  ...["even_lanes", "odd_lanes"], // shuffles: those of the first operand, then those of the second
);

export const simdExpressions: Readonly<Record<string, Operation>> = {
  Simd: operation([], "The instruction `shape.operator`. A shift counts by a constant below the lanes' width.", {
    shape,
    operator,
    operands: "Expr*",
  }),
  Lane: operation([], "extract_lane. A narrow lane is extended with zeros.", { shape, lane: "int", value: "Expr" }),
  VectorConstant: operation([], "v128.const.", { bytes: "bytes" }),
};
