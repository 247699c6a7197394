/** Properties, overloaded operators and enumerators. */
import { builtin } from "../../facts/builtin-types.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { argumentsOf } from "../calls.ts";
import { argumentValues, callExpressions, invoke, routineNamed, type Target } from "./calls.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Places, Statements } from "./context.ts";
import { condition } from "./control.ts";
import { protect } from "./exceptions.ts";
import type { Evaluate } from "./frame.ts";
import { loop } from "./loops.ts";
import { lookUp } from "./objects.ts";
import { callProcedure } from "./runtime-calls.ts";

/** A method of a receiver, which is null for a routine that takes no Self. A table is consulted at once. */
export function methodFor(context: Context, method: tree.Method, receiver: Evaluate | null): Target {
  const link = (): number => 0;
  if (method.kind === "NamedMethod") return { routine: routineNamed(method.name), link, self: receiver ?? undefined };
  const [address, self] = lookUp(context, method, receiver ?? stuck("a virtual method has no Self", method.span));
  return { routine: (frame) => frame.machine.symbols.calleeAt(Number(address(frame))), link, self };
}

/** Only an interface's handle is used, so the interface must outlive the statement. */
export const receiverOf = (context: Context, receiver: tree.Expr): Evaluate =>
  context.code.save(
    context.types[receiver.type].kind === "InterfaceType"
      ? context.temporaries.escaping(() => context.value(receiver))
      : context.temporaries.consumed(() => context.value(receiver)),
  );

function access(context: Context, node: tree.ReadProperty | tree.WriteProperty, result: TypeId): Evaluate {
  const accessor = methodFor(context, node.method, node.receiver && receiverOf(context, node.receiver));
  return invoke(context, accessor, argumentValues(context, argumentsOf(node)), result, node.method.name);
}

export const memberPlaces = {
  PropertyField({ owner, path, span }, context) {
    const { types } = context;
    let [offset, whole] = [0, types[owner.type]];
    for (const selector of path) {
      if (selector.kind === "FieldSelector") offset += selector.offset;
      else if (whole.kind === "ArrayType") offset += (selector.index - Number(whole.low)) * types[whole.element].size;
      else stuck("only an array has elements", span);
      whole = types[selector.type];
    }
    const address = context.address(owner);
    return (frame) => address(frame) + offset;
  },
} satisfies Places;

export const memberExpressions = {
  ReadProperty: (read, context) => access(context, read, read.type),
  ApplyOperator({ callee, args, negated, type, span }, context) {
    const result = callExpressions.Call(tree.Call(callee, args, type, span), context);
    return negated ? (frame) => Number(result(frame) === 0) : result;
  },
} satisfies Expressions;

export const memberStatements = {
  WriteProperty: (write, context) => void access(context, write, builtin.Void),
  Enumerate({ start, enumerator, moveNext, current, item, body, isInstance, destructor, span }, context) {
    const { code } = context;
    const visitAll = (): void =>
      loop(context, body, {
        before(end) {
          code.jumpUnless(condition(context, moveNext), end);
          context.statement(tree.Assign(current, item, span));
        },
      });
    context.statement(tree.Assign(start, enumerator, span));
    if (isInstance) {
      const [instance, end] = [tree.Load(enumerator, enumerator.type, span), code.label()];
      code.jumpUnless(context.value(instance), end);
      protect(context, visitAll, () => callProcedure(context, "System.TObject.Free", instance));
      code.mark(end);
    } else {
      visitAll();
      if (destructor) context.statement(tree.Evaluate(destructor, span));
    }
  },
} satisfies Statements;
