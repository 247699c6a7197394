/** The functions of numbers that are single instructions. The runtime has the others. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import * as x87 from "../../../../../languages/reals/arithmetic.ts";
import { magnitude } from "../../../../../languages/reals/extended.ts";
import { toLiteral } from "../../../../../languages/reals/literals.ts";
import { exprOf, resize } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, real, realOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool, Double, Int64, integerOf, LongInt } from "../../../shared/types/standard.ts";
import { isNumber } from "../../../shared/types/types.ts";
import { calculate, holds, whole, wrap } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { asPlainReal, realFunction, toReal } from "../conversions/reals.ts";
import { variantAs } from "../conversions/variants.ts";
import { isIntegral } from "../operations/integers.ts";
import { type Intrinsic, ofValue } from "./intrinsic.ts";

function absolute(cx: Context, value: Value): Value | null {
  if (value.kind === "real") return real(magnitude(value.value), cx.Extended);
  if (!isNumber(value.type)) return null;
  if (value.type.kind === "real") return computed(tree.Unary("abs", exprOf(cx, value), cx.id(value.type)), value.type);
  const type = holds(LongInt, value.type) ? LongInt : Int64;
  if (value.kind !== "ordinal") return computed(tree.Unary("abs", resize(cx, value, type), cx.id(type)), type);
  const result = value.value < 0 ? calculate("sub", 0, value.value) : value.value;
  return result > type.high ? integer(result) : ordinal(result, type);
}

function squareRoot(cx: Context, value: Value): Value | null {
  if (!isNumber(value.type)) return null;
  const constant = realOf(value);
  if (constant !== null) return real(x87.squareRoot(constant), cx.Extended);
  const type = value.type.kind === "real" ? value.type : cx.Extended;
  return computed(realFunction(cx)("sqrt", exprOf(cx, toReal(cx, value, type)), cx.id(type)), type);
}

const ofNumber = (name: string, run: (cx: Context, value: Value) => Value | null): Intrinsic =>
  ofValue(name, "a number", (cx, value) => run(cx, asPlainReal(cx, variantAs(cx, value, cx.Extended))));

const toInteger = (name: string, operator: "trunc" | "round"): Intrinsic =>
  ofNumber(name, (cx, value) => {
    if (isIntegral(value))
      return value.kind === "ordinal"
        ? ordinal(wrap(value.value, Int64), Int64)
        : computed(resize(cx, value, Int64), Int64);
    if (value.type.kind !== "real") return null;
    if (value.kind !== "real") {
      const operand = value.type.size < Double.size ? toReal(cx, value, Double) : value;
      return computed(realFunction(cx)(operator, exprOf(cx, operand), builtin.Int64), Int64);
    }
    const result =
      x87.int64Of(value.value, operator) ?? fail("out-of-range", `${toLiteral(value.value)} does not fit an Int64`);
    return ordinal(whole(result), Int64);
  });

/** Lo and Hi give half of an integer. A Byte's halves are its nibbles, and a ShortInt counts as a SmallInt. */
const half = (name: string, isUpper: boolean): Intrinsic =>
  ofValue(name, "an integer", (cx, value) => {
    if (!isIntegral(value)) return null;
    const size = value.type.signed ? Math.max(value.type.size, 2) : value.type.size;
    const [bits, type, halfType] = [4 * size, integerOf(size, false), integerOf(Math.max(size / 2, 1), false)];
    const [operator, operand] = isUpper ? (["shr", bits] as const) : (["and", 2 ** bits - 1] as const);
    if (value.kind === "ordinal") return ordinal(calculate(operator, wrap(value.value, type), operand), halfType);
    const working = integerOf(Math.max(size, 4), false);
    const extended = resize(cx, computed(resize(cx, value, type), type), working);
    const part = tree.Binary(operator, extended, tree.Int(operand, cx.id(working)), cx.id(working));
    return computed(tree.Convert(part, cx.id(halfType)), halfType);
  });

function odd(cx: Context, value: Value): Value | null {
  if (!isIntegral(value)) return null;
  if (value.kind === "ordinal") return truth(calculate("and", value.value, 1) === 1);
  const id = cx.id(value.type);
  return computed(
    tree.Compare("ne", tree.Binary("and", exprOf(cx, value), tree.Int(1, id), id), tree.Int(0, id), builtin.Boolean),
    Bool,
  );
}

export const numbers = [
  ofNumber("Abs", absolute),
  ofNumber("Sqrt", squareRoot),
  ofValue("Odd", "an integer", odd),
  toInteger("Trunc", "trunc"),
  toInteger("Round", "round"),
  half("Lo", false),
  half("Hi", true),
];
