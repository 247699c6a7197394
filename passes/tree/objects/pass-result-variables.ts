/**
 * function Make(n; result Result) ... x receives Make(1)  =>  procedure Make(n; var Result) ... Make(1, x)
 *
 * A function neither initializes nor finalizes a result that holds managed records: it works on a variable that its caller
 * owns. This comes after the passes that turn operators and properties into calls.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  ByRef,
  Call,
  Evaluate,
  type Expr,
  type Place,
  RefParameter,
  ResultsPassed,
  type Stmt,
} from "../../../languages/generated/ResultsPassed.ts";
import { block } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

function callInto(value: Expr, target: Place): Stmt {
  if (value.kind === "Sequence") return block(value.first, callInto(value.value, target));
  if (value.kind !== "Call") throw new Error("only a call has a result to receive");
  return Evaluate(Call(value.callee, [...value.args, ByRef(target)], builtin.Void, value.span));
}

export const passResultVariables = rewritingPass({
  name: "pass-result-variables",
  summary: "Passes the variable for a result that holds managed records as the last argument.",
  to: ResultsPassed,
  optional: true,
  rules: () => ({
    ResultParameter: ({ local }) => RefParameter(local, "var"),
    Receive: ({ value, target }) => callInto(value, target),
  }),
});
