/** What a narrow string type says about the code page of its values. */

import { pages, singleBytePages } from "../../../../../languages/facts/code-pages.ts";
import type { StringType, Type } from "../../../shared/types/types.ts";

export const isNarrowString = (type: Type): type is StringType & { readonly element: { readonly size: 1 } } =>
  type.kind === "string" && type.element.size === 1;

/** The page that text is put in when it is converted to the type. */
export const declaredPage = ({ raw, utf8, page }: StringType): number =>
  raw ? pages.none : utf8 ? pages.utf8 : (page ?? pages.system);

export const isSingleBytePage = (page: number): boolean => singleBytePages.includes(page);

/** A program that uses one of System's names here can set a page, or see one. In lower case. */
export const codePageNames: ReadonlySet<string> = new Set([
  "setcodepage",
  "stringcodepage",
  "defaultsystemcodepage",
  "setmultibyteconversioncodepage",
  "settextcodepage",
]);
