/** Real arithmetic. It is done in the more precise of the real operands' types: an integer does not widen it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { order } from "../../../../../languages/reals/arithmetic.ts";
import { isZero } from "../../../../../languages/reals/extended.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import { realOperators } from "../../../shared/constants/reals.ts";
import { computed, real, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool, Double } from "../../../shared/types/standard.ts";
import type { RealType } from "../../../shared/types/types.ts";
import { related } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { toReal } from "../conversions/scalars.ts";

function commonReal({ type: a }: Value, { type: b }: Value): RealType {
  if (a.kind !== "real") return b.kind === "real" ? b : Double;
  return b.kind === "real" && b.precision > a.precision ? b : a;
}

export function realOperation(cx: Context, operator: keyof typeof realOperators, left: Value, right: Value): Value {
  const type = commonReal(left, right);
  const [a, b] = [toReal(cx, left, type), toReal(cx, right, type)];
  if (a.kind === "real" && b.kind === "real") {
    const checks = cx.switches.rangeChecks || cx.switches.overflowChecks;
    if (operator === "div" && isZero(b.value) && checks) fail("division-by-zero", "the divisor is always zero");
    return real(realOperators[operator](a.value, b.value), type);
  }
  const make = !cx.checksReals ? tree.Binary : operator === "div" ? tree.Divide : tree.Overflowing;
  return computed(make(operator, exprOf(cx, a), exprOf(cx, b), cx.id(type)), type);
}

export function realComparison(cx: Context, relation: tree.Relation, left: Value, right: Value): Value {
  const type = commonReal(left, right);
  const [a, b] = [toReal(cx, left, type), toReal(cx, right, type)];
  if (a.kind === "real" && b.kind === "real") return truth(related(relation, order(a.value, b.value), 0));
  const make = cx.checksReals ? tree.RealCompare : tree.Compare;
  return computed(make(relation, exprOf(cx, a), exprOf(cx, b), builtin.Boolean), Bool);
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

export function realSquare(cx: Context, value: Value): Value {
  const isPlain = value.kind === "variable" && (value.place.kind === "Local" || value.place.kind === "Global");
  if (isPlain) return realOperation(cx, "mul", value, value);
  const side = temporary(cx, "side", value.type);
  const square = exprOf(cx, realOperation(cx, "mul", side, side));
  return computed(tree.Sequence(tree.Assign(exprOf(cx, value), side.place), square, square.type), value.type);
}
