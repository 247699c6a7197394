/** Constant text in another width or code page: what converting a variable would give. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import { pages } from "../../../../../languages/facts/code-pages.ts";
import { bytesOfUnits, unitsOfBytes } from "../../../../../languages/tree/meaning/text/code-pages.ts";
import { textOf, transcode } from "../../../../../languages/tree/meaning/text/encodings.ts";
import { type TextConstant, text } from "../../../shared/constants/values.ts";
import type { StringType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { declaredPage } from "../rules/code-pages.ts";

/** The page of narrow bytes that were given none is the source file's. */
const pageOf = (cx: Context, { page }: TextConstant): number => page ?? cx.sourcePage;

const isUtf8 = (page: number): boolean => page === pages.system || page === pages.utf8;

const decoded = (bytes: string, page: number): string => textOf(unitsOfBytes(elementsOf(bytes, 1), page));

const encodedIn = (units: string, page: number): string => textOf(bytesOfUnits(elementsOf(units, 2), page));

/** The text in elements of some width. */
export function encoded(cx: Context, constant: TextConstant, width: number): string {
  const { text, type, widened } = constant;
  const [from, page] = [type.element.size, pageOf(cx, constant)];
  if (from > 1 === width > 1) return text;
  if (!isUtf8(page)) return width > 1 ? decoded(text, page) : encodedIn(text, page);
  if (width > 1 && widened !== undefined) return widened;
  const elements = transcode(elementsOf(text, from), from, width);
  return elements.map((code) => String.fromCodePoint(code)).join("");
}

export const codesOf = (cx: Context, constant: TextConstant, width: number): number[] =>
  elementsOf(encoded(cx, constant, width), width);

/** As in fpc, bytes whose own page is not known are taken to be in the one that is wanted. */
export function bytesInPage(cx: Context, constant: TextConstant, page: number): string {
  const own = pageOf(cx, constant);
  if (constant.type.element.size > 1) return encodedIn(constant.text, page);
  return own === pages.system || own === page ? constant.text : encodedIn(decoded(constant.text, own), page);
}

export function stringConstant(cx: Context, constant: TextConstant, to: StringType): TextConstant {
  if (!cx.hasCodePages || to.element.size > 1) return text(encoded(cx, constant, to.element.size), to);
  const page = declaredPage(to);
  if (page !== pages.system && page !== pages.none) return { ...text(bytesInPage(cx, constant, page), to), page };
  const own = to.raw ? pageOf(cx, constant) : cx.sourcePage;
  // Wide text becomes UTF-8, which the system's page need not be when the program runs.
  const actual = own || (isBeyondAscii(constant) || constant.page ? pages.utf8 : pages.system);
  return actual ? { ...text(bytesInPage(cx, constant, actual), to), page: actual } : text(encoded(cx, constant, 1), to);
}

/** Whether it is wide text whose bytes depend on the page. */
export const isBeyondAscii = ({ text, type }: TextConstant): boolean =>
  type.element.size > 1 && /[^\0-\x7f]/.test(text);
