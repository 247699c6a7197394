/** `callee(args)`: a call of a routine, an intrinsic or a procedural value, or a typecast. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf, materialize } from "../../../shared/building/nodes.ts";
import { computed, list, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Extended } from "../../../shared/types/standard.ts";
import { isArray, type Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { argumentFor } from "../conversions/arguments.ts";
import { chooseOverload, countProblem } from "../conversions/overloads.ts";
import { typeReceiver } from "../conversions/receivers.ts";
import type { Intrinsic } from "../intrinsics/intrinsic.ts";
import { fromSystem } from "../names/lookup.ts";
import { cast } from "../operations/casts.ts";
import { callMethod } from "../operations/method-calls.ts";
import { toReal } from "../operations/reals.ts";
import { specialSystemCall } from "../operations/system-calls.ts";
import type { Receiver } from "../symbols/classes.ts";
import { isNested, linksToParent, type Routine } from "../symbols/routines.ts";
import { evaluate, itemOf, type Meaning, meaningOf, settle } from "./expression.ts";

export function call(cx: Context, callee: Meaning, args: readonly syntax.Expr[], span: number): Value | tree.Stmt {
  origin.span = span;
  if (callee.kind === "intrinsic") return callIntrinsic(cx, callee, args);
  if (callee.kind === "type") {
    if (args.length !== 1) fail("wrong-arguments", `a typecast to ${callee.type.name} takes exactly one value`);
    const meaning = meaningOf(cx, args[0], false);
    const keepsRoutine =
      callee.type.kind === "routine" ||
      ((callee.type.kind === "pointer" || callee.type.kind === "record") && meaning.kind === "variable");
    const value = settle(cx, meaning, args[0].span, keepsRoutine);
    origin.span = span;
    return cast(cx, value, callee.type);
  }
  if (callee.kind === "routines") {
    const values = valuesOf(cx, args, callee.overloads);
    const special = callee.receiver ? null : specialSystemCall(cx, callee.overloads[0], values);
    return special ?? callChosen(cx, chooseOverload(cx, callee.overloads, values), callee.receiver ?? null, values);
  }
  if (callee.kind === "unit" || callee.type.kind !== "routine") {
    const name = callee.kind === "unit" ? `the unit ${callee.name}` : callee.type.name;
    return fail("not-callable", `${name} is not a routine, so it takes no arguments; is an operator missing?`);
  }
  const { type } = callee;
  const values = valuesOf(cx, args, [type]);
  chooseOverload(cx, [type], values);
  const through = type.nested ? tree.ThroughClosure : type.ofObject ? tree.ThroughMethod : null;
  const target = through ? through(materialize(cx, callee).place) : tree.Indirect(exprOf(cx, callee));
  return computed(callNode(cx, target, type.signature, values), type.signature.result);
}

function callIntrinsic(cx: Context, { name, arity, run }: Intrinsic, args: readonly syntax.Expr[]): Value | tree.Stmt {
  if (args.length < arity[0] || args.length > arity[1])
    fail("wrong-arguments", countProblem(name, ...arity, args.length));
  return cx.having("inOperand", () => run(cx, args));
}

export function valuesOf(
  cx: Context,
  args: readonly syntax.Expr[],
  candidates: readonly { signature: Signature }[],
): Value[] {
  const span = origin.span;
  const wantsRoutine = (at: number): boolean =>
    candidates.some(({ signature }) => ["routine", "void"].includes(signature.parameters[at]?.type.kind));
  const wantsRoutines = (at: number): boolean =>
    candidates.some(({ signature }) => {
      const type = signature.parameters[at]?.type;
      return type && isArray(type) && type.element.kind === "routine";
    });
  const argumentAt = (arg: syntax.Expr, at: number): Value =>
    arg.kind === "Brackets" && wantsRoutines(at)
      ? list(arg.members.map((member) => itemOf(cx, member, true)))
      : evaluate(cx, arg, wantsRoutine(at));
  const values = cx.having("inOperand", () => args.map(argumentAt));
  origin.span = span;
  return values;
}

export function argumentsFor(cx: Context, { parameters }: Signature, values: readonly Value[]): tree.Argument[] {
  return parameters.flatMap((parameter, at) => {
    const value = values[at] ?? parameter.initial;
    return value ? [argumentFor(cx, value, parameter)] : [];
  });
}

const callNode = (cx: Context, callee: tree.Callee, signature: Signature, values: readonly Value[]): tree.Expr =>
  tree.Call(callee, argumentsFor(cx, signature, values), cx.id(signature.result));

function callChosen(
  cx: Context,
  routine: Routine,
  receiver: Receiver | null,
  values: readonly Value[],
): Value | tree.Stmt {
  const { method } = routine;
  if (!method) return callPlain(cx, routine, values);
  return callMethod(cx, routine, method, receiver ?? typeReceiver(cx, method.owner), values);
}

/** A call whose result, if it has one, is dropped. */
export function asStatement(outcome: Value | tree.Stmt): tree.Stmt {
  if (!("type" in outcome)) return outcome;
  return outcome.kind === "computed" ? tree.Evaluate(outcome.expr) : tree.Block([]);
}

export const callRoutine = (cx: Context, overloads: readonly Routine[], values: readonly Value[]): Value =>
  callPlain(cx, chooseOverload(cx, overloads, values), values);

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

const callPlain = (cx: Context, routine: Routine, values: readonly Value[]): Value =>
  valueOfCall(cx, routine, callNode(cx, calleeOf(cx, routine), routine.signature, values));

export function callSystem(cx: Context, name: string, values: readonly Value[]): Value {
  const entity = fromSystem(cx, name);
  if (entity.kind !== "routines") throw new Error(`System.${name} is not a routine`);
  return callRoutine(cx, entity.overloads, values);
}

export const performSystem = (cx: Context, name: string, values: readonly Value[]): tree.Stmt =>
  tree.Evaluate(exprOf(cx, callSystem(cx, name, values)));
