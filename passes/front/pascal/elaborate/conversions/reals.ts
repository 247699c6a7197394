/**
 * Conversions to reals. Currency, Comp and CExtended are stored in ways of their own, but an expression holds them as
 * the x87 does: in an Extended, which is not rounded between one operation and the next.
 */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { fromInteger } from "../../../../../languages/reals/extended.ts";
import { exprOf, materialize, viewAs } from "../../../shared/building/nodes.ts";
import { computed, real, realOf, type Value } from "../../../shared/constants/values.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { Extended } from "../../../shared/types/standard.ts";
import { isCurrency, type RealType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";

export const realFunction = (cx: Context): typeof tree.RealFunction | typeof tree.Unary =>
  cx.checksReals ? tree.RealFunction : tree.Unary;

/** The type of the nodes that compute a value of this type. */
export const workingType = (type: RealType): RealType => (type.storage ? Extended : type);

/** The value that a node of the working type computes. */
export function fromWorking(cx: Context, expr: tree.Expr, type: RealType): Value {
  if (!type.storage) return computed(expr, type);
  if (type.storage === "padded") return computed(tree.RecordValue([tree.Cell(0, expr)], cx.id(type)), type);
  return computed(realFunction(cx)("round", expr, cx.id(type)), type);
}

/** A real as a node of its working type. It undoes `fromWorking`, so that only what is stored gets rounded. */
export function toWorking(cx: Context, value: Value): tree.Expr {
  const [{ type }, expr] = [value, exprOf(cx, value)];
  if (type.kind !== "real" || !type.storage) return expr;
  if (expr.kind === "RecordValue") return expr.cells[0].value;
  if (type.storage === "padded") return exprOf(cx, viewAs(cx, materialize(cx, value), Extended));
  if (expr.kind === "Int") return exprOf(cx, real(fromInteger(BigInt(expr.value)), Extended));
  return expr.kind === "RealFunction" || expr.kind === "Unary" ? expr.value : tree.Convert(expr, cx.id(Extended));
}

/** A Currency, Comp or CExtended as an Extended. Any other value stays as it is. */
export function asPlainReal(cx: Context, value: Value): Value {
  const { type } = value;
  if (type.kind !== "real" || !type.storage) return value;
  if (value.kind === "real") return real(value.value, Extended);
  const expr = toWorking(cx, value);
  return computed(isCurrency(type) ? tree.FromCurrency(expr, expr.type) : expr, Extended);
}

export function toReal(cx: Context, given: Value, to: RealType): Value {
  const constant = realOf(given);
  if (constant !== null) return real(constant, to);
  if (given.type.kind === "real" && sameType(given.type, to)) return computed(exprOf(cx, given), to);
  const value = asPlainReal(cx, given);
  const from = value.type;
  if (to.storage) {
    const expr = exprOf(cx, isCurrency(to) && from.kind === "real" ? value : toReal(cx, value, Extended));
    return fromWorking(cx, isCurrency(to) ? tree.ToCurrency(expr, cx.id(Extended)) : expr, to);
  }
  const expr = exprOf(cx, value);
  if (sameType(from, to)) return computed(expr, to);
  const mayOverflow = from.kind === "real" && from.size > to.size && cx.checksReals;
  return computed((mayOverflow ? tree.Narrow : tree.Convert)(expr, cx.id(to)), to);
}
