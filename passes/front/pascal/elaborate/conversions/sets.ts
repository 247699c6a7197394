/** Conversions to a set type, from a list or from a set that is laid out otherwise. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf, int64, wrapTo } from "../../../shared/building/nodes.ts";
import type { Item, List } from "../../../shared/constants/values.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Byte } from "../../../shared/types/standard.ts";
import type { SetType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { outOfRange } from "./scalars.ts";

declare module "../../../shared/constants/values.ts" {
  interface Item {
    /** Whether its own brackets have one of its values before it. An array may repeat a value, and a set may not. */
    readonly isRepeat?: boolean;
  }
}

/** The constant members that an item stands for, as bits. */
function bitsIn({ low, high }: Item): bigint {
  const last = high ?? low;
  if (low.kind !== "ordinal" || last.kind !== "ordinal" || low.value < 0 || low.value > last.value || last.value > 255)
    return 0n;
  return (2n << BigInt(last.value)) - (1n << BigInt(low.value));
}

/** The items of one `[...]`. They are marked here, as a sum of lists has them all and may well repeat one. */
export function withRepeatsMarked(items: readonly Item[]): Item[] {
  let seen = 0n;
  return items.map((item) => {
    const bits = bitsIn(item);
    const isRepeat = (seen & bits) !== 0n;
    seen |= bits;
    return isRepeat ? { ...item, isRepeat } : item;
  });
}

export function checkMembers({ items }: List): void {
  for (const { low, high, isRepeat } of items) {
    if (isRepeat) fail("duplicate", "the set already has this element; list each once", low.span);
    const wide = [low, high].find((it) => it?.kind !== "ordinal" && it?.type.kind === "char" && it.type.size === 2);
    if (wide) fail("type-mismatch", "a set's element is a Char, not a WideChar; use a typecast", wide.span);
  }
}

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
  checkMembers(value);
  const bound = (member: Value): tree.Expr =>
    member.kind === "ordinal" ? int64(constantMember(cx, member)) : asInt64(cx, member);
  const members = value.items.map(({ low, high }) =>
    high ? tree.Interval(bound(low), bound(high)) : tree.Single(bound(low)),
  );
  return computed(tree.SetValue(members, cx.id(to)), to);
}
