/**
 * o.Init(x)         =>  o := zeros; o.table := @TShape; TShape.Init(@o, x)
 * New(p, Init(x))   =>  self := New(TShape); if not self^.Init(x) then begin Dispose(self); self := nil end; p := self
 * Dispose(p, Done)  =>  p^.Done; ObjectFinalize(p, p^.table^.descriptor); FreeMem(p)
 *
 * These are Turbo Pascal's objects, which get their table from the constructor's caller. If the constructor raises, the
 * caller also destroys the object. The pass comes before
 * `lower-classes`, which lays out the tables and deals with a virtual destructor.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { classWords } from "../../../languages/facts/classes.ts";
import { isManaged } from "../../../languages/facts/representation.ts";
import {
  Assign,
  Deref,
  Dispose,
  Evaluate,
  type Expr,
  Field,
  Finalize,
  Global,
  If,
  type Method,
  New,
  ObjectFree,
  type Place,
  type Stmt,
  TryFinally,
} from "../../../languages/generated/ObjectFree.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { addressOf, after, block, bool, byValue, evaluateRuntime, int, load, not, zero } from "../kit/build.ts";
import { isFixed } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved } from "../kit/sharing.ts";
import { callMethod } from "./call-method.ts";
import { earlyArguments } from "./early-arguments.ts";

const { Pointer, Void } = builtin;

const tableIn = (object: Place, offset: Quantity): Place => Field(object, "table", offset, Pointer);

const clear = (object: Place, table: string, tableOffset: Quantity): Stmt[] => [
  Assign(zero(object.type), object),
  Assign(addressOf(Global(table, Void)), tableIn(object, tableOffset)),
];

const destroy = (destructor: Method | null, self: Expr): Stmt[] =>
  destructor ? [Evaluate(callMethod(destructor, self, [], Void))] : [];

export const expandObjects = rewritingPass({
  name: "expand-objects",
  summary: "Writes out what surrounds the constructor and the destructor of a Turbo Pascal object.",
  to: ObjectFree,
  optional: true,
  rules(context) {
    const { types, editor } = context;

    /** Adds a constructor's call to the steps, and gives its result. If it raises, `abandon` runs. */
    function protectedCall(steps: Stmt[], call: Expr, abandon: readonly Stmt[]): Expr {
      const [succeeded, returned] = ["succeeded", "returned"].map((name) => editor.newLocal(name, builtin.Boolean));
      const attempt = block(Assign(call, succeeded), Assign(bool(true), returned));
      steps.push(Assign(bool(false), returned), TryFinally(attempt, If(not(load(returned)), block(...abandon), null)));
      return load(succeeded);
    }

    return {
      InitObject({ receiver, layout, table, tableOffset, destructor, method, args, type }) {
        const steps: Stmt[] = [];
        const object: Place =
          receiver.kind === "AddressOf" && isFixed(receiver.place) && receiver.place.type === layout
            ? receiver.place
            : Deref(saved(editor, steps, "object", receiver), layout);
        const call = callMethod(method, addressOf(object), earlyArguments(context, steps, args, true), type);
        steps.push(...clear(object, table, tableOffset));
        if (!destructor) return after(steps, call);
        const release = isManaged(types, layout) ? [Finalize(object)] : [];
        return after(steps, protectedCall(steps, call, [...destroy(destructor, addressOf(object)), ...release]));
      },
      NewObject({ layout, table, tableOffset, destructor, method, args, type }) {
        const steps: Stmt[] = [];
        const values = earlyArguments(context, steps, args);
        const self = editor.newLocal("object", type);
        const [call, discard] = [callMethod(method, load(self), values, builtin.Boolean), Dispose(load(self), layout)];
        steps.push(Assign(New(layout, type), self), ...clear(Deref(load(self), layout), table, tableOffset));
        const succeeded = protectedCall(steps, call, [...destroy(destructor, load(self)), discard]);
        steps.push(If(not(succeeded), block(discard, Assign(int(0, type), self)), null));
        return after(steps, load(self));
      },
      DisposeObject({ receiver, tableOffset, method, args }) {
        const steps: Stmt[] = [];
        const self = saved(editor, steps, "object", receiver);
        steps.push(Evaluate(callMethod(method, self, args, Void)));
        if (tableOffset !== null) {
          // The object may be of a descendant type, so only its table knows its fields.
          const table = Deref(load(tableIn(Deref(self, Void), tableOffset)), Void);
          const descriptor = Field(table, "descriptor", classWords.descriptor * types[Pointer].size, Pointer);
          steps.push(evaluateRuntime("ObjectFinalize", ...byValue(self, load(descriptor))));
        }
        return block(...steps, Dispose(self, Void));
      },
    };
  },
});
