/** Str, WriteStr and Val, and the items that Write shares with them. */

import { unspecified } from "../../../../../languages/facts/runtime.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { assignable, exprOf, resize, temporary } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, truth, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool, Char, Int64, LongInt, QWord, ShortString } from "../../../shared/types/standard.ts";
import { isCount, isCurrency, isNumber, isString } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callSystem } from "../conversions/calls.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { asPlainReal, toWorking } from "../conversions/reals.ts";
import { asManaged } from "../conversions/strings.ts";
import { variantAs } from "../conversions/variants.ts";
import { assign, filling } from "../operations/assign.ts";
import { binary } from "../operations/operators.ts";
import { concatenation, elementOfText } from "../operations/strings.ts";
import { isNarrowString } from "../rules/code-pages.ts";
import { changedBy, type Formatted, intrinsic, ofFormatted, wrongType } from "./intrinsic.ts";
import { isoItem } from "./iso-text.ts";

function writtenValue(cx: Context, value: Value): tree.Expr {
  const { type } = value;
  if (type.kind === "integer") return resize(cx, value, type.size === 8 && !type.signed ? QWord : Int64);
  if (type.kind === "boolean") return coerce(cx, value, Bool);
  if (type.kind === "real") return toWorking(cx, value);
  if (type.kind === "enum" || isString(type) || (type.kind === "char" && type.size === 1)) return exprOf(cx, value);
  if (elementOfText(value)) return exprOf(cx, asManaged(cx, value));
  const advice = type.kind === "pointer" ? "use HexStr or PtrUInt" : "write its parts one by one";
  return fail("type-mismatch", `cannot write ${type.name}; ${advice}`, value.span);
}

/** System spells Currency and Comp. Str cuts the width to that of a ShortString, and Write does not. */
function countText(cx: Context, { value, width, decimals }: Formatted, isCut: boolean): Value {
  const format = [width ?? integer(unspecified.width), decimals ?? integer(unspecified.decimals), truth(isCut)];
  if (isCurrency(value.type)) return callSystem(cx, "CurrencyText", [value, ...format]);
  return callSystem(cx, "CompText", [asPlainReal(cx, value), ...format]);
}

/** A Variant is written as its text. */
export const textItem = (cx: Context, item: Formatted): Formatted =>
  isoItem(cx, { ...item, value: variantAs(cx, item.value, cx.words.AnsiString) });

export function writeItem(cx: Context, given: Formatted): tree.WriteItem {
  const { value, width, decimals, span } = given;
  if (isCount(value.type)) return tree.WriteItem(exprOf(cx, countText(cx, given, false)), null, null, span);
  const expr = writtenValue(cx, value);
  if (decimals && value.type.kind !== "real") {
    fail(
      "type-mismatch",
      `only a real takes :width:decimals, and this is ${value.type.name}; leave out the decimals`,
      decimals.span,
    );
  }
  return tree.WriteItem(expr, width && coerce(cx, width, LongInt), decimals && coerce(cx, decimals, LongInt), span);
}

/** Puts what Write would print for an argument into a managed string. */
function spell(cx: Context, given: Formatted, into: Variable): tree.Stmt {
  const { value } = given;
  if (isCount(value.type)) return assign(cx, into, countText(cx, given, false));
  const item = writeItem(cx, given);
  if (!elementOfText(value)) return tree.Str(item, into.place);
  const text = convert(cx, asManaged(cx, value), into.type);
  if (!item.width) return assign(cx, into, text);
  const length = computed(tree.Length(exprOf(cx, into), cx.id(Int64)), Int64);
  const room = binary(cx, "-", computed(item.width, LongInt), length);
  const padded = concatenation(cx, callSystem(cx, "StringOfChar", [ordinal(" ".charCodeAt(0), Char), room]), into);
  return tree.Block([assign(cx, into, text), assign(cx, into, padded)]);
}

export const formatting = [
  ofFormatted("Str", [2, 2], ["value", "variable"], (cx, [given, into]) => {
    const { value } = given;
    if (!isNumber(value.type) && value.type.kind !== "boolean" && value.type.kind !== "enum") {
      wrongType("Str", "a number, Boolean or enumeration", value);
    }
    const target = changedBy("Str", into.value);
    const spelt = (text: Variable): tree.Stmt =>
      isCount(value.type) ? assign(cx, text, countText(cx, given, true)) : tree.Str(writeItem(cx, given), text.place);
    if (isString(target.type) && !(cx.hasCodePages && isNarrowString(target.type))) return spelt(target);
    if (!elementOfText(target) || target.type.kind === "pointer" || target.type.kind === "char")
      wrongType("Str", "a string variable", target);
    const text = temporary(cx, "text", ShortString);
    return tree.Block([spelt(text), assign(cx, target, text)]);
  }),

  ofFormatted("WriteStr", [2, Infinity], ["variable", "value"], (cx, [into, ...items]) => {
    const target = changedBy("WriteStr", into.value);
    if (!isString(target.type)) wrongType("WriteStr", "a string variable", target);
    const type = target.type.kind === "string" ? target.type : cx.words.AnsiString;
    const [whole, part] = ["text", "part"].map((name) => temporary(cx, name, type));
    const steps = items
      .map((item) => textItem(cx, item))
      .flatMap((item, at) =>
        at === 0
          ? [spell(cx, item, whole)]
          : [spell(cx, item, part), assign(cx, whole, concatenation(cx, whole, part))],
      );
    return tree.Block([...steps, assign(cx, target, whole)]);
  }),

  intrinsic("Val", [2, 3], ["value", "variable"], (cx, [source, into, status]) => {
    const text = coerce(cx, source, cx.words.AnsiString);
    const target = assignable(into, "pass this to Val, which changes it");
    if (!isNumber(target.type) && target.type.kind !== "enum")
      wrongType("Val", "a number or enumeration variable", target);
    const code = status ? assignable(status, "pass this to Val, which changes it") : null;
    if (code && code.type.kind !== "integer") wrongType("Val", "an integer variable for its code", code);
    const { type } = target;
    const parsed = (from: tree.Expr, into: Variable): tree.Stmt =>
      filling(cx, into, (place) =>
        code ? filling(cx, code, (position) => tree.Val(from, place, position)) : tree.Val(from, place, null),
      );
    if (type.kind !== "integer" || type.size === 8 || !cx.switches.rangeChecks) return parsed(text, target);
    const wide = temporary(cx, "number", type.signed ? Int64 : QWord);
    const narrowed = assign(cx, target, wide);
    if (!type.signed) return tree.Block([parsed(text, wide), narrowed]);
    // A signed variable takes `$FFFF` as its own bits, so only a decimal number is checked.
    const saved = temporary(cx, "text", cx.words.AnsiString);
    const isDecimal = exprOf(cx, callSystem(cx, "IsDecimalText", [saved]));
    const checked = tree.Block([parsed(exprOf(cx, saved), wide), narrowed]);
    return tree.Block([tree.Assign(text, saved.place), tree.If(isDecimal, checked, parsed(exprOf(cx, saved), target))]);
  }),
];
