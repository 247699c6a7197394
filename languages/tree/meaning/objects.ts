/** Finding methods, and the life of an instance. */
import { classWords, interfaceWords } from "../../facts/classes.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Statements } from "./context.ts";
import { onException } from "./exceptions.ts";
import type { Evaluate } from "./frame.ts";
import { callFunction, callProcedure } from "./runtime-calls.ts";
import { inFrame } from "./variables.ts";

const wordAt =
  (start: Evaluate, word: number): Evaluate =>
  (frame) =>
    frame.memory.loadPointer(Number(start(frame)) + word * frame.memory.pointerSize);

/** The address of the code that a receiver's table has for a method, and the Self to pass it. */
export function lookUp(
  { code }: Context,
  { dispatch, tableOffset, slot }: tree.Virtual | tree.TableMethod,
  receiver: Evaluate,
): readonly Evaluate[] {
  const table = dispatch === "class" ? receiver : wordAt((frame) => Number(receiver(frame)) + tableOffset, 0);
  if (dispatch !== "interface") return [code.save(wordAt(table, classWords.methods + slot)), receiver];
  const offset = wordAt(table, interfaceWords.offset);
  const self: Evaluate = (frame) => Number(receiver(frame)) - Number(offset(frame));
  return [code.save(wordAt(table, interfaceWords.methods + slot)), code.save(self)];
}

/** The same for a callee. Both are found before any argument is evaluated. */
export function methodOf(context: Context, callee: tree.Virtual | tree.ThroughMethod): readonly Evaluate[] {
  const { code, temporaries } = context;
  if (callee.kind === "ThroughMethod") {
    const method = context.address(callee.method);
    return [code.save(wordAt(method, 0)), code.save(wordAt(method, 1))];
  }
  // Only its handle is used, so an interface must outlive the statement.
  const found = (): Evaluate => context.value(callee.receiver);
  const receiver = temporaries.fullExpression(
    callee.dispatch === "interface" ? () => temporaries.escaping(found) : found,
  );
  return lookUp(context, callee, code.save(receiver));
}

/** Puts an instance in a local. */
function named(context: Context, { instance, local }: tree.Construct | tree.Destruct): Evaluate {
  const [value, address] = [
    context.temporaries.fullExpression(() => context.value(instance)),
    inFrame({ local }, context),
  ];
  context.code.step((frame) => frame.memory.storePointer(address(frame), value(frame)));
  return (frame) => frame.memory.loadPointer(address(frame));
}

export const objectExpressions = {
  BindVirtual({ method, type, span }, context) {
    if (method.kind !== "Virtual") return stuck("only a virtual method can be bound", span);
    const [parts, offset] = [methodOf(context, method), context.temporaries.add(type)];
    context.code.step((frame) => {
      const { memory, base } = frame;
      for (const [word, part] of parts.entries())
        memory.storePointer(base + offset + word * memory.pointerSize, part(frame));
    });
    return (frame) => frame.base + offset;
  },
  Construct(node, context) {
    const self = named(context, node);
    let made = self;
    const construct = (): void => {
      context.statement(node.constructing);
      made = callFunction(context, "System.ObjectCompleted", () => self);
    };
    onException(context, construct, () => callProcedure(context, "System.ObjectAbandoned", () => self));
    return made;
  },
} satisfies Expressions;

export const objectStatements = {
  Destruct(node, context) {
    const self = named(context, node);
    callProcedure(context, "System.ObjectDestroying", () => self);
    context.statement(node.destroying);
    callProcedure(context, "System.ObjectDestroyed", () => self);
  },
} satisfies Statements;
