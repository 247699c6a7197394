/** Conversions of integers, characters, Booleans and addresses. Those of constants are folded. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, resize, wrapTo } from "../../../shared/building/nodes.ts";
import { computed, type OrdinalConstant, ordinal, textOf, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool } from "../../../shared/types/standard.ts";
import {
  type BooleanType,
  type CharType,
  isOrdinal,
  type OrdinalType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { isSingleBytePage } from "../rules/code-pages.ts";
import { callSystem } from "./calls.ts";
import { encoded } from "./text-constants.ts";

export function toSameAddress(cx: Context, value: Value, to: Type): Value {
  return value.kind === "ordinal" ? ordinal(value.value, to) : computed(resize(cx, value, to), to);
}

/** A WideChar that has no Char becomes a question mark. */
export function toCharacter(cx: Context, value: Value, to: CharType): Value {
  const changesWidth = value.type.size + to.size === 3;
  const constant = textOf(value);
  if (changesWidth && constant && isSingleBytePage(cx.sourcePage))
    return ordinal(encoded(cx, constant, to.size).charCodeAt(0), to);
  if (changesWidth && !constant && cx.hasCodePages)
    return toOrdinal(cx, callSystem(cx, to.size === 1 ? "CharInSystemPage" : "WideFromSystemPage", [value]), to);
  if (to.size !== 1 || value.type.size !== 2) return toOrdinal(cx, value, to);
  if (value.kind !== "ordinal") return toOrdinal(cx, callSystem(cx, "CharFromWide", [value]), to);
  return ordinal(value.value > 255 ? "?".charCodeAt(0) : value.value, to);
}

/** fpc only warns of a constant that is out of range, except under {$R+} or for an enumeration. */
export function outOfRange(
  cx: Context,
  { value, type, span }: OrdinalConstant,
  { low, high }: Pick<OrdinalType, "low" | "high">,
): void {
  if (cx.switches.rangeChecks || type.kind === "enum") {
    fail("out-of-range", `the constant ${value} is outside the range ${low}..${high}`, span);
  }
}

export function toOrdinal(cx: Context, value: Value, to: OrdinalType): Value {
  if (value.kind === "ordinal") {
    if (value.value < to.low || value.value > to.high) outOfRange(cx, value, to);
    return { kind: "ordinal", type: to, span: value.span, value: wrapTo(value.value, to) };
  }
  const from = value.type;
  const isChecked = cx.switches.rangeChecks && isOrdinal(from) && (from.low < to.low || from.high > to.high);
  return computed(isChecked ? tree.Narrow(exprOf(cx, value), cx.id(to)) : resize(cx, value, to), to);
}

/** True is 1 in a Boolean. In the ByteBool family it is written as -1, and read as anything but 0. */
export function toBoolean(cx: Context, value: Value, to: BooleanType): Value {
  if (value.kind === "ordinal" && !to.signed) return toOrdinal(cx, { ...value, value: value.value === 0 ? 0 : 1 }, to);
  if (value.kind === "ordinal") return ordinal(value.value === 0 ? 0 : -1, to);
  const isWide = isOrdinal(value.type) && value.type.signed;
  if (isWide === to.signed && value.type.size === to.size) return computed(exprOf(cx, value), to);
  const expr = exprOf(cx, value);
  const plain = isWide ? tree.Compare("ne", expr, tree.Int(0, expr.type), cx.id(Bool)) : expr;
  const sized = plain.type === cx.id(to) ? plain : tree.Convert(plain, cx.id(to));
  return computed(to.signed ? tree.Unary("neg", sized, cx.id(to)) : sized, to);
}
