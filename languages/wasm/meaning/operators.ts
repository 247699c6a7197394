/** What each of WebAssembly's operators computes, as instructions of the graph. It shares no table with `stackify`. */
import * as graph from "../../generated/AnyGraph.ts";
import type * as wasm from "../../generated/AnyWasm.ts";

type Table<Key extends string, Value> = Partial<Record<Key, Value>>;

const arithmetic: Table<wasm.BinaryOperator, graph.BinaryOperator> = {
  ...{ add: "add", sub: "sub", mul: "mul", div: "fdiv", div_s: "sdiv", div_u: "udiv", rem_s: "srem", rem_u: "urem" },
  ...{ and: "and", or: "or", xor: "xor", shl: "shl", shr_s: "sar", shr_u: "shr" },
};

export const relations: Table<wasm.BinaryOperator, graph.Relation> = {
  ...{ eq: "eq", ne: "ne", lt: "lt", gt: "gt", le: "le", ge: "ge" },
  ...{ lt_s: "lt", gt_s: "gt", le_s: "le", ge_s: "ge", lt_u: "ult", gt_u: "ugt", le_u: "ule", ge_u: "uge" },
};

export function binaryMeaning(
  { type, operator }: wasm.Binary,
  to: number,
  left: number,
  right: number,
): graph.Instruction {
  const [relation, operation] = [relations[operator], arithmetic[operator]];
  if (relation) return graph.Compare(to, relation, type, left, right);
  if (operation) return graph.Binary(to, operation, type, left, right);
  throw new Error(`${operator} has no meaning`);
}

const conversions = {
  ...({
    extend8_s: "sext8",
    extend16_s: "sext16",
    extend_i32_s: "sext32",
    extend_i32_u: "zext32",
    wrap_i64: "wrap",
  } as const),
  ...({ convert_i64_s: "itof", trunc_sat_f64_s: "trunc", promote_f32: "promote", demote_f64: "demote" } as const),
  ...({
    reinterpret_f32: "bits",
    reinterpret_f64: "bits",
    reinterpret_i32: "frombits",
    reinterpret_i64: "frombits",
  } as const),
};

/** `zero` is a register that holds 0. Reals are rounded and truncated only within the range of an i64. */
export function unaryMeaning(
  { type, operator }: wasm.Unary,
  to: number,
  value: number,
  zero: number,
): graph.Instruction[] {
  switch (operator) {
    case "eqz":
      return [graph.Compare(to, "eq", type, value, zero)];
    case "neg":
    case "sqrt":
    case "abs":
      return [graph.Unary(to, operator === "abs" ? "fabs" : operator, type, value)];
    case "nearest":
      return [graph.Convert(to, "round", "i64", value), graph.Convert(to, "itof", type, to)];
    default:
      return [graph.Convert(to, conversions[operator], type, value)];
  }
}
