/** Conversions to a set type, from a list or from a set that is laid out otherwise. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf, int64, wrapTo } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Byte } from "../../../shared/types/standard.ts";
import type { SetType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { outOfRange } from "./scalars.ts";

export function constantMember(cx: Context, member: Value): number {
  if (member.kind !== "ordinal") return 0;
  if (member.value < 0 || member.value > 255) {
    if (member.type.kind === "char")
      fail("out-of-range", "a set holds only characters up to #255; use a case statement", member.span);
    outOfRange(cx, member, Byte);
  }
  return Number(wrapTo(member.value, Byte));
}

const areLaidOutAlike = (a: SetType, b: SetType): boolean => a.size === b.size && a.first === b.first;

export function toSet(cx: Context, value: Value, to: SetType): Value {
  if (value.kind !== "list")
    return value.type.kind === "set" && areLaidOutAlike(value.type, to)
      ? value
      : computed(tree.SetConvert(exprOf(cx, value), cx.id(to)), to);
  const bound = (member: Value): tree.Expr =>
    member.kind === "ordinal" ? int64(constantMember(cx, member)) : asInt64(cx, member);
  const members = value.items.map(({ low, high }) =>
    high ? tree.Interval(bound(low), bound(high)) : tree.Single(bound(low)),
  );
  return computed(tree.SetValue(members, cx.id(to)), to);
}
