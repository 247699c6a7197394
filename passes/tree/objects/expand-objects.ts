/**
 * o.Init(x)         =>  o := zeros; o.table := @TShape; TShape.Init(@o, x)
 * New(p, Init(x))   =>  self := New(TShape); if not self^.Init(x) then begin Dispose(self); self := nil end; p := self
 * Dispose(p, Done)  =>  p^.Done; ObjectFinalize(p, p^.table^.descriptor); FreeMem(p)
 *
 * These are Turbo Pascal's objects, which get their table from the constructor's caller. The pass comes before
 * `lower-classes`, which lays out the tables and deals with a virtual destructor.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { classWords } from "../../../languages/facts/classes.ts";
import {
  Assign,
  Deref,
  Dispose,
  Evaluate,
  type Expr,
  Field,
  Global,
  If,
  New,
  ObjectFree,
  type Place,
  type Stmt,
} from "../../../languages/generated/ObjectFree.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { addressOf, after, block, byValue, evaluateRuntime, int, load, not, zero } from "../kit/build.ts";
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

export const expandObjects = rewritingPass({
  name: "expand-objects",
  summary: "Writes out what surrounds the constructor and the destructor of a Turbo Pascal object.",
  to: ObjectFree,
  optional: true,
  rules(context) {
    const { types, editor } = context;
    return {
      InitObject({ receiver, layout, table, tableOffset, method, args, type }) {
        const steps: Stmt[] = [];
        const object: Place =
          receiver.kind === "AddressOf" && isFixed(receiver.place) && receiver.place.type === layout
            ? receiver.place
            : Deref(saved(editor, steps, "object", receiver), layout);
        const values = earlyArguments(context, steps, args, true);
        steps.push(...clear(object, table, tableOffset));
        return after(steps, callMethod(method, addressOf(object), values, type));
      },
      NewObject({ layout, table, tableOffset, method, args, type }) {
        const steps: Stmt[] = [];
        const values = earlyArguments(context, steps, args);
        const self = editor.newLocal("object", type);
        const succeeds: Expr = callMethod(method, load(self), values, builtin.Boolean);
        steps.push(
          Assign(New(layout, type), self),
          ...clear(Deref(load(self), layout), table, tableOffset),
          If(not(succeeds), block(Dispose(load(self), layout), Assign(int(0, type), self)), null),
        );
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
