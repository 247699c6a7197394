/** A call as a statement, and which results it may drop. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { callsCode } from "../../../shared/building/nodes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { call } from "../expressions/calls.ts";
import type { Meaning } from "../expressions/expression.ts";
import { meaningOf } from "../expressions/expression.ts";
import { specialForms } from "../expressions/special-forms.ts";
import { asStatement } from "../operations/calls.ts";

/** fpc computes these of System's functions in place, as it does an operator. */
const realFunctions = /^System\.(Sqr|Sin|Cos|ArcTan|Exp|Ln|Int|Frac)\b/;

function checkDropped(cx: Context, callee: Meaning, { type }: Value): void {
  if (type.kind === "void" || (callee.kind === "intrinsic" && callee.name === "inherited")) return;
  const routine = callee.kind === "routines" ? callee.overloads[0] : null;
  const name = routine?.name ?? (callee.kind === "intrinsic" ? callee.name : "this function");
  const isComputedInPlace =
    callee.kind === "intrinsic"
      ? specialForms.has(name) && name !== "Odd" && name !== "SetJmp"
      : type.kind === "real" && realFunctions.test(routine?.symbol ?? "");
  if (isComputedInPlace) fail("not-a-statement", `${name} changes nothing, and only gives a value; assign that value`);
  const constructsInPlace =
    routine?.method?.role === "constructor" &&
    callee.kind === "routines" &&
    callee.receiver?.self?.type.kind !== "classref";
  if (!cx.switches.extendedSyntax && !constructsInPlace) {
    fail("not-a-statement", `under {$X-}, the result of ${name} cannot be dropped; assign it`);
  }
}

export function perform(cx: Context, node: syntax.Expr): tree.Stmt {
  const isCall = node.kind === "Call";
  const callee = meaningOf(cx, isCall ? node.callee : node, true);
  // A property that a function reads is a call of that function.
  const isRead = !isCall && callee.kind === "computed" && callee.type.kind !== "routine" && callsCode(callee.expr);
  if (isRead && node.kind !== "Binary" && node.kind !== "Unary") return asStatement(callee);
  const isCallable =
    callee.kind === "routines" || callee.kind === "intrinsic" || ("type" in callee && callee.type.kind === "routine");
  if (!isCallable && (!isCall || callee.kind === "type")) {
    fail("not-a-statement", "this is a value, not a statement; assign it or pass it to a routine", node.span);
  }
  const outcome = call(cx, callee, isCall ? node.args : [], node.span);
  if (!("type" in outcome)) return outcome;
  // A cast of a procedural value is called in its turn.
  const result = callee.kind === "type" ? call(cx, outcome, [], node.span) : outcome;

  if ("type" in result) checkDropped(cx, callee, result);
  return asStatement(result);
}
