/**
 * Management operators run only for the main thread's threadvars, as in fpc. A Variant of zeros needs no Initialize,
 * so the other threads can still clear theirs when they end.
 */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { definitionOf, Frame } from "../../../shared/building/frame.ts";
import { computed } from "../../../shared/constants/values.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context, StaticVariable } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { isVariant } from "../rules/variants.ts";

function operatesOnlyVariants(cx: Context, type: Type): boolean {
  if (isVariant(type) || !cx.hasOperators(type)) return true;
  if (type.kind === "array") return operatesOnlyVariants(cx, type.element);
  if (type.kind !== "record" || type.operators) return false;
  return [...type.fields.values()].every((field) => operatesOnlyVariants(cx, field.type));
}

/** The statement that tells the runtime how to clear the Variants among these variables, if there are any. */
export function clearThreadVariants(cx: Context, globals: readonly StaticVariable[]): tree.Stmt[] {
  const clearing = globals
    .filter(({ starts, type }) => starts === "in each thread" && operatesOnlyVariants(cx, type))
    .map(({ symbol, type }) => tree.Finalize(tree.ThreadGlobal(symbol, cx.id(type))));
  if (clearing.length === 0) return [];
  const frame = new Frame("program.clearThreadVariants", null);
  cx.addRoutine(frame, definitionOf(frame, "allowed", [], clearing, origin.span));
  const address = computed(tree.RoutineAddress(frame.symbol, builtin.Pointer), cx.words.Pointer);
  return [performSystem(cx, "ClearVariantsWith", [address])];
}
