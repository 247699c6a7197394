/** Assignment compatibility: what may be stored in a variable, passed by value or returned. */
import { littleEndian } from "../../../../../languages/facts/numbers.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, resize } from "../../../shared/building/nodes.ts";
import {
  computed,
  literal,
  ordinal,
  real,
  type TextConstant,
  textOf,
  type Value,
  type Variable,
  variable,
} from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { countOf, rowOf } from "../../../shared/types/layout.ts";
import { Char } from "../../../shared/types/standard.ts";
import { type ArrayType, type CharType, isOrdinal, type OrdinalType, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { commonType, isStorageUnit, isWhole, spell } from "../types.ts";
import { setNode } from "./sets.ts";

export const nodeOf = (cx: Context, value: Value): tree.Expr =>
  value.kind === "list" ? setNode(cx, value.items, value.type) : exprOf(cx, value);

/** Where a value is: its variable, or a temporary. */
export const placeOf = (cx: Context, value: Value): tree.Place =>
  value.kind === "variable" ? value.place : tree.Materialized(nodeOf(cx, value), cx.id(value.type));

/** The same bits as another type. */
export const viewed = (cx: Context, value: Value, type: Type): Variable =>
  variable(tree.View(placeOf(cx, value), cx.id(type)), type, "it is a value, not a variable");

/** An ordinal or address as an ordinal of any type. A constant must be in its range, and under -Cr so must any value. */
export function toOrdinal(cx: Context, value: Value, to: OrdinalType): Value {
  if (value.kind === "ordinal") {
    if (to.low <= value.value && value.value <= to.high) return { ...ordinal(value.value, to), span: value.span };
    const what = value.type.kind === "integer" ? value.value : `the value with ordinal ${value.value}`;
    return fail("out-of-range", `${what} is outside ${spell(to)}, which runs from ${to.low} to ${to.high}`, value.span);
  }
  const from = value.type;
  const isChecked = cx.options.rangeChecks && isOrdinal(from) && (from.low < to.low || from.high > to.high);
  return computed(isChecked ? tree.Narrow(exprOf(cx, value), cx.id(to)) : resize(cx, value, to), to);
}

/** Null if the value is not assignment compatible with the type. */
export function converted(cx: Context, value: Value, to: Type): Value | null {
  const from = value.type;
  const text = textOf(value);
  if (to.kind === "array" && text) return text.type.element.size === elementSize(to) ? textAs(cx, text, to) : null;
  if (to.kind === "char" && text?.text === "" && text.type.element.size === to.size)
    return toOrdinal(cx, ordinal(0, to), to);
  if (isOrdinal(to) && isStorageUnit(to)) {
    if (value.kind === "ordinal" && isWhole(from)) return computed(resize(cx, value, to), to);
    return from.size === to.size ? viewed(cx, value, to) : null;
  }
  if (isOrdinal(to)) {
    const fits = isWhole(to) ? isWhole(from) || from === cx.words.Pointer : commonType(cx, from, to);
    return fits ? toOrdinal(cx, value, to) : null;
  }
  if (to.kind === "real" && from.kind === "real") {
    if (value.kind === "real") return real(value.value, to);
    return computed(from.size === to.size ? exprOf(cx, value) : tree.Convert(exprOf(cx, value), cx.id(to)), to);
  }
  if (to === cx.words.Pointer && isWhole(from)) return computed(resize(cx, value, to), to);
  return commonType(cx, from, to) && value;
}

const elementSize = ({ element }: ArrayType): number => (element.kind === "char" ? element.size : 0);

/** `action` completes "cannot ...", given the two types. */
export function convert(cx: Context, value: Value, to: Type, action: (from: string, to: string) => string): Value {
  const result = converted(cx, value, to);
  return (
    result ?? fail("type-mismatch", `cannot ${action(spell(value.type), spell(to))}${hint(value.type, to)}`, value.span)
  );
}

/** For an index, a label, a bound or a condition. */
export const convertFor = (cx: Context, value: Value, to: Type, use: string): Value =>
  convert(cx, value, to, (from, wanted) => `use ${from} as ${use}, which must be ${wanted}`);

export function hint(from: Type, to: Type): string {
  const kinds = [from.kind, to.kind];
  const width = (type: Type): number =>
    type.kind === "char" ? type.size : "element" in type && type.element?.kind === "char" ? type.element.size : 0;
  if (kinds.includes("real") && kinds.includes("integer")) return "; write reals with a point, or use FLOAT or TRUNC";
  if (width(from) * width(to) === 4) return "; a UCHAR is a code point, so use a U literal, UCHR or CHR8";
  if (kinds.includes("char") && kinds.includes("integer")) return "; use ORD or CHR, or for code points UORD or UCHR";
  if (isWhole(from) && isWhole(to)) return "; convert one with VAL";
  const isTwin = from.kind === to.kind && spell(from) === spell(to);
  return isTwin ? "; types that are written out twice are different, so declare one and name it in both places" : "";
}

/** A string of one character is also that character. */
export const textConstant = (characters: string, element: CharType): Value =>
  characters.length <= 2 && [...characters].length === 1
    ? ordinal(characters.codePointAt(0) ?? 0, element)
    : literal(characters, element);

const pointsOf = ({ text }: TextConstant): number[] => Array.from(text, (each) => each.codePointAt(0) ?? 0);

/** A string constant as an array, padded with zeros. */
function textAs(cx: Context, text: TextConstant, type: ArrayType): Variable {
  const points = pointsOf(text);
  if (points.length > countOf(type.index)) {
    const message = `this string has ${points.length} characters, but ${spell(type)} holds only ${countOf(type.index)}`;
    fail("type-mismatch", message, text.span);
  }
  const bytes = points.map((point) => littleEndian(point, type.element.size)).join("");
  return variable(tree.Constant(bytes, cx.id(type)), type, "it is a constant");
}

/** A string constant as an array of its own length. As in gm2, one of several CHARs includes the 0C that ends it. */
export function textAsArray(cx: Context, text: TextConstant): Variable {
  const { length } = pointsOf(text);
  const { element } = text.type;
  return textAs(cx, text, rowOf(element === Char && length > 1 ? length + 1 : Math.max(length, 1), element));
}
