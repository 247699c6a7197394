/** Where fpc asks more of two types than `sameType`, which ignores the bounds of subranges and the names of arrays. */

import { isBorlandMode } from "../../../../../languages/pascal/modes.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import type { Type } from "../../../shared/types/types.ts";
import { isArray, isOrdinal } from "../../../shared/types/types.ts";
import type { Dialect } from "./ranks.ts";

export const isBitpacked = (type: Type): boolean => type.kind === "array" && type.isBitpacked === true;

/** For types that are otherwise the same. `seen` holds the types further up, since one may lead back to itself. */
export function sameBounds(a: Type, b: Type, seen: readonly Type[] = []): boolean {
  if (a === b || seen.includes(a)) return true;
  if (isOrdinal(a) && isOrdinal(b))
    return a.kind === "char" || a.kind === "boolean" || (a.low === b.low && a.high === b.high);
  if (a.kind === "pointer" && b.kind === "pointer") return sameBounds(a.target, b.target, [...seen, a]);
  if (a.kind === "array" && b.kind === "array" && !sameFamily(a.index, b.index)) return false;
  if (isBitpacked(a) !== isBitpacked(b)) return false;
  if (a.kind === "set" && b.kind === "set") return sameBounds(a.element, b.element);
  return !isArray(a) || !isArray(b) || sameBounds(a.element, b.element, [...seen, a]);
}

/** In modes delphi and tp, each definition of a static array makes a type of its own. */
export function differInName({ switches: { mode } }: Dialect, a: Type, b: Type): boolean {
  return isBorlandMode(mode) && a.kind === "array" && b.kind === "array" && a !== b;
}

/** Whether a type is an enumeration with gaps, which only mode delphi steps through or indexes by. */
export const hasGaps = ({ switches }: Dialect, type: Type): boolean =>
  type.kind === "enum" && type.isSparse === true && switches.mode !== "delphi";
