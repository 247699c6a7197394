/** An intrinsic is a routine that no heading could describe. It says how its arguments are read, and gets their values. */

import type * as tree from "../../../../../languages/generated/Typed.ts";
import { writable } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Field, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import type { TypeName } from "../symbols/entities.ts";

/** In a `variable`, a function's own name is its result in every mode. A `result` is read as if assigned to Result. */
export type ArgumentMode = "value" | "variable" | "result";

/** `value:width:decimals`. */
export interface Formatted {
  readonly value: Value;
  readonly width: Value | null;
  readonly decimals: Value | null;
  readonly span: number;
}

/** The field of a type is measured as its own type, unless it is bitpacked. */
export type Subject = (TypeName & Pick<Field, "bits">) | Value;

type Run<Given> = (cx: Context, given: Given) => Value | tree.Stmt;

export type Intrinsic = {
  readonly name: string;
  /** The least and greatest number of arguments. */
  readonly arity: readonly [number, number];
} /** The last of the modes serves for all further arguments. */ & (
  | { readonly takes: "values"; readonly modes: readonly ArgumentMode[]; readonly run: Run<readonly Value[]> }
  | { readonly takes: "formatted"; readonly modes: readonly ArgumentMode[]; readonly run: Run<readonly Formatted[]> }
  /** One type or value. What is `measured` may also be the field of a type, as in `SizeOf(TPoint.X)`. */
  | { readonly takes: "subject" | "measured"; readonly run: Run<Subject> }
);

export function intrinsic(
  name: string,
  arity: Intrinsic["arity"],
  modes: readonly ArgumentMode[],
  run: Run<readonly Value[]>,
): Intrinsic {
  return { name, arity, takes: "values", modes, run };
}

export function ofFormatted(
  name: string,
  arity: Intrinsic["arity"],
  modes: readonly ArgumentMode[],
  run: Run<readonly Formatted[]>,
): Intrinsic {
  return { name, arity, takes: "formatted", modes, run };
}

export const ofSubject = (name: string, takes: "subject" | "measured", run: Run<Subject>): Intrinsic => ({
  name,
  arity: [1, 1],
  takes,
  run,
});

/** An intrinsic of one value. `run` gives null for a type that it does not take, which `wanted` describes. */
export function ofValue(name: string, wanted: string, run: (cx: Context, value: Value) => Value | null): Intrinsic {
  return intrinsic(name, [1, 1], ["value"], (cx, [value]) => run(cx, value) ?? wrongType(name, wanted, value));
}

export function wrongType(name: string, wanted: string, { type, span }: { type: Type; span?: number }): never {
  return fail("type-mismatch", `${name} takes ${wanted}, not ${type.name}`, span);
}

/** An argument that the intrinsic changes. */
export const changedBy = (name: string, value: Value): Variable =>
  writable(value, `pass this to ${name}, which changes it`);
