/** Real arithmetic. It is done in the more precise of the real operands' types: an integer does not widen it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { someNode } from "../../../../../languages/generated/AnyTree.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { negate, order, wholeOf } from "../../../../../languages/reals/arithmetic.ts";
import { fromInteger, isZero } from "../../../../../languages/reals/extended.ts";
import { callsCode, exprOf, temporary } from "../../../shared/building/nodes.ts";
import { realOperators } from "../../../shared/constants/reals.ts";
import { computed, real, realOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool, Double, Extended } from "../../../shared/types/standard.ts";
import { isCount, isCurrency, type RealType } from "../../../shared/types/types.ts";
import { related } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { asPlainReal, fromWorking, toReal, toWorking, workingType } from "../conversions/reals.ts";

function commonReal(cx: Context, { type: a }: Value, { type: b }: Value): RealType {
  if (a.kind !== "real") return b.kind === "real" ? b : Double;
  if (b.kind !== "real" || isCurrency(a) || (sameType(a, b) && a.storage)) return a;
  if (isCurrency(b)) return b;
  if (isCount(a) || isCount(b)) return cx.Extended;
  return b.storage || b.precision > a.precision ? b : a;
}

/** fpc multiplies an amount by an integer constant, or a whole one of Currency, without scaling either. */
function wholeFactor(value: Value): Value | null {
  const factor = value.kind === "ordinal" || isCurrency(value.type) ? realOf(value) : null;
  return factor !== null && order(factor, fromInteger(wholeOf(factor, "trunc"))) === 0 ? real(factor, Extended) : null;
}

/** If both operands make calls, fpc stores the left one meanwhile, and so rounds a Currency or Comp. */
const isRoundedFirst = (cx: Context, left: Value, right: Value): boolean =>
  isCount(left.type) &&
  [left, right].every((operand) => operand.kind === "computed" && someNode(exprOf(cx, operand), callsCode));

export function realOperation(cx: Context, operator: keyof typeof realOperators, left: Value, right: Value): Value {
  const type = commonReal(cx, left, right);
  const [a, b] = [toReal(cx, left, type), toReal(cx, right, type)];
  if (a.kind === "real" && b.kind === "real") {
    const checks = cx.switches.rangeChecks || cx.switches.overflowChecks;
    if (operator === "div" && isZero(b.value) && checks) fail("division-by-zero", "the divisor is always zero");
    return real(realOperators[operator](a.value, b.value), type);
  }
  const isRounded = isCount(type) && isRoundedFirst(cx, left, right);
  const x = isRounded ? tree.Convert(exprOf(cx, a), cx.id(Extended)) : toWorking(cx, a);
  const [y, id] = [toWorking(cx, b), cx.id(workingType(type))];
  const make = !cx.checksReals ? tree.Binary : operator === "div" ? tree.Divide : tree.Overflowing;
  if (!isCurrency(type)) return fromWorking(cx, make(operator, x, y, id), type);
  const factor = operator === "mul" && (wholeFactor(left) ?? wholeFactor(right));
  if (!factor) return fromWorking(cx, tree.CurrencyBinary(operator, x, y, id), type);
  return fromWorking(cx, make(operator, a.kind === "real" ? y : x, exprOf(cx, factor), id), type);
}

export function realComparison(cx: Context, relation: tree.Relation, left: Value, right: Value): Value {
  const type = commonReal(cx, left, right);
  const [a, b] = [toReal(cx, left, type), toReal(cx, right, type)];
  if (a.kind === "real" && b.kind === "real") return truth(related(relation, order(a.value, b.value), 0));
  const make = cx.checksReals ? tree.RealCompare : tree.Compare;
  return computed(make(relation, toWorking(cx, a), toWorking(cx, b), builtin.Boolean), Bool);
}

const opposites: Readonly<Record<tree.Relation, tree.Relation>> = {
  eq: "ne",
  ne: "eq",
  lt: "ge",
  ge: "lt",
  le: "gt",
  gt: "le",
};

/** fpc takes `not (a < b)` for `a >= b`, which shows when a NaN's error is masked. */
export const oppositeComparison = (test: tree.RealCompare): Value =>
  computed({ ...test, relation: opposites[test.relation] }, Bool);

export function realNegation(cx: Context, value: Value, type: RealType): Value {
  if (value.kind === "real") return real(negate(value.value), type);
  return fromWorking(cx, tree.Unary("neg", toWorking(cx, value), cx.id(workingType(type))), type);
}

export function realSquare(cx: Context, given: Value): Value {
  const value = asPlainReal(cx, given);
  const isPlain = value.kind === "variable" && (value.place.kind === "Local" || value.place.kind === "Global");
  if (isPlain) return realOperation(cx, "mul", value, value);
  const side = temporary(cx, "side", value.type);
  const square = exprOf(cx, realOperation(cx, "mul", side, side));
  return computed(tree.Sequence(tree.Assign(exprOf(cx, value), side.place), square, square.type), value.type);
}
