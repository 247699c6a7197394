/** Sets. A constant set is a list of constant members, and is worked on as a mask of bits. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64 } from "../../../shared/building/nodes.ts";
import { computed, type Item, isConstant, list, ordinal, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { SetType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { AnyWhole, commonType, isWhole, spell } from "../types.ts";
import { convertFor, nodeOf } from "./convert.ts";
import { evaluate } from "./expression.ts";

export function setNode(cx: Context, items: readonly Item[], type: Type): tree.Expr {
  const members = items.map(({ low, high }) =>
    high ? tree.Interval(asInt64(cx, low), asInt64(cx, high)) : tree.Single(asInt64(cx, low)),
  );
  return tree.SetValue(members, cx.id(type));
}

export const memberOf = (cx: Context, node: syntax.Expr, { element }: SetType): Value =>
  convertFor(cx, evaluate(cx, node), element, "a member of this set");

export function setConstructor(cx: Context, members: readonly syntax.Range[], type: SetType): Value {
  const items = members.map(({ low, high }) => ({
    low: memberOf(cx, low, type),
    high: high && memberOf(cx, high, type),
  }));
  const value = { ...list(items), type };
  return isConstant(value) ? value : computed(setNode(cx, items, type), type);
}

function maskOf(items: readonly Item[]): bigint {
  const bit = (value: Value): bigint => 1n << BigInt(value.kind === "ordinal" ? value.value : 0);
  return items.reduce((mask, { low, high }) => {
    const run = 2n * bit(high ?? low) - bit(low);
    return run > 0n ? mask | run : mask;
  }, 0n);
}

function ofMask(mask: bigint, type: SetType): Value {
  const runs = [...[...mask.toString(2)].reverse().join("").matchAll(/1+/g)];
  const items = runs.map(({ index, 0: { length } }) => ({
    low: ordinal(index, AnyWhole),
    high: length > 1 ? ordinal(index + length - 1, AnyWhole) : null,
  }));
  return { ...list(items), type };
}

const operations = {
  "+": { operator: "union", fold: (a: bigint, b: bigint): bigint => a | b },
  "-": { operator: "difference", fold: (a: bigint, b: bigint): bigint => a & ~b },
  "*": { operator: "intersection", fold: (a: bigint, b: bigint): bigint => a & b },
  "/": { operator: "symmetric", fold: (a: bigint, b: bigint): bigint => a ^ b },
} as const;

export function combineSets(
  cx: Context,
  sign: keyof typeof operations,
  left: Value,
  right: Value,
  type: SetType,
): Value {
  const { operator, fold } = operations[sign];
  if (left.kind === "list" && right.kind === "list") return ofMask(fold(maskOf(left.items), maskOf(right.items)), type);
  return computed(tree.SetBinary(operator, nodeOf(cx, left), nodeOf(cx, right), cx.id(type)), type);
}

export function compareSets(cx: Context, relation: "eq" | "ne" | "le" | "ge", left: Value, right: Value): Value {
  if (left.kind !== "list" || right.kind !== "list")
    return computed(tree.SetCompare(relation, nodeOf(cx, left), nodeOf(cx, right), builtin.Boolean), Bool);
  const [a, b] = [maskOf(left.items), maskOf(right.items)];
  return truth({ eq: a === b, ne: a !== b, le: (a | b) === b, ge: (a | b) === a }[relation]);
}

export function membership(cx: Context, element: Value, set: Value): Value {
  const { type } = set;
  if (type.kind !== "set") fail("type-mismatch", `IN needs a set on its right, not ${spell(type)}`, set.span);
  if (!(isWhole(type.element) ? isWhole(element.type) : commonType(cx, element.type, type.element)))
    fail("type-mismatch", `${spell(element.type)} cannot be a member of ${spell(type)}`, element.span);
  if (element.kind === "ordinal" && set.kind === "list")
    return truth(element.value >= 0 && ((maskOf(set.items) >> BigInt(element.value)) & 1n) === 1n);
  return computed(tree.In(asInt64(cx, element), nodeOf(cx, set), builtin.Boolean), Bool);
}
