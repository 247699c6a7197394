/** What a narrow string type says about the code page of its values. */

import { pages, singleBytePages } from "../../../../../languages/facts/code-pages.ts";
import type { Parameter, StringType, Type } from "../../../shared/types/types.ts";
import type { Routine } from "../symbols/routines.ts";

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

/** These work byte by byte, in any page. */
const byteWise: ReadonlySet<string> = new Set([
  "Trim",
  "TrimLeft",
  "TrimRight",
  "UpCase",
  "UpperCase",
  "LowerCase",
  "ReverseString",
  "AnsiReverseString",
]);

/**
 * Whether an argument of the library must be put in the system's page, since the library joins strings as bytes. Not
 * where a number may count those bytes, unless it is a file's name.
 */
export function needsSystemPage({ name, signature }: Routine, parameter: Parameter): boolean {
  const { type, passing } = parameter;
  if (!isNarrowString(type) || declaredPage(type) !== pages.system || passing === "var" || passing === "out")
    return false;
  const hasNumbers = [signature.result, ...signature.parameters.map(({ type }) => type)].some(
    ({ kind }) => kind === "integer",
  );
  return hasNumbers ? ["Name", "Path"].includes(parameter.name) : !byteWise.has(name);
}
