/** A call of whatever routine was chosen, and its outcome as a value or as a statement. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { callPlain } from "../conversions/calls.ts";
import { typeReceiver } from "../conversions/receivers.ts";
import type { Receiver } from "../symbols/classes.ts";
import type { Routine } from "../symbols/routines.ts";
import { callMethod } from "./method-calls.ts";

export function callChosen(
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

export function resultOf(result: Value | tree.Stmt, span: number): Value {
  if ("type" in result && !(result.kind === "computed" && result.type.kind === "void")) return result;
  return fail("not-a-value", "a procedure gives no value; call it in a statement of its own", span);
}
