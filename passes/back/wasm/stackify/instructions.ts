/** The graph's operations in WebAssembly's. */

import * as wasm from "../../../../languages/generated/Stackified.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";
import { isReal, negated } from "../../../../languages/graph/values.ts";
import { linkerSymbols } from "../../../../languages/wasm/memory-map.ts";
import type { Constant } from "../../shared/constants.ts";

export function constantOf(node: Constant & structured.Instruction): wasm.Expr {
  switch (node.kind) {
    case "Int":
      return wasm.Int(node.type, node.value, node.span);
    case "Real":
      return wasm.Real(node.type, node.value, node.span);
    case "SymbolAddress":
      return wasm.Address(node.name, 0, node.span);
    case "SlotAddress":
      return wasm.SlotAddress(node.slot, node.span);
    case "ThreadAddress":
      return wasm.Address(linkerSymbols.threadBlock, 0, node.span);
  }
}

export const binaryOperators: Record<Exclude<structured.BinaryOperator, "smulhi" | "umulhi">, wasm.BinaryOperator> = {
  ...{ add: "add", sub: "sub", mul: "mul", fdiv: "div", sdiv: "div_s", udiv: "div_u", srem: "rem_s", urem: "rem_u" },
  ...{ and: "and", or: "or", xor: "xor", shl: "shl", shr: "shr_u", sar: "shr_s" },
};

export function unary({ operator, type }: structured.Unary, value: wasm.Expr): wasm.Expr {
  if (operator === "not") return wasm.Binary(type, "xor", value, wasm.Int(type, -1));
  if (operator === "neg" && !isReal(type)) return wasm.Binary(type, "sub", wasm.Int(type, 0), value);
  return wasm.Unary(type, operator === "fabs" ? "abs" : operator, value);
}

const plainConversions = {
  ...({ sext8: "extend8_s", sext16: "extend16_s", sext32: "extend_i32_s", zext32: "extend_i32_u" } as const),
  ...({ wrap: "wrap_i64", itof: "convert_i64_s", trunc: "trunc_sat_f64_s" } as const),
  ...({ promote: "promote_f32", demote: "demote_f64" } as const),
};

const reinterpretations: Record<wasm.ValueType, wasm.UnaryOperator> = {
  i32: "reinterpret_f32",
  i64: "reinterpret_f64",
  f32: "reinterpret_i32",
  f64: "reinterpret_i64",
};

export function convert({ conversion, type }: structured.Convert, value: wasm.Expr): wasm.Expr {
  switch (conversion) {
    case "zext8":
    case "zext16":
      return wasm.Binary(type, "and", value, wasm.Int(type, conversion === "zext8" ? 0xff : 0xffff));
    case "round":
      return wasm.Unary(type, "trunc_sat_f64_s", wasm.Unary("f64", "nearest", value));
    case "bits":
    case "frombits":
      return wasm.Unary(type, reinterpretations[type], value);
    default:
      return wasm.Unary(type, plainConversions[conversion], value);
  }
}

type Relations = Record<structured.Relation, wasm.BinaryOperator & wasm.SimdOperator>;

export const integerRelations: Relations = {
  ...{ eq: "eq", ne: "ne", lt: "lt_s", le: "le_s", gt: "gt_s", ge: "ge_s" },
  ...{ ult: "lt_u", ule: "le_u", ugt: "gt_u", uge: "ge_u" },
};
export const realRelations: Relations = { ...integerRelations, lt: "lt", le: "le", gt: "gt", ge: "ge" };

const isZero = (value: wasm.Expr): boolean => value.kind === "Int" && value.value === 0;

/** 1 or 0. */
export function compare(
  relation: structured.Relation,
  type: wasm.ValueType,
  left: wasm.Expr,
  right: wasm.Expr,
): wasm.Expr {
  if (relation === "eq" && isZero(right)) return wasm.Unary(type, "eqz", left);
  return wasm.Binary(type, (isReal(type) ? realRelations : integerRelations)[relation], left, right);
}

/** Anything but 0 just when the truth of the relation is `wanted`. */
export function condition(
  { relation, type }: { readonly relation: structured.Relation; readonly type: wasm.ValueType },
  wanted: boolean,
  left: wasm.Expr,
  right: wasm.Expr,
): wasm.Expr {
  // With a NaN, a relation and its opposite are both false.
  if (!wanted && isReal(type)) return wasm.Unary("i32", "eqz", compare(relation, type, left, right));
  const tested = wanted ? relation : negated[relation];
  return tested === "ne" && type === "i32" && isZero(right) ? left : compare(tested, type, left, right);
}
