/**
 * a + b  =>  Add(a, b)
 * a <> b  =>  not Equal(a, b), for a type that overloads only `=`
 *
 * `elaborate` has chosen the overload, and converted the operands to its parameters. The pass comes before every one
 * that looks at calls.
 */
import { Call, OperatorFree } from "../../../languages/generated/OperatorFree.ts";
import { not } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const expandOperators = rewritingPass({
  name: "expand-operators",
  summary: "Turns overloaded operators and conversions into calls.",
  to: OperatorFree,
  optional: true,
  rules: () => ({
    ApplyOperator({ callee, args, negated, type }) {
      const call = Call(callee, args, type);
      return negated ? not(call) : call;
    },
  }),
});
