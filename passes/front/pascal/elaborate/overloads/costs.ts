/** The cost of a conversion where operators are in scope. Only built-in conversions may lead up to an operator. */

import type { List, Value } from "../../../shared/constants/values.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { type Rule, ruleFor } from "../rules/conversions.ts";
import { cost } from "../rules/ranks.ts";
import { variantCost } from "../rules/variants.ts";
import { conversionFor } from "./operators.ts";

export const builtinCost = (cx: Context, value: Value, to: Type): number =>
  value.type === to ? cost.exact : costByRule(cx, ruleFor(value, to), value, to);

export function costByRule(cx: Context, rule: Rule | undefined, value: Value, to: Type): number {
  const rank = rule ? rule.rank(value.type, to, value, cx) : cost.never;
  return value.kind === "list" && to.kind === "dynamic" ? rank + elementsCost(cx, value, to.element) : rank;
}

/** The cost of a list as an array: that of its worst element. */
export function elementsCost(cx: Context, { items }: List, element: Type): number {
  return items.reduce<number>(
    (worst, { low, high }) => (high ? cost.never : Math.max(worst, conversionCost(cx, low, element))),
    cost.equal,
  );
}

export function conversionCost(cx: Context, value: Value, to: Type): number {
  const builtIn = builtinCost(cx, value, to);
  if (builtIn < cost.never) return builtIn;
  // What leads up to an operator only breaks ties.
  const overloaded = conversionFor(cx, ":=", value, to);
  return overloaded ? cost.byOperator + overloaded[1] / cost.remote / 16 : variantCost(value.type, to);
}
