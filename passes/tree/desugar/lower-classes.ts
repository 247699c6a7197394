/**
 * shape.Area(x)  =>  self := shape; (self^.table^.Area)(self, x)
 * try S except on e: E do T end  =>  catch S as raised do if ObjectIs(raised, E) then begin e := raised; T end else throw
 *
 * A class becomes a table of addresses, and a method an ordinary routine. The arguments are untouched, so one that is
 * passed by reference is still a place.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { classWords, interfaceWords } from "../../../languages/facts/classes.ts";
import {
  Assign,
  ByValue,
  Call,
  Catch,
  Cell,
  ClassFree,
  Deref,
  type Expr,
  Field,
  If,
  Indirect,
  Local,
  type Place,
  RecordValue,
  type Stmt,
  Throw,
  TryFinally,
  Unary,
} from "../../../languages/generated/ClassFree.ts";
import type * as before from "../../../languages/generated/WithFree.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { handledByParent } from "../../../languages/kit/language.ts";
import { after, block, bytesAfter, byValue, callRuntime, convert, evaluateRuntime, load } from "../kit/build.ts";
import { pinned, saved } from "../kit/once.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { layOutClass } from "./class-tables.ts";

const { Pointer, Void } = builtin;

const raise = (exception: Expr): Stmt => Throw(callRuntime("Raising", byValue(exception), Pointer));

export const lowerClasses = rewritingPass({
  name: "lower-classes",
  summary: "Turns classes into method tables, virtual calls into indirect ones, and handlers into tests.",
  to: ClassFree,
  rules({ types, editor, rewrite }) {
    const wordSize = types[Pointer].size;
    const wordIn = (record: Place, name: string, offset: Quantity): Expr => load(Field(record, name, offset, Pointer));

    /** The method's code, and the Self to pass it. */
    function resolve(setUp: Stmt[], callee: before.Virtual | before.ThroughMethod): [Expr, Expr] {
      if (callee.kind === "ThroughMethod") {
        const method = pinned(editor, setUp, "method", rewrite(callee.method));
        return [wordIn(method, "Code", 0), wordIn(method, "Data", wordSize)];
      }
      const { dispatch, tableOffset, slot, name } = callee;
      const receiver = saved(editor, setUp, "receiver", convert(rewrite(callee.receiver), Pointer));
      const table = Deref(dispatch === "class" ? receiver : wordIn(Deref(receiver, Void), "table", tableOffset), Void);
      if (dispatch !== "interface") return [wordIn(table, name, (classWords.methods + slot) * wordSize), receiver];
      const offset = convert(wordIn(table, "offset", interfaceWords.offset * wordSize), builtin.Int64);
      return [
        wordIn(table, name, (interfaceWords.methods + slot) * wordSize),
        bytesAfter(receiver, Unary("neg", offset, offset.type)),
      ];
    }

    return {
      ClassTable: (table) => layOutClass(types, table),
      Virtual: handledByParent,
      ThroughMethod: handledByParent,
      Call: {
        topDown({ callee, args, type }, descend) {
          if (callee.kind !== "Virtual" && callee.kind !== "ThroughMethod") return descend();
          const setUp: Stmt[] = [];
          const [code, self] = resolve(setUp, callee);
          return after(
            setUp,
            Call(Indirect(code), [ByValue(self), ...args.map((argument) => rewrite(argument))], type),
          );
        },
      },
      BindVirtual: {
        topDown({ method, type }) {
          if (method.kind !== "Virtual") throw new Error("only a virtual method needs binding");
          const setUp: Stmt[] = [];
          const [code, self] = resolve(setUp, method);
          return after(setUp, RecordValue([Cell(0, code), Cell(wordSize, self)], type));
        },
      },
      Construct({ instance, local, constructing, type }) {
        const [self, raised] = [Local(local, type), editor.newLocal("raised", Pointer)];
        const whole = block(constructing, evaluateRuntime("ObjectConstructed", ByValue(load(self))));
        const abandon = block(evaluateRuntime("ObjectAbandoned", ByValue(load(self))), Throw(load(raised)));
        return after([Assign(instance, self), Catch(whole, raised, abandon)], load(self));
      },
      Destruct({ instance, local, destroying }) {
        const self = Local(local, instance.type);
        const tell = (routine: string): Stmt => evaluateRuntime(routine, ByValue(load(self)));
        return block(Assign(instance, self), tell("ObjectDestroying"), destroying, tell("ObjectDestroyed"));
      },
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
        return block(...setUp, Catch(body, raised, block(entered, TryFinally(choice, evaluateRuntime("HandlerLeft")))));
      },
    };
  },
});
