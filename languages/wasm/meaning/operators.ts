/** What each of WebAssembly's operators computes, as instructions of the graph. It shares no table with `stackify`. */
import { toInteger } from "../../facts/numbers.ts";
import * as graph from "../../generated/AnyGraph.ts";
import type * as wasm from "../../generated/AnyWasm.ts";
import { isReal, widthOf } from "../../graph/values.ts";
import { asScalar } from "../../graph/vectors.ts";
import type { RegisterId } from "../../kit/ids.ts";

/** Where the instructions go. */
export interface Emitter {
  /** Adds an instruction that sets a new register. */
  define(type: wasm.ValueType, instruction: (to: RegisterId) => graph.Instruction): RegisterId;
  integer(type: wasm.ValueType, value: number | string): RegisterId;
}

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
  out: Emitter,
  node: wasm.Binary,
  to: RegisterId,
  left: RegisterId,
  right: RegisterId,
): graph.Instruction {
  const { type, operator } = node;
  const [relation, operation] = [relations[operator], arithmetic[operator]];
  if (relation) return graph.Compare(to, relation, type, left, right);
  if (!operation) throw new Error(`${operator} has no meaning`);
  const mayOverflow = operator === "rem_s" && (node.right.kind !== "Int" || node.right.value === -1);
  return graph.Binary(to, operation, type, left, mayOverflow ? harmlessDivisor(out, type, left, right) : right);
}

/** The graph's remainder of the lowest integer by -1 faults. WebAssembly's is 0, as it is by 1. */
function harmlessDivisor(out: Emitter, type: wasm.ValueType, dividend: RegisterId, divisor: RegisterId): RegisterId {
  const [lowest, minusOne, one] = [toInteger(-1n << BigInt(widthOf(type) - 1)), -1, 1].map((n) => out.integer(type, n));
  const forLowest = out.define(type, (to) => graph.Select(to, "eq", type, divisor, minusOne, one, divisor));
  return out.define(type, (to) => graph.Select(to, "eq", type, dividend, lowest, forLowest, divisor));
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

/** The `nearest` whose result this truncates. Together they are the graph's `round`. */
export const roundedBy = ({ operator, value }: wasm.Unary): wasm.Unary | undefined =>
  operator === "trunc_sat_f64_s" && value.kind === "Unary" && value.operator === "nearest" ? value : undefined;

/** Reals are rounded and truncated only within the range of an i64. */
export function unaryMeaning(
  out: Emitter,
  { type, operator }: wasm.Unary,
  to: RegisterId,
  value: RegisterId,
): graph.Instruction {
  switch (operator) {
    case "eqz":
      return graph.Compare(to, "eq", type, value, out.integer(type, 0));
    case "neg":
    case "sqrt":
    case "abs":
      return graph.Unary(to, operator === "abs" ? "fabs" : operator, type, value);
    case "nearest": {
      const rounded = out.define("i64", (whole) => graph.Convert(whole, "round", "i64", value));
      return graph.Convert(to, "itof", type, rounded);
    }
    default:
      return graph.Convert(to, conversions[operator], type, value);
  }
}

/** The graph selects only among integers, so reals go by their bits. */
export function selectMeaning(
  out: Emitter,
  type: graph.RegisterType,
  to: RegisterId,
  [whenTrue, whenFalse, condition]: readonly RegisterId[],
): graph.Instruction {
  const select = (result: RegisterId, first: RegisterId, second: RegisterId): graph.Instruction =>
    graph.Select(result, "ne", "i32", condition, out.integer("i32", 0), first, second);
  if (!isReal(type)) return select(to, whenTrue, whenFalse);
  const bitsType = type === "f32" ? "i32" : "i64";
  const [first, second] = [whenTrue, whenFalse].map((real) =>
    out.define(bitsType, (bits) => graph.Convert(bits, "bits", bitsType, real)),
  );
  const chosen = out.define(bitsType, (bits) => select(bits, first, second));
  return graph.Convert(to, "frombits", asScalar(type), chosen);
}
