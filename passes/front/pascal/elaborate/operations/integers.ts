/** Integer arithmetic as fpc types it on a 64-bit machine, whatever the target. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf, int64, resize } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool, Int64, integerFor, integerOf, LongInt, LongWord, QWord } from "../../../shared/types/standard.ts";
import type { IntegerType } from "../../../shared/types/types.ts";
import { type Arithmetic, calculate, holds, related, type Whole, wrap } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { callIso } from "../conversions/iso-calls.ts";

export type Integral = Value & { readonly type: IntegerType };

export const isIntegral = (value: Value): value is Integral => value.type.kind === "integer";

const isUnsigned = ({ type }: Integral): boolean => !type.signed || (type !== Int64 && type.low >= 0);
const isQWord = ({ type }: Integral): boolean => type.size === 8 && !type.signed;
const isInt64 = ({ type }: Integral): boolean => type.size === 8 && type.signed;
const isNatural = (value: Integral): boolean => (value.kind === "ordinal" ? value.value >= 0 : isUnsigned(value));

/** The type in which an operation is done. */
function workingType(operator: Arithmetic, left: Integral, right: Integral): IntegerType {
  const hasQWord = isQWord(left) || isQWord(right);
  const a = left.type;
  const b = right.type;
  switch (operator) {
    case "shl":
    case "shr":
      return integerOf(Math.max(a.size, 4), a.size < 4 ? a.low < 0 : a.signed);
    case "div":
    case "mod":
      return hasQWord && isNatural(left) && isNatural(right) ? QWord : Int64;
    case "and":
      if (a.size === 8 || b.size === 8) return hasQWord ? QWord : Int64;
      if (a.high > LongInt.high || b.high > LongInt.high) return LongWord;
      return isUnsigned(left) === isUnsigned(right)
        ? wider(a, b)
        : (integerFor(least(a.low, b.low), greatest(a.high, b.high)) ?? Int64);
    case "add":
    case "sub":
    case "mul":
    case "or":
    case "xor":
      if (isInt64(left) || isInt64(right)) return Int64;
      if (hasQWord) return QWord;
      if (operator === "or" || operator === "xor") return isUnsigned(left) === isUnsigned(right) ? wider(a, b) : Int64;
      return operator !== "sub" && isUnsigned(left) && isUnsigned(right) ? QWord : Int64;
  }
}

const least = (a: Whole, b: Whole): Whole => (a < b ? a : b);
const greatest = (a: Whole, b: Whole): Whole => (a > b ? a : b);
const wider = (a: IntegerType, b: IntegerType): IntegerType => integerOf(Math.max(a.size, b.size), a.low < 0);

function folded(operator: Arithmetic, left: Whole, right: Whole, type: IntegerType): Value {
  const exact = calculate(operator, left, right);
  if (operator === "shl" || operator === "shr") return integer(wrap(exact, type === QWord ? QWord : Int64));
  if (exact >= Int64.low && exact <= QWord.high) return integer(exact);
  return fail("out-of-range", `this constant expression overflows 64 bits; make one operand a real`);
}

/** Under {$R+}, an operand must keep its value where QWord meets a signed type. */
function operand(cx: Context, value: Integral, type: IntegerType): tree.Expr {
  const changesSign = type.size === 8 && (type.signed ? isQWord(value) : !isUnsigned(value));
  const isChecked = changesSign && value.kind !== "ordinal" && cx.switches.rangeChecks;
  return isChecked ? tree.Narrow(exprOf(cx, value), cx.id(type)) : resize(cx, value, type);
}

const canOverflow = (operator: Arithmetic): boolean => operator === "add" || operator === "sub" || operator === "mul";

function isoModulo(cx: Context, left: Integral, right: Integral): Value {
  if (right.kind === "ordinal" && right.value < 0) fail("out-of-range", "ISO's mod needs a positive divisor; use Abs");
  if (left.kind !== "ordinal" || right.kind !== "ordinal")
    return callIso(cx, "Modulo", [computed(asInt64(cx, left), Int64), computed(asInt64(cx, right), Int64)]);
  const remainder = calculate("mod", left.value, right.value);
  return integer(remainder < 0 ? calculate("add", remainder, right.value) : remainder);
}

export function integerOperation(cx: Context, operator: Arithmetic, left: Integral, right: Integral): Value {
  const divides = operator === "div" || operator === "mod";
  if (divides && right.kind === "ordinal" && right.value === 0) fail("division-by-zero", "the divisor is always zero");
  const type = workingType(operator, left, right);
  if (operator === "mod" && cx.hasModeSwitch("isomod") && !(isNatural(left) && isNatural(right)))
    return isoModulo(cx, left, right);
  if (left.kind === "ordinal" && right.kind === "ordinal") return folded(operator, left.value, right.value, type);
  const widen = canOverflow(operator) ? operand : resize;
  const a = widen(cx, left, type);
  const b = widen(cx, right, type);
  const id = cx.id(type);
  if (divides && right.kind !== "ordinal") return computed(tree.Divide(operator, a, b, id), type);
  // Operands of 32 bits cannot overflow 64.
  const mayOverflow = canOverflow(operator) && (left.type.size === 8 || right.type.size === 8);
  const make = mayOverflow && cx.switches.overflowChecks ? tree.Overflowing : tree.Binary;
  return computed(make(operator, a, b, id), type);
}

/** Whether the value surely has the same meaning in the type's representation. */
const fitsIn = (value: Integral, type: IntegerType): boolean =>
  value.kind === "ordinal" ? wrap(value.value, type) === value.value : holds(type, value.type);

export function integerComparison(cx: Context, relation: tree.Relation, left: Integral, right: Integral): Value {
  if (left.kind === "ordinal" && right.kind === "ordinal") return truth(related(relation, left.value, right.value));
  const mixed = (isQWord(left) || isQWord(right)) && !isInt64(left) && !isInt64(right) ? QWord : Int64;
  const type = fitsIn(right, left.type) ? left.type : fitsIn(left, right.type) ? right.type : mixed;
  return computed(tree.Compare(relation, operand(cx, left, type), operand(cx, right, type), builtin.Boolean), Bool);
}

export function negated(cx: Context, value: Integral): Value {
  if (value.kind === "ordinal") return integer(wrap(calculate("sub", 0, value.value), Int64));
  const isWide = isQWord(value) && cx.switches.rangeChecks;
  const operand = isWide ? tree.Narrow(exprOf(cx, value), builtin.Int64) : asInt64(cx, value);
  const checked = value.type.size === 8 && cx.switches.overflowChecks;
  return computed(
    checked ? tree.Overflowing("sub", int64(0), operand, builtin.Int64) : tree.Unary("neg", operand, builtin.Int64),
    Int64,
  );
}

export function complemented(cx: Context, value: Integral): Value {
  if (value.kind === "ordinal") {
    const type = isQWord(value) ? QWord : Int64;
    return ordinal(wrap(calculate("sub", -1, value.value), type), type);
  }
  const type = integerOf(value.type.size, value.type.signed);
  return computed(tree.Unary("complement", exprOf(cx, value), cx.id(type)), type);
}
