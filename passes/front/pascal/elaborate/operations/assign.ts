/** Storing a value in a variable. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { temporary } from "../../../shared/building/nodes.ts";
import { textOf, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Extended } from "../../../shared/types/standard.ts";
import { charactersOf } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { coerce } from "../conversions/convert.ts";
import { declaredPage, isNarrowString } from "../rules/code-pages.ts";

export function assign(cx: Context, target: Variable, value: Value): tree.Stmt {
  const { type } = target;
  if (target.bits) return tree.AssignBits(coerce(cx, value, type), target.bits);
  const characters = type.kind !== "pointer" && charactersOf(type);
  const { kind } = value.type;
  const isText =
    kind === "short" || kind === "string" || kind === "char" || (kind === "pointer" && !!charactersOf(value.type));
  if (characters && (type.kind === "open" ? isText || textOf(value) : isText && !textOf(value))) {
    return performSystem(cx, characters.size === 1 ? "CharsFromAnsi" : "CharsFromUnicode", [target, value]);
  }
  if (type.kind === "open")
    fail("type-mismatch", "an open array cannot be assigned as a whole; copy its elements in a loop");

  if (type.kind === "void") fail("type-mismatch", "this has no type, so it cannot be assigned; use a typecast or Move");
  // The parts of a sum go straight to the variable's page, and so lose nothing to the system's.
  if (value.kind === "computed" && value.expr.kind === "PagedConcat" && isNarrowString(type))
    return tree.Assign(tree.PagedConcat(value.expr.parts, declaredPage(type), cx.id(type)), target.place);
  return tree.Assign(coerce(cx, value, type), target.place);
}

/** Whether Read and Val can store in the variable itself. */
export const isFilledInPlace = ({ type, bits }: Variable): boolean => !bits && (type.kind !== "real" || !type.storage);

/** A statement that stores in a variable, through a temporary if it must. */
export function filling(cx: Context, target: Variable, fill: (place: tree.Place) => tree.Stmt): tree.Stmt {
  if (isFilledInPlace(target)) return fill(target.place);
  const item = temporary(cx, "item", target.bits ? target.type : Extended);
  return tree.Block([fill(item.place), assign(cx, target, item)]);
}
