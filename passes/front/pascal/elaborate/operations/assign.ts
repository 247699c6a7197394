/** Storing a value in a variable. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { textOf, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { charactersOf } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { coerce } from "../conversions/convert.ts";

export function assign(cx: Context, target: Variable, value: Value): tree.Stmt {
  const { type } = target;
  const characters = type.kind !== "pointer" && charactersOf(type);
  const isText = value.type.kind === "short" || value.type.kind === "string" || value.type.kind === "char";
  if (characters && (type.kind === "open" ? isText || textOf(value) : isText && !textOf(value))) {
    return performSystem(cx, characters.size === 1 ? "CharsFromAnsi" : "CharsFromUnicode", [target, value]);
  }
  if (type.kind === "open")
    fail("type-mismatch", "an open array cannot be assigned as a whole; copy its elements in a loop");
  if (type.kind === "void") fail("type-mismatch", "this has no type, so it cannot be assigned; use a typecast or Move");
  return tree.Assign(coerce(cx, value, type), target.place);
}
