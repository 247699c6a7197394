/** What declarations and case labels ask of expressions: values that are known when the program is compiled. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { isConstant, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { type Class, isOrdinal, type OrdinalType, type Type } from "../../../shared/types/types.ts";
import type { Whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { guidValue } from "../conversions/guids.ts";
import { naturalSet } from "../operations/sets.ts";
import { isGuid } from "../rules/conversions.ts";
import { evaluate, meaningOf } from "./expression.ts";

export { overlaidPart } from "./overlays.ts";

/** A value, folded as far as it can be. It need not turn out constant. */
export const foldedValue = (cx: Context, node: syntax.Expr, wantsRoutine = false): Value =>
  cx.withFlag("inConstant", () => evaluate(cx, node, wantsRoutine));

export function constantOf(cx: Context, node: syntax.Expr): Value {
  const value = foldedValue(cx, node);
  return isConstant(value) ? value : notConstant(value.span);
}

/** The interface that an expression names, if it is only such a name. */
export function interfaceNamed(cx: Context, node: syntax.Expr): Class | null {
  if (node.kind !== "Name" && node.kind !== "Select") return null;
  const meaning = cx.withFlag("inConstant", () => meaningOf(cx, node));
  return meaning.kind === "type" && meaning.type.kind === "interface" ? meaning.type.of : null;
}

/** What `const Name = ...` may stand for, which includes an interface's GUID. There, `[...]` can only be a set. */
export function namedConstant(cx: Context, node: syntax.Expr): Value {
  // Only here may an interface without a GUID stand for one, which is all zeros.
  const named = interfaceNamed(cx, node);
  if (named && !named.guid) return guidValue(cx, "\0".repeat(16));
  const value = foldedValue(cx, node);
  if (value.kind === "list") convert(cx, value, naturalSet(cx, value));
  const isIdentity = value.kind === "variable" && value.place.kind === "Constant" && isGuid(value.type);
  return isIdentity || isConstant(value) ? value : notConstant(value.span);
}

/** A parameter's default value stays unconverted, as an argument is. */
export function defaultValue(cx: Context, node: syntax.Expr, type: Type): Value {
  const value = foldedValue(cx, node, type.kind === "routine");
  if (!isConstant(value) && value.kind !== "routine") notConstant(value.span);
  cx.at(node.span, () => convert(cx, value, type));
  return value;
}

export function ordinalConstant(cx: Context, node: syntax.Expr): { readonly value: Whole; readonly type: OrdinalType } {
  const constant = constantOf(cx, node);
  if (constant.kind === "ordinal" && isOrdinal(constant.type)) return { value: constant.value, type: constant.type };
  return fail(
    "type-mismatch",
    `an integer, character or enumeration constant is needed here, not ${constant.type.name}`,
    node.span,
  );
}

export const integerConstant = (cx: Context, node: syntax.Expr): number => Number(ordinalConstant(cx, node).value);

function isStaticPlace(place: tree.Place): boolean {
  if (place.kind === "Field") return isStaticPlace(place.record);
  if (place.kind === "PropertyField") return isStaticPlace(place.owner);
  if (place.kind === "Index") return place.index.kind === "Int" && isStaticPlace(place.array);
  return place.kind === "Global" || place.kind === "Constant";
}

/** A constant, or an address that the linker knows. */
export function staticValue(cx: Context, node: syntax.Expr, type: Type): tree.Expr {
  const value = foldedValue(cx, node, type.kind === "routine");
  const expr = cx.at(node.span, () => cx.withFlag("inConstant", () => coerce(cx, value, type)));
  const isStatic =
    expr.kind === "RoutineAddress" ||
    (expr.kind === "MakeClosure" && expr.up === null) ||
    (expr.kind === "AddressOf" && isStaticPlace(expr.place)) ||
    (expr.kind === "Convert" && expr.value.kind === "Text");
  return isStatic || isConstant(value) ? expr : notConstant(value.span);
}

function notConstant(span: number): never {
  return fail(
    "not-constant",
    "this must be known when the program is compiled; use literals and untyped constants",
    span,
  );
}
