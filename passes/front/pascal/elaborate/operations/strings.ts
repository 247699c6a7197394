/** `+` and the relations on text. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { pages } from "../../../../../languages/facts/code-pages.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import { exprOf, tagOf } from "../../../shared/building/nodes.ts";
import { computed, literal, type TextConstant, textOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Bool, Char, charOf, ShortString } from "../../../shared/types/standard.ts";
import { type CharType, charactersOf, isString, type StringType } from "../../../shared/types/types.ts";
import { related } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { asElement, asShort } from "../conversions/strings.ts";
import { bytesInPage, encoded } from "../conversions/text-constants.ts";
import { declaredPage, isNarrowString, isSingleBytePage } from "../rules/code-pages.ts";

/** The element of anything that can be read as text. */
export function elementOfText({ type }: Value): CharType | null {
  return isString(type) ? type.element : type.kind === "char" ? type : charactersOf(type);
}

/** Two PChars are addresses, though either is text beside anything else. */
export const areTexts = (left: Value, right: Value): boolean =>
  elementOfText(left) !== null &&
  elementOfText(right) !== null &&
  (left.type.kind !== "pointer" || right.type.kind !== "pointer");

const widthOf = (value: Value): number => (elementOfText(value) ?? Char).size;

/** The managed type that two operands meet in, or null if ShortStrings will do. */
function commonString(cx: Context, operands: readonly Value[], literalsAreLong: boolean): StringType | null {
  const variables = operands.filter((operand) => operand.kind !== "text" || operand.type.kind !== "literal");
  const strings = variables.flatMap(({ type }) => (type.kind === "string" ? [type] : []));
  const width = Math.max(...operands.map(widthOf));
  const [first] = strings;
  if (first?.element.size === width && strings.every((type) => sameType(type, first))) return first;
  if (width > 1 || first) return cx.words.stringOf(charOf(width));
  const isLong = (operand: Value): boolean =>
    operand.kind === "text"
      ? operand.text.length > 255 || (literalsAreLong && operand.type.kind === "literal")
      : operand.type.kind !== "short" &&
        operand.type.kind !== "char" &&
        (operand.type.kind !== "array" || operand.type.size > 255);
  if (!operands.some(isLong)) return null;
  return variables.every(({ type }) => type.kind === "char") ? cx.longString : cx.words.AnsiString;
}

const longestConstant = 2 ** 26;

function sumOfConstants(cx: Context, a: TextConstant, b: TextConstant): TextConstant {
  if (a.text.length + b.text.length > longestConstant)
    fail("too-large", "this constant would be longer than 64 Mi characters; build the string when the program runs");
  const width = Math.max(widthOf(a), widthOf(b));
  const page = width === 1 && a.page && b.page && a.page !== b.page ? pages.utf8 : (a.page ?? b.page);
  if (width === 1 && page) return { ...literal(bytesInPage(cx, a, page) + bytesInPage(cx, b, page), Char), page };
  const sum = (size: Quantity): string => encoded(cx, a, size) + encoded(cx, b, size);
  return { ...literal(sum(width), charOf(width)), widened: sum(2) };
}

/** An operand of an operation that obeys code pages. A narrow string goes as it is, and other text takes the type's page. */
function pagedOperand(cx: Context, value: Value, type: StringType): tree.Expr {
  if (isNarrowString(value.type)) return exprOf(cx, value);
  const takesSourcePage = !declaredPage(type) && isSingleBytePage(cx.sourcePage);
  return coerce(cx, value, takesSourcePage ? { ...type, page: cx.sourcePage } : type);
}

/** It has the page that its parts have, unless `assign` gives it that of a variable. */
function pagedConcatenation(cx: Context, operands: readonly Value[], type: StringType): Value {
  const parts = operands.flatMap((operand) => {
    const expr = pagedOperand(cx, operand, type);
    return expr.kind === "PagedConcat" ? expr.parts : [expr];
  });
  return computed(tree.PagedConcat(parts, pages.none, cx.id(type)), type);
}

export function concatenation(cx: Context, left: Value, right: Value): Value {
  const [a, b] = [textOf(left), textOf(right)];
  if (a && b) return sumOfConstants(cx, a, b);
  const type = commonString(cx, [left, right], cx.switches.longStrings);
  if (cx.hasCodePages && type && isNarrowString(type)) return pagedConcatenation(cx, [left, right], type);
  const partsOf = (value: Value): readonly tree.Expr[] => {
    const element = type?.element ?? Char;
    if (value.type.kind === "char") return [asElement(cx, value, element)];
    const expr = type ? coerce(cx, value, type) : exprOf(cx, asShort(cx, value));
    return expr.kind === "Concat" || expr.kind === "ShortConcat" ? expr.parts : [expr];
  };
  const parts = partsOf(left).concat(partsOf(right));
  return type
    ? computed(tree.Concat(parts, tagOf(cx, type), cx.id(type)), type)
    : computed(tree.ShortConcat(parts, builtin.ShortString), ShortString);
}

/** Negative, zero or positive. */
export function orderOfTexts(a: string, b: string, width: number): number {
  const [x, y] = [elementsOf(a, width), elementsOf(b, width)];
  const at = x.findIndex((code, index) => code !== y[index]);
  return at < 0 || at >= y.length ? x.length - y.length : x[at] - y[at];
}

export function stringComparison(cx: Context, relation: tree.Relation, left: Value, right: Value): Value {
  const [a, b] = [textOf(left), textOf(right)];
  if (a && b) {
    const width = a.page === b.page ? Math.max(widthOf(a), widthOf(b)) : 2;
    return truth(related(relation, orderOfTexts(encoded(cx, a, width), encoded(cx, b, width), width), 0));
  }
  const type = commonString(cx, [left, right], false);
  if (cx.hasCodePages && type && isNarrowString(type) && (a ?? b)?.text !== "") {
    const [first, second] = [left, right].map((value) => pagedOperand(cx, value, type));
    return computed(tree.PagedCompare(relation, first, second, builtin.Boolean), Bool);
  }
  const operand = (value: Value): tree.Expr => {
    if (!type) return exprOf(cx, asShort(cx, value));
    return value.type.kind === "string" && value.type.element === type.element
      ? exprOf(cx, value)
      : coerce(cx, value, type);
  };
  return computed(
    (type ? tree.StringCompare : tree.ShortCompare)(relation, operand(left), operand(right), builtin.Boolean),
    Bool,
  );
}
