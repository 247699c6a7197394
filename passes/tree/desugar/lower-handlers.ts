/**
 * raise e                        =>  throw Raising(e)
 * try S except on e: E do T end  =>  try S catch raised do if ObjectIs(raised, E) then begin e := raised; T end else throw
 *
 * Choosing a handler is a matter of classes, and unwinding is not. So the first is written out here, while classes
 * exist, and `Throw` and `Catch` wait for `lower-exceptions`, when the clean-ups of managed variables are known.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { stopsJumps } from "../../../languages/facts/raising.ts";
import {
  Assign,
  Catch,
  type Expr,
  HandlerFree,
  If,
  type Stmt,
  Throw,
  TryFinally,
} from "../../../languages/generated/HandlerFree.ts";
import { block, byValue, callRuntime, evaluateRuntime, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved } from "../kit/sharing.ts";

const { Pointer } = builtin;

const raise = (exception: Expr): Stmt => Throw(callRuntime("Raising", byValue(exception), Pointer));

export const lowerHandlers = rewritingPass({
  name: "lower-handlers",
  summary: "Turns `raise` into a throw, and a `try`'s handlers into one catch that tests the exception's class.",
  to: HandlerFree,
  optional: true,
  rules: ({ editor }) => ({
    Raise: ({ exception }) => raise(exception ?? callRuntime("HandledObject", [], Pointer)),
    TryExcept({ body, handlers }) {
      const raised = editor.newLocal("raised", Pointer);
      const choice = handlers.reduceRight<Stmt>(
        (otherwise, { catching, variable, body: handler }) => {
          const handle = variable ? block(Assign(load(raised), variable), handler) : handler;
          return catching
            ? If(callRuntime("ObjectIs", byValue(load(raised), catching), builtin.Boolean), handle, otherwise)
            : handle;
        },
        raise(load(raised)),
      );
      // This `try` may be in a clean-up for another exception, which is on its way again once the handler ends.
      const setUp: Stmt[] = [];
      const interrupted = saved(editor, setUp, "interrupted", callRuntime("UnwindingObject", [], Pointer));
      const entered = evaluateRuntime("HandlerEnteredWithin", ...byValue(load(raised), interrupted));
      const isJump = callRuntime("IsJump", byValue(load(raised)), builtin.Boolean);
      const passOn = stopsJumps(editor.routineName) ? [] : [If(isJump, Throw(load(raised)), null)];
      const handle = block(...passOn, entered, TryFinally(choice, evaluateRuntime("HandlerLeft")));
      return block(...setUp, Catch(body, raised, handle));
    },
  }),
});
