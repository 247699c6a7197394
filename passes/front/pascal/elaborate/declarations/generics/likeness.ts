/**
 * `TList<TBytes>` and `TList<TArray<Byte>>` are two specialisations, with their own class variables. But their arguments
 * differ only in name, so fpc lets the values of one stand for those of the other.
 */

import { isOrdinal, type Type } from "../../../../shared/types/types.ts";

/** A text that such arguments share. `numberOf` tells all other types apart. */
export function likenessOf(type: Type, numberOf: (part: object) => number): string {
  if (isOrdinal(type) && type.kind !== "enum") return `${type.kind} ${type.size} ${type.low} ${type.high}`;
  if (type.kind === "real") return `real ${type.size} ${type.precision} ${type.storage}`;
  if (type.kind === "string") return `string ${type.element.size} ${type.utf8} ${type.page} ${type.raw}`;
  if (type.kind === "short") return `short ${type.size}`;
  if (type.kind === "dynamic") return `array of ${likenessOf(type.element, numberOf)}`;
  return `${numberOf(type.likeness ?? type)}`;
}
