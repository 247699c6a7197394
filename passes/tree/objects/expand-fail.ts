/**
 * attempt Self: S  =>  failed := False; try S finally ConstructorEnded(Self, failed) end
 * Fail             =>  failed := True; Exit
 *
 * A constructor cannot tell who called it, so each one reports how it ended, and the last report stands: that of the
 * outermost. Whoever made the instance then asks the runtime, in `ObjectCompleted`.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { Assign, Exit, FailFree, type Local, TryFinally } from "../../../languages/generated/FailFree.ts";
import { block, bool, byValue, evaluateRuntime, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const expandFail = rewritingPass({
  name: "expand-fail",
  summary: "Has the constructors of classes tell the runtime whether they ended by Fail.",
  to: FailFree,
  optional: true,
  rules({ editor, rewrite }) {
    let failed: Local | undefined;
    return {
      Attempt: {
        topDown({ self, body }) {
          failed = editor.newLocal("failed", builtin.Boolean);
          const report = evaluateRuntime("ConstructorEnded", ...byValue(rewrite(self), load(failed)));
          return block(Assign(bool(false), failed), TryFinally(rewrite(body), report));
        },
      },
      Fail() {
        if (!failed) throw new Error("only a constructor can fail");
        return block(Assign(bool(true), failed), Exit());
      },
    };
  },
});
