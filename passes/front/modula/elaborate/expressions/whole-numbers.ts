/** Arithmetic on whole numbers. It wraps at the operands' size. `/` and REM truncate, and MOD is never negative. */
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, resize, temporary } from "../../../shared/building/nodes.ts";
import { computed, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Int64, QWord } from "../../../shared/types/standard.ts";
import type { IntegerType, Type } from "../../../shared/types/types.ts";
import { calculate, type Whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { AnyWhole } from "../types.ts";

type Operator = "add" | "sub" | "mul" | "div" | "mod";

export const wholeConstant = (value: Whole): Value =>
  value < Int64.low || value > QWord.high
    ? fail("out-of-range", `the constant ${value} does not fit in 64 bits`)
    : ordinal(value, AnyWhole);

function foldEuclidean(operator: "div" | "mod", a: Whole, b: Whole): Whole {
  const truncated = calculate("mod", a, b);
  const remainder = truncated < 0 ? calculate(b < 0 ? "sub" : "add", truncated, b) : truncated;
  return operator === "mod" ? remainder : calculate("div", calculate("sub", a, remainder), b);
}

/** Evaluates a value now, so that it can be used several times. The statement that does so goes in `setUp`. */
export function saved(cx: Context, setUp: tree.Stmt[], name: string, value: Value, type: Type): tree.Expr {
  if (value.kind === "ordinal") return resize(cx, value, type);
  const local = temporary(cx, name, type);
  setUp.push(tree.Assign(resize(cx, value, type), local.place));
  return exprOf(cx, local);
}

export function wholeArithmetic(cx: Context, operator: Operator, left: Value, right: Value, type: IntegerType): Value {
  const divides = operator === "div" || operator === "mod";
  if (divides && right.kind === "ordinal" && right.value === 0) fail("division-by-zero", "this divides by zero");
  if (left.kind === "ordinal" && right.kind === "ordinal")
    return wholeConstant(calculate(operator, left.value, right.value));
  const id = cx.id(type);
  if (!divides && !cx.options.overflowChecks)
    return computed(tree.Binary(operator, exprOf(cx, left), exprOf(cx, right), id), type);
  const wide = type === QWord ? QWord : Int64;
  const form = divides ? tree.Divide : tree.Overflowing;
  const result = form(operator, resize(cx, left, wide), resize(cx, right, wide), cx.id(wide));
  return computed(type.size === 8 ? result : (divides ? tree.Convert : tree.Narrow)(result, id), type);
}

/** DIV and MOD. */
export function euclidean(cx: Context, operator: "div" | "mod", left: Value, right: Value, type: IntegerType): Value {
  if (right.kind === "ordinal" && right.value === 0) fail("division-by-zero", "this divides by zero");
  if (left.kind === "ordinal" && right.kind === "ordinal")
    return wholeConstant(foldEuclidean(operator, left.value, right.value));
  if (!type.signed) return wholeArithmetic(cx, operator, left, right, type);
  return computed(signedDivision(cx, operator, left, right, type), type);
}

/** Typed's division truncates. Where that leaves a negative remainder, both results move by one step. */
function signedDivision(cx: Context, operator: "div" | "mod", left: Value, right: Value, type: IntegerType): tree.Expr {
  if (
    right.kind === "ordinal" &&
    right.value > 0 &&
    calculate("and", right.value, calculate("sub", right.value, 1)) === 0
  ) {
    const operand = operator === "div" ? right.value.toString(2).length - 1 : calculate("sub", right.value, 1);
    return tree.Binary(
      operator === "div" ? "sar" : "and",
      exprOf(cx, left),
      exprOf(cx, ordinal(operand, type)),
      cx.id(type),
    );
  }
  const id = cx.id(Int64);
  const op = (name: tree.BinaryOperator, a: tree.Expr, b: tree.Expr): tree.Expr => tree.Binary(name, a, b, id);
  const signOf = (value: tree.Expr): tree.Expr => op("sar", value, tree.Int(63, id));
  const setUp: tree.Stmt[] = [];
  const dividend = saved(cx, setUp, "dividend", left, Int64);
  const divisor = saved(cx, setUp, "divisor", right, Int64);
  const divided = (name: typeof operator): Value => computed(tree.Divide(name, dividend, divisor, id), Int64);
  let result: tree.Expr;
  if (operator === "mod") {
    const remainder = saved(cx, setUp, "remainder", divided("mod"), Int64);
    result = op("add", remainder, op("and", signOf(remainder), tree.Unary("abs", divisor, id)));
  } else {
    const quotient = saved(cx, setUp, "quotient", divided("div"), Int64);
    const remainder = op("sub", dividend, op("mul", quotient, divisor));
    result = op("sub", quotient, op("and", signOf(remainder), op("or", signOf(divisor), tree.Int(1, id))));
  }
  return tree.Sequence(tree.Block(setUp), resize(cx, computed(result, Int64), type), cx.id(type));
}
