/** An intrinsic is a routine that no heading could describe. It gets its arguments as they were written. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { writable } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { meaningOf, settle, uncalled, valueAt } from "../expressions/expression.ts";
import type { TypeName } from "../symbols/entities.ts";

export interface Intrinsic {
  readonly kind: "intrinsic";
  readonly name: string;
  /** The least and greatest number of arguments. */
  readonly arity: readonly [number, number];
  run(cx: Context, args: readonly syntax.Expr[]): Value | tree.Stmt;
}

export function intrinsic(name: string, least: number, most: number, run: Intrinsic["run"]): Intrinsic {
  return { kind: "intrinsic", name, arity: [least, most], run };
}

export const argument = (cx: Context, node: syntax.Expr): Value => valueAt(cx, node, origin.span);

/** An intrinsic of one value. `run` gives null for a type that it does not take, which `wanted` describes. */
export function ofValue(name: string, wanted: string, run: (cx: Context, value: Value) => Value | null): Intrinsic {
  return intrinsic(name, 1, 1, (cx, [node]) => {
    const value = argument(cx, node);
    return run(cx, value) ?? wrongType(name, wanted, value);
  });
}

export function wrongType(name: string, wanted: string, { type, span }: { type: Type; span?: number }): never {
  return fail("type-mismatch", `${name} takes ${wanted}, not ${type.name}`, span);
}

export const int64Argument = (cx: Context, node: syntax.Expr): tree.Expr => coerce(cx, argument(cx, node), Int64);

/** A variable that the intrinsic changes. A function's own name is its result here, in every mode. */
export function variableArgument(cx: Context, name: string, node: syntax.Expr): Variable {
  const span = origin.span;
  cx.inOperand = false;
  const value = uncalled(cx, node);
  cx.inOperand = true;
  origin.span = span;
  return writable(value, `pass this to ${name}, which changes it`);
}

export function typeOrValue(cx: Context, node: syntax.Expr): TypeName | Value {
  const span = origin.span;
  const meaning = meaningOf(cx, node);
  const result = meaning.kind === "type" ? meaning : settle(cx, meaning, node.span, meaning.kind === "variable");
  origin.span = span;
  return result;
}
