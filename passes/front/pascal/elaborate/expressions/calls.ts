/** `callee(args)`: a call of a routine, an intrinsic or a procedural value, or a typecast. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize } from "../../../shared/building/nodes.ts";
import { computed, list, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { isArray, type Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callNode } from "../conversions/calls.ts";
import { refuseHelper } from "../names/type-names.ts";
import { callChosen } from "../operations/calls.ts";
import { cast } from "../operations/casts.ts";
import { specialSystemCall } from "../operations/system-calls.ts";
import { chooseOverload } from "../overloads/choose.ts";
import { asValue, evaluate, itemOf, type Meaning, meaningOf } from "./expression.ts";
import { callSpecialForm } from "./special-forms.ts";

export function call(cx: Context, callee: Meaning, args: readonly syntax.Expr[], span: number): Value | tree.Stmt {
  return cx.at(span, () => callHere(cx, callee, args));
}

function callHere(cx: Context, callee: Meaning, args: readonly syntax.Expr[]): Value | tree.Stmt {
  if (callee.kind === "intrinsic") return callSpecialForm(cx, callee, args);
  if (callee.kind === "type") {
    refuseHelper(callee.type);
    if (args.length !== 1) fail("wrong-arguments", `a typecast to ${callee.type.name} takes exactly one value`);
    const meaning = meaningOf(cx, args[0], false);
    const keepsRoutine =
      callee.type.kind === "routine" ||
      ((callee.type.kind === "pointer" || callee.type.kind === "record") && meaning.kind === "variable");
    const value = asValue(cx, meaning, args[0].span, keepsRoutine);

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

export function valuesOf(
  cx: Context,
  args: readonly syntax.Expr[],
  candidates: readonly { signature: Signature }[],
): Value[] {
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
  return cx.withFlag("inOperand", () => args.map(argumentAt));
}
