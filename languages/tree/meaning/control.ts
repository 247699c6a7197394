/** Choices and jumps. */

import { builtin } from "../../facts/builtin-types.ts";
import { isHandle, scalarOf } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { isFunctionCall } from "../calls.ts";
import type { Label } from "./code.ts";
import type { Context, Expressions, Statements } from "./context.ts";
import { costs } from "./costs.ts";
import type { Evaluate, Value } from "./frame.ts";
import { textReader } from "./string-contents.ts";

/** A condition's temporaries are released before the choice is made. */
export const condition = (context: Context, node: tree.Expr): Evaluate =>
  context.temporaries.fullExpression(() => context.value(node));

export function labelOf({ labels, code }: Context, id: number): Label {
  const label = labels.get(id) ?? code.label();
  labels.set(id, label);
  return label;
}

/** An ordinal, or a string in a form that JavaScript compares element by element. */
function comparable(context: Context, node: tree.Expr): Evaluate<Value | string> {
  const [value, read] = [context.value(node), textReader(context.types, node.type)];
  if (!read) return value;
  return (frame) => {
    frame.machine.monitor.spend(costs.caseString);
    return read(frame.machine, Number(value(frame)));
  };
}

/** The number of the first arm that has the selector among its labels, or -1. */
function chosenArm({ selector, arms }: tree.Case, context: Context): Evaluate {
  const selected = comparable(context, selector);
  const boundsOf = (label: tree.Member): tree.Expr[] =>
    label.kind === "Single" ? [label.value, label.value] : [label.low, label.high];
  const nodes = context.code.nodes;
  const ranges = arms.map(({ labels }) =>
    labels.map((label) => boundsOf(label).map((bound) => comparable(context, bound))),
  );
  // Only the selector counts as work, as it would with a jump table.
  context.code.nodes = nodes;
  return (frame) => {
    const value = selected(frame);
    return ranges.findIndex((arm) => arm.some(([low, high]) => low(frame) <= value && value <= high(frame)));
  };
}

export const controlStatements = {
  Block({ body }, context) {
    for (const statement of body) context.statement(statement);
  },
  Evaluate({ value }, context) {
    // A dropped result need not have been set.
    if (isFunctionCall(value)) context.value({ ...value, type: droppedType(context, value.type) });
    else context.code.step(context.value(value));
  },
  If({ condition: test, whenTrue, whenFalse }, context) {
    const { code } = context;
    const [otherwise, end] = [code.label(), code.label()];
    code.jumpUnless(condition(context, test), otherwise);
    context.statement(whenTrue);
    if (whenFalse) code.jump(end);
    code.mark(otherwise);
    if (whenFalse) context.statement(whenFalse);
    code.mark(end);
  },
  Case(node, context) {
    const { code } = context;
    const arm = context.temporaries.fullExpression(() => chosenArm(node, context));
    const [otherwise, end, ...starts] = [code.label(), code.label(), ...node.arms.map(() => code.label())];
    code.step((frame) => {
      frame.next = (starts[Number(arm(frame))] ?? otherwise).position;
    });
    node.arms.forEach(({ body }, index) => {
      code.mark(starts[index]);
      context.statement(body);
      code.jump(end);
    });
    code.mark(otherwise);
    if (node.otherwise) context.statement(node.otherwise);
    code.mark(end);
  },
  JumpTable({ index, labels }, context) {
    const [chosen, targets] = [condition(context, index), labels.map((label) => labelOf(context, label))];
    context.code.step((frame) => {
      const target = targets[Number(chosen(frame))];
      frame.next =
        target?.position ?? frame.machine.monitor.violate("makes-sense", "a jump table's index is out of range");
    });
  },
  Label({ label }, context) {
    context.code.mark(labelOf(context, label));
  },
  Goto: ({ label }, context) => context.code.jump(labelOf(context, label)),
  Region({ label, body }, context) {
    const end = context.code.label();
    context.labels.set(label, end);
    context.statement(body);
    context.code.mark(end);
    context.labels.delete(label);
  },
  Leave: ({ label }, context) => context.code.leave(labelOf(context, label)),
  Exit: (_, { code, exit }) => code.leave(exit),
} satisfies Statements;

const droppedType = ({ types }: Context, id: number): number =>
  scalarOf(types[id]) && !isHandle(types[id]) ? builtin.Void : id;

export const controlExpressions = {
  AndThen: ({ left, right }, context) =>
    context.code.either(
      context.value(left),
      () => context.value(right),
      () => () => 0,
    ),
  OrElse: ({ left, right }, context) =>
    context.code.either(
      context.value(left),
      () => () => 1,
      () => context.value(right),
    ),
  Conditional: ({ condition: test, whenTrue, whenFalse }, context) =>
    context.code.either(
      context.value(test),
      () => context.value(whenTrue),
      () => context.value(whenFalse),
    ),
  Sequence({ first, value }, context) {
    context.statement(first);
    return context.value(value);
  },
} satisfies Expressions;
