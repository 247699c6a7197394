/** In a program that has code pages, managed strings go to and from a text file in the file's page. */

import { pages } from "../../../../../languages/facts/code-pages.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { temporary } from "../../../shared/building/nodes.ts";
import { integer, type Value, type Variable } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";
import { callSystem, performSystem } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { assign } from "../operations/assign.ts";
import { elementOfText } from "../operations/strings.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";
import type { Formatted } from "./intrinsic.ts";

/** Chars, ShortStrings, PChars and narrow literals have no page, and go as they are. */
export const obeysTextPage = (cx: Context, value: Value): boolean =>
  cx.hasCodePages && (value.type.kind === "string" || (elementOfText(value)?.size ?? 0) > 1);

export function inPageOfFile(cx: Context, file: Variable, item: Formatted): Formatted {
  const { value, width } = item;
  if (!obeysTextPage(cx, value)) return item;
  return { ...item, value: callSystem(cx, "ForText", [file, value, width ?? integer(0)]), width: null };
}

export function readInPage(
  cx: Context,
  file: Variable,
  target: Variable,
  read: (place: tree.Place) => tree.Stmt,
): tree.Stmt {
  if (target.type.kind === "char") return assign(cx, target, callSystem(cx, "WideCharFromText", [file]));
  const bytes = temporary(cx, "bytes", cx.words.AnsiString);
  const page = isNarrowString(target.type) ? declaredPage(target.type) : pages.utf8;
  const text = callSystem(cx, "FromText", [file, bytes, integer(page)]);
  return tree.Block([read(bytes.place), assign(cx, target, text)]);
}

/** Opens a file on a copy of some text, since a variable that is read may be the text itself. */
export function openOnString(cx: Context, file: Variable, source: Value): tree.Stmt[] {
  const { AnsiString, UTF8String } = cx.words;
  const isPaged = obeysTextPage(cx, source);
  const text = temporary(cx, "text", isPaged ? { ...AnsiString, raw: true } : AnsiString);
  const narrow = isPaged && !isNarrowString(source.type) ? convert(cx, source, UTF8String) : source;
  const open = [assign(cx, text, narrow), performSystem(cx, "OpenOnString", [file, text])];
  if (!isPaged) return open;
  return [...open, performSystem(cx, "SetTextCodePage", [file, callSystem(cx, "StringCodePage", [text])])];
}
