/** Between the kinds of text: literals, characters, ShortStrings, managed strings, PChars and character arrays. */

import { pages } from "../../../../../languages/facts/code-pages.ts";
import { littleEndian } from "../../../../../languages/facts/numbers.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, resize, tagOf, viewAs } from "../../../shared/building/nodes.ts";
import {
  computed,
  integer,
  type TextConstant,
  text,
  textOf,
  truth,
  type Value,
  type Variable,
  variable,
} from "../../../shared/constants/values.ts";
import { Char, charOf, ShortString, shortString } from "../../../shared/types/standard.ts";
import {
  type ArrayType,
  type CharType,
  charactersOf,
  type PointerType,
  type ShortStringType,
  type StringType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";
import { callSystem } from "./calls.ts";
import { toCharacter } from "./scalars.ts";
import { codesOf, encoded, isBeyondAscii, stringConstant } from "./text-constants.ts";

/** The managed string that is nearest to some text. */
export function asManaged(cx: Context, value: Value): Value {
  const { type } = value;
  if (type.kind === "string") return value;
  if (type.kind === "short" && value.kind !== "text") return callSystem(cx, "AnsiFromShort", [value]);
  const characters = charactersOf(type);
  if (!characters) {
    const element = type.kind === "char" ? type : value.kind === "text" ? value.type.element : Char;
    return toManagedString(cx, value, cx.words.stringOf(element));
  }
  const wide = characters.size === 2;
  if (type.kind === "pointer") return callSystem(cx, wide ? "UnicodeFromPWideChar" : "AnsiFromPChar", [value]);
  const stopsAtZero = type.kind !== "array" || type.index.low === 0;
  return callSystem(cx, wide ? "UnicodeFromChars" : "AnsiFromChars", [value, truth(stopsAtZero)]);
}

export function toManagedString(cx: Context, value: Value, to: StringType): Value {
  const constant = textOf(value);
  if (constant) {
    const awaitsSystemPage = cx.hasCodePages && !cx.sourcePage && isNarrowString(to) && !to.utf8 && !to.page;
    if (!awaitsSystemPage || !isBeyondAscii(constant) || cx.inConstant) return stringConstant(cx, constant, to);
  }
  const from = value.type;
  const isElement = from.kind === "char" && from.size <= to.element.size;
  const source = isElement
    ? computed(tree.Concat([asElement(cx, value, to.element)], tagOf(cx, to), cx.id(to)), to)
    : asManaged(cx, value);
  if (!cx.hasCodePages || !isNarrowString(source.type)) return recoded(cx, source, to);
  // The bytes of a Char, a ShortString or a PChar have no page, and so take the one that is wanted.
  if (from.kind === "string" || !isNarrowString(to)) return recoded(cx, source, to);
  if (to.utf8) return transcoded(cx, source, to);
  return computed(exprOf(cx, callSystem(cx, "Labelled", [source, integer(declaredPage(to))])), to);
}

/** A character as an element of a string that is at least as wide. */
export const asElement = (cx: Context, value: Value, element: CharType): tree.Expr =>
  cx.hasCodePages && element.size === 2 ? exprOf(cx, toCharacter(cx, value, element)) : resize(cx, value, element);

const haveOneTag = (from: Type, to: StringType): boolean =>
  from.kind === "string" && from.element === to.element && from.utf8 === to.utf8;

/** A managed string as another type, with every narrow string taken as UTF-8. */
function transcoded(cx: Context, source: Value, to: StringType): Value {
  const expr = exprOf(cx, source);
  return computed(haveOneTag(source.type, to) ? expr : tree.Transcode(expr, tagOf(cx, to), cx.id(to)), to);
}

/** The same, by code pages if there are any. As in fpc, only between two types that name different ones do bytes change. */
function recoded(cx: Context, source: Value, to: StringType): Value {
  const from = source.type;
  if (!cx.hasCodePages || (!isNarrowString(from) && !isNarrowString(to))) return transcoded(cx, source, to);
  // An AnsiString counts as a type of the source file's page.
  const pageOf = (type: StringType): number => declaredPage(type) || cx.sourcePage;
  const keepsPage = isNarrowString(from) && isNarrowString(to) && (from.raw || to.raw || pageOf(from) === pageOf(to));
  if (keepsPage && haveOneTag(from, to)) return computed(exprOf(cx, source), to);
  return computed(tree.Recode(exprOf(cx, source), keepsPage ? pages.none : declaredPage(to), cx.id(to)), to);
}

/** A narrow string variable as the runtime takes it, whatever its page. */
export const asRawVariable = (cx: Context, target: Variable): Variable =>
  viewAs(cx, target, { ...cx.words.AnsiString, raw: true });

/** Some text as a ShortString of whatever capacity is handiest. */
export function asShort(cx: Context, value: Value): Value {
  if (value.type.kind === "short") return value;
  const constant = textOf(value);
  if (constant) return text(encoded(cx, constant, 1).slice(0, 255), ShortString);
  if (value.type.kind === "char" && value.type.size === 1) {
    return computed(tree.ShortFit(exprOf(cx, value), cx.id(oneCharacter)), oneCharacter);
  }
  return callSystem(cx, "ShortFromAnsi", [value]);
}

const oneCharacter = shortString(1);

export function toShortString(cx: Context, value: Value, to: ShortStringType): Value {
  const constant = textOf(value);
  if (constant) return text(encoded(cx, constant, 1).slice(0, to.size - 1), to);
  const source = value.type.kind === "char" && value.type.size === 1 ? value : asShort(cx, value);
  const fits = source.type.kind === "short" && source.type.size === to.size;
  return fits ? source : computed(tree.ShortFit(exprOf(cx, source), cx.id(to)), to);
}

export function toCharacterPointer(cx: Context, constant: TextConstant, to: PointerType): Value {
  const element = charOf(to.target.size);
  const id = cx.id(to);
  if (constant.text === "") return computed(tree.AddressOf(tree.Constant("", cx.id(element)), id), to);
  return computed(
    tree.Convert(exprOf(cx, text(encoded(cx, constant, element.size), cx.words.stringOf(element))), id),
    to,
  );
}

/** Cut, or padded with zeros. */
export function toCharacterArray(cx: Context, constant: TextConstant, to: ArrayType): Value {
  const width = to.element.size;
  const bytes = codesOf(cx, constant, width).map((code) => littleEndian(code, width));
  return variable(tree.Constant(bytes.join("").slice(0, to.size), cx.id(to)), to, "it is a constant");
}
