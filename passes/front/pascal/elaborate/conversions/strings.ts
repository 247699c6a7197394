/** Between the kinds of text: literals, characters, ShortStrings, managed strings, PChars and character arrays. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import { littleEndian } from "../../../../../languages/facts/numbers.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { transcode } from "../../../../../languages/tree/meaning/text/encodings.ts";
import { exprOf, resize, tagOf } from "../../../shared/building/nodes.ts";
import {
  computed,
  type TextConstant,
  text,
  textOf,
  truth,
  type Value,
  variable,
} from "../../../shared/constants/values.ts";
import { Char, charOf, ShortString, shortString } from "../../../shared/types/standard.ts";
import {
  type ArrayType,
  charactersOf,
  type PointerType,
  type ShortStringType,
  type StringType,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callSystem } from "./calls.ts";

/** A constant's text in elements of some width: what converting a variable would give. */
export function encoded({ text, type, widened }: TextConstant, width: number): string {
  const from = type.element.size;
  if (from > 1 === width > 1) return text;
  if (width > 1 && widened !== undefined) return widened;
  const elements = transcode(elementsOf(text, from), from, width);
  return elements.map((code) => String.fromCodePoint(code)).join("");
}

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
  if (constant) return text(encoded(constant, to.element.size), to);
  const from = value.type;
  if (from.kind === "char" && from.size <= to.element.size) {
    return computed(tree.Concat([resize(cx, value, to.element)], tagOf(cx, to), cx.id(to)), to);
  }
  const source = asManaged(cx, value);
  const expr = exprOf(cx, source);
  const alike = source.type.kind === "string" && source.type.element === to.element && source.type.utf8 === to.utf8;
  return computed(alike ? expr : tree.Transcode(expr, tagOf(cx, to), cx.id(to)), to);
}

/** Some text as a ShortString of whatever capacity is handiest. */
export function asShort(cx: Context, value: Value): Value {
  if (value.type.kind === "short") return value;
  const constant = textOf(value);
  if (constant) return text(encoded(constant, 1).slice(0, 255), ShortString);
  if (value.type.kind === "char" && value.type.size === 1) {
    return computed(tree.ShortFit(exprOf(cx, value), cx.id(oneCharacter)), oneCharacter);
  }
  return callSystem(cx, "ShortFromAnsi", [toManagedString(cx, value, cx.words.AnsiString)]);
}

const oneCharacter = shortString(1);

export function toShortString(cx: Context, value: Value, to: ShortStringType): Value {
  const constant = textOf(value);
  if (constant) return text(encoded(constant, 1).slice(0, to.size - 1), to);
  const source = value.type.kind === "char" && value.type.size === 1 ? value : asShort(cx, value);
  const fits = source.type.kind === "short" && source.type.size === to.size;
  return fits ? source : computed(tree.ShortFit(exprOf(cx, source), cx.id(to)), to);
}

export function toCharacterPointer(cx: Context, constant: TextConstant, to: PointerType): Value {
  const element = charOf(to.target.size);
  const id = cx.id(to);
  if (constant.text === "") return computed(tree.AddressOf(tree.Constant("", cx.id(element)), id), to);
  return computed(tree.Convert(exprOf(cx, toManagedString(cx, constant, cx.words.stringOf(element))), id), to);
}

export const codesOf = (constant: TextConstant, width: number): number[] => elementsOf(encoded(constant, width), width);

/** Cut, or padded with zeros. */
export function toCharacterArray(cx: Context, constant: TextConstant, to: ArrayType): Value {
  const width = to.element.size;
  const bytes = codesOf(constant, width).map((code) => littleEndian(code, width));
  return variable(tree.Constant(bytes.join("").slice(0, to.size), cx.id(to)), to, "it is a constant");
}
