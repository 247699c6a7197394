/**
 * if a or b then S  =>  no: begin yes: begin if a then leave yes; if not b then leave no end; S end
 * x := a and b      =>  if a then both := b else both := False; x := both
 *
 * A condition never becomes a Boolean value: each operand leaves a region as soon as it decides the result.
 *
 * This comes after every pass that makes `and then` or `or else`. It must come before `name-temporaries`, which moves
 * each call ahead of its expression, and would so run one that should be skipped.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import type * as before from "../../../languages/generated/ShortStringFree.ts";
import { Assign, Block, type Expr, If, Leave, Region, type Stmt, Strict } from "../../../languages/generated/Strict.ts";
import type { LabelId } from "../../../languages/kit/ids.ts";
import { after, int, load, not } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

function shortCircuits(condition: before.Expr): boolean {
  if (condition.kind === "Not" || condition.kind === "Sequence") return shortCircuits(condition.value);
  return condition.kind === "AndThen" || condition.kind === "OrElse";
}

export const lowerShortCircuit = rewritingPass({
  name: "lower-short-circuit",
  summary: "Turns short-circuit `and` and `or` into branches.",
  to: Strict,
  rules({ editor, rewrite }) {
    /** Adds to `steps` what leaves the region when the condition has the value `when`, and otherwise goes on. */
    function leaveWhen(steps: Stmt[], condition: before.Expr, when: boolean, label: LabelId): Stmt[] {
      if (condition.kind === "Not") return leaveWhen(steps, condition.value, !when, label);
      if (condition.kind === "Sequence") {
        steps.push(rewrite(condition.first));
        return leaveWhen(steps, condition.value, when, label);
      }
      if (condition.kind !== "AndThen" && condition.kind !== "OrElse") {
        steps.push(If(when ? rewrite(condition) : not(rewrite(condition)), Leave(label), null, condition.span));
        return steps;
      }
      const { left, right } = condition;
      const eitherDecides = when === (condition.kind === "OrElse");
      if (eitherDecides) return leaveWhen(leaveWhen(steps, left, when, label), right, when, label);
      const decided = editor.newLabel(when ? "no" : "yes");
      steps.push(Region(decided, Block(leaveWhen(leaveWhen([], left, !when, decided), right, when, label))));
      return steps;
    }

    function asValue(name: string, condition: Expr, whenTrue: Expr, whenFalse: Expr): Expr {
      const result = editor.newLocal(name, builtin.Boolean);
      return after([If(condition, Assign(whenTrue, result), Assign(whenFalse, result))], load(result));
    }

    return {
      AndThen: ({ left, right }) => asValue("both", left, right, int(0, builtin.Boolean)),
      OrElse: ({ left, right }) => asValue("either", left, int(1, builtin.Boolean), right),
      If: {
        topDown({ condition, whenTrue, whenFalse }, descend) {
          if (!shortCircuits(condition)) return descend();
          if (whenTrue.kind === "Leave" && !whenFalse) return Block(leaveWhen([], condition, true, whenTrue.label));
          const no = editor.newLabel("no");
          const steps = [...leaveWhen([], condition, false, no), rewrite(whenTrue)];
          if (!whenFalse) return Region(no, Block(steps));
          const done = editor.newLabel("done");
          return Region(done, Block([Region(no, Block([...steps, Leave(done)])), rewrite(whenFalse)]));
        },
      },
    };
  },
});
