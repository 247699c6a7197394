/** Calls of plain routines. They are in this layer because a conversion may be a call, and a call converts its arguments. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { Extended } from "../../../shared/types/standard.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { fromSystem } from "../names/lookup.ts";
import { chooseOverload } from "../overloads/choose.ts";
import { needsSystemPage } from "../rules/code-pages.ts";
import { isNested, linksToParent, type Routine } from "../symbols/routines.ts";
import { argumentFor } from "./arguments.ts";
import { convert } from "./convert.ts";
import { toReal } from "./reals.ts";

export function argumentsFor(cx: Context, { parameters }: Signature, values: readonly Value[]): tree.Argument[] {
  return parameters.flatMap((parameter, at) => {
    const value = values[at] ?? parameter.initial;
    return value ? [argumentFor(cx, value, parameter)] : [];
  });
}

export const callNode = (cx: Context, callee: tree.Callee, signature: Signature, values: readonly Value[]): tree.Expr =>
  tree.Call(callee, argumentsFor(cx, signature, values), cx.id(signature.result));

function inLibraryPage(cx: Context, routine: Routine, values: readonly Value[]): readonly Value[] {
  if (!cx.hasCodePages || !routine.fromRuntime) return values;
  return values.map((value, at) => {
    const parameter = routine.signature.parameters[at];
    return needsSystemPage(routine, parameter)
      ? callSystem(cx, "InSystemPage", [convert(cx, value, parameter.type)])
      : value;
  });
}

export const callRoutine = (cx: Context, overloads: readonly Routine[], values: readonly Value[]): Value =>
  callPlain(cx, chooseOverload(cx, overloads, values), values);

export const callPlain = (cx: Context, routine: Routine, values: readonly Value[]): Value =>
  valueOfCall(cx, routine, callNode(cx, calleeOf(cx, routine), routine.signature, inLibraryPage(cx, routine, values)));

export function callSystem(cx: Context, name: string, values: readonly Value[]): Value {
  const entity = fromSystem(cx, name);
  if (entity.kind !== "routines") throw new Error(`System.${name} is not a routine`);
  return callRoutine(cx, entity.overloads, values);
}

export const performSystem = (cx: Context, name: string, values: readonly Value[]): tree.Stmt =>
  tree.Evaluate(exprOf(cx, callSystem(cx, name, values)));

/** A routine that is not a method, as the current routine calls it. */
export function calleeOf(cx: Context, routine: Routine): tree.Callee {
  const { symbol } = routine;
  cx.frame.callees.add(symbol);
  return isNested(routine) ? tree.Nested(symbol, linksToParent(cx.frame, routine)) : tree.Direct(symbol);
}

export const isIoChecked = (cx: Context, { directives }: Routine): boolean =>
  directives.has("iocheck") && cx.switches.ioChecks;

/** The value of a node that calls such a routine. */
export function valueOfCall(cx: Context, routine: Routine, node: tree.Expr): Value {
  const { result } = routine.signature;
  const value = computed(isIoChecked(cx, routine) ? tree.IoChecked(node, node.type) : node, result);
  return result === Extended ? toReal(cx, value, cx.Extended) : value;
}
