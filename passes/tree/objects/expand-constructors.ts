/**
 * TShape.Create(F(x))  =>  argument := F(x); construct instance := TShape.NewInstance with TShape.Create(instance, argument)
 * shape.Destroy        =>  destroy instance := shape with instance.Destroy
 * TPoint.Create(x)     =>  TPoint.Create(@record, x); record
 *
 * The arguments come first, so that one that raises leaves nothing half made or half destroyed. `Construct` and
 * `Destruct` then stand for the calls of AfterConstruction and the like, until `expand-lifecycles` writes them out.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Assign,
  ByValue,
  Construct,
  ConstructorFree,
  Destruct,
  Evaluate,
  type Expr,
  If,
  type Stmt,
} from "../../../languages/generated/ConstructorFree.ts";
import { addressOf, after, block, callRuntime, compare, inOrder, int, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved } from "../kit/sharing.ts";
import { callMethod } from "./call-method.ts";
import { earlyArguments } from "./early-arguments.ts";

const { Void } = builtin;

const completed = (self: Expr): Expr => callRuntime("ObjectCompleted", [ByValue(self)], self.type);

export const expandConstructors = rewritingPass({
  name: "expand-constructors",
  summary: "Allocates an instance before its constructor runs, and frees it after its destructor.",
  to: ConstructorFree,
  optional: true,
  rules(context) {
    const { editor } = context;
    return {
      NewInstance({ receiver, allocator, method, args, type }) {
        const steps: Stmt[] = [];
        const isKnown = args.length === 0 || (receiver.kind === "AddressOf" && receiver.place.kind === "Global");
        const theClass = isKnown ? receiver : saved(editor, steps, "class", receiver);
        const values = earlyArguments(context, steps, args);
        const self = editor.newLocal("instance", type);
        const constructing = Evaluate(callMethod(method, load(self), values, Void));
        return after(steps, Construct(callMethod(allocator, theClass, [], type), self.local, constructing, type));
      },
      NewRecord({ method, args, type }) {
        const record = editor.newLocal("record", type);
        return after([Evaluate(callMethod(method, addressOf(record), args, Void))], load(record));
      },
      Reconstruct({ receiver, method, args, completes }) {
        const steps: Stmt[] = [];
        if (!completes || method.kind !== "NamedMethod") {
          const self = saved(editor, steps, "instance", receiver);
          steps.push(Evaluate(callMethod(method, self, args, Void)));
          return after(steps, completes ? completed(self) : self);
        }
        // As in fpc, nil is left alone, once the arguments are evaluated.
        const instance = editor.newLocal("instance", receiver.type);
        const self = load(instance);
        steps.push(Assign(receiver, instance));
        const constructing = Evaluate(callMethod(method, self, earlyArguments(context, steps, args), Void));
        const exists = compare("ne", self, int(0, self.type));
        return after([...steps, If(exists, block(constructing, Assign(completed(self), instance)), block())], self);
      },
      DestroyInstance({ receiver, method, args }) {
        const steps: Stmt[] = [];
        const instance = args.length === 0 ? receiver : saved(editor, steps, "instance", receiver);
        const values = earlyArguments(context, steps, args);
        const self = editor.newLocal("instance", receiver.type);
        return inOrder([
          ...steps,
          Destruct(instance, self.local, Evaluate(callMethod(method, load(self), values, Void))),
        ]);
      },
    };
  },
});
