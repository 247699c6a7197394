/** Enumerations and subranges. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { integer, ordinal } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { subrangeOf } from "../../../shared/types/layout.ts";
import { Byte, integerFor, LongInt, LongWord, ShortInt, SmallInt, Word } from "../../../shared/types/standard.ts";
import type { EnumType, OrdinalType } from "../../../shared/types/types.ts";
import type { Whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { ordinalConstant } from "../expressions/compile-time.ts";
import { declare } from "../names/lookup.ts";
import { areMembers, bind, newScope, type Scope } from "../symbols/names.ts";

type Extent = Pick<EnumType, "size" | "align" | "signed" | "low" | "high" | "isSparse">;

function enumExtent(cx: Context, low: Whole, high: Whole, isSparse = false): Extent {
  const fitting = [Byte, ShortInt, Word, SmallInt].find((type) => type.low <= low && high <= type.high);
  const size = Math.max(fitting?.size ?? 4, cx.switches.packEnum);
  return { size, align: size, signed: low < 0, low, high, isSparse };
}

/** The members of an enumeration in a class or record belong to the declarations around that. */
const outsideTypes = (scope: Scope): Scope =>
  scope.parent && (scope.opened || areMembers(scope.names)) ? outsideTypes(scope.parent) : scope;

function memberValue(cx: Context, node: syntax.Expr): number {
  const { value, type } = ordinalConstant(cx, node);
  if (type.kind === "integer" || (type.kind === "char" && type.size === 1)) return Number(value);
  return fail("type-mismatch", `a member's value is an integer, not ${type.name}; use Ord`, node.span);
}

export function enumType(cx: Context, node: syntax.EnumType, name?: string): EnumType {
  const members: { name: string; value: number }[] = [];
  const type = {
    kind: "enum" as const,
    name: name ?? `(${node.members[0].name}, ...)`,
    symbol: cx.typeSymbolFor(name ?? `(${node.members[0].name})`),
    members,
    ...enumExtent(cx, 0, 0),
  };
  const scoped = cx.switches.scopedEnums && name !== undefined;
  // Each specialisation has its own type of this name, whose members would clash outside.
  const isRepeated = name !== undefined && cx.section.module.specialisation !== undefined;
  const home = cx.section.isLocal || isRepeated ? cx.scope : outsideTypes(cx.scope);
  // In the value of a member, those before it are integers.
  const earlier = newScope(cx.scope);
  let next = 0;
  for (const { name, value: given, span } of node.members) {
    const value = given ? cx.inScope(earlier, () => memberValue(cx, given)) : next;
    if (value < LongInt.low || value > LongInt.high)
      fail("out-of-range", "an enumeration's values must fit a LongInt", span);
    const [low, high] =
      members.length === 0 ? [value, value] : [Math.min(Number(type.low), value), Math.max(Number(type.high), value)];
    Object.assign(type, enumExtent(cx, low, high, type.isSparse || value !== members.length));
    members.push({ name, value });
    bind(earlier.names, name, { kind: "constant", value: integer(value) });
    if (!scoped) cx.inScope(home, () => declare(cx, name, { kind: "constant", value: ordinal(value, type) }, span));
    next = value + 1;
  }
  return Object.assign(type, { root: type });
}

export function subrangeType(cx: Context, node: syntax.SubrangeType, name?: string): OrdinalType {
  const [first, last] = [ordinalConstant(cx, node.low), ordinalConstant(cx, node.high)];
  const [low, high] = [first.value, last.value];
  const base = last.type.size > first.type.size ? last.type : first.type;
  if (!sameFamily(first.type, last.type))
    fail("type-mismatch", `a range cannot go from ${first.type.name} to ${last.type.name}`);
  if (low > high) fail("invalid-type", "the range's first bound is above its last; swap them");
  if (base.kind === "enum") return subrangeOf(base, low, high, name, enumExtent(cx, low, high));
  if (base.kind !== "integer") return subrangeOf(base, low, high, name);
  const prefersUnsigned = [Byte, Word, LongWord].find((type) => low >= 0 && high <= type.high);
  const storage =
    prefersUnsigned ?? integerFor(low, high) ?? fail("invalid-type", "no integer type holds this whole range");
  return subrangeOf(storage, low, high, name);
}
