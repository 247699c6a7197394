/** What to tell someone whose value does not fit. */

import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { isNumber, isString, type Type } from "../../../shared/types/types.ts";
import { isNested } from "../symbols/routines.ts";

export function adviceFor(value: Value, to: Type): string {
  const from = value.type;
  const isCodePoint = (type: Type): boolean => type.kind === "char" && type.size === 4;
  if (from.kind === "real" && to.kind === "integer") return "; use Round or Trunc, or divide with div";
  if (isCodePoint(from))
    return `; a UChar is a code point, so use ${to.kind === "integer" ? "UOrd" : "Chr8 or a UString"}`;
  if (isCodePoint(to)) return "; a UChar is a code point, so use UChr or a U literal";
  if (to.kind === "integer" && ["char", "enum", "boolean"].includes(from.kind)) return "; use Ord";
  if (from.kind === "integer" && to.kind === "char") return "; use Chr";
  if (isNumber(from) && isString(to)) return "; use Str to format a number";
  if (isString(from) && isNumber(to)) return "; use Val to parse a number";
  if (isString(from) && to.kind === "char") return "; take one character with an index, such as s[1]";
  if (from.kind === "array" && to.kind === "dynamic") return "; use SetLength, and copy the elements";
  if (from.kind === "array" && to.kind === "array") return "; declare both with the same named type";
  if (from.kind === "pointer" && to.kind === "pointer") return "; they point to different types, so use a typecast";
  if (value.kind === "routine" && to.kind === "routine") {
    const needsFrame = !to.nested && isNested(value.overloads[0]);
    return needsFrame
      ? "; a nested routine needs a type that `is nested`"
      : "; the parameters, result and calling convention must match";
  }
  return to.kind === "routine" ? "; a routine is a value with @ before its name" : "";
}

export function mismatch(value: Value, to: Type): never {
  return fail("type-mismatch", `cannot assign ${value.type.name} to ${to.name}${adviceFor(value, to)}`, value.span);
}
