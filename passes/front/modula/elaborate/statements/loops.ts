/** LOOP, EXIT and FOR. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { block, exprOf, resize, writable } from "../../../shared/building/nodes.ts";
import { computed, ordinal, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { QWord } from "../../../shared/types/standard.ts";
import { isOrdinal } from "../../../shared/types/types.ts";
import { calculate, type Whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { convertFor } from "../expressions/convert.ts";
import { constantOf, evaluate } from "../expressions/expression.ts";
import { saved } from "../expressions/whole-numbers.ts";
import { AnyWhole, hostOf, isWhole, spell } from "../types.ts";
import { jumpTo, landing, sequenceOf } from "./statement.ts";

const forever = (body: tree.Stmt): tree.Stmt => tree.While(tree.Int(1, builtin.Boolean), body);

export function loopBody(cx: Context, body: readonly syntax.Stmt[]): tree.Stmt {
  cx.frame.loops++;
  const result = sequenceOf(cx, body);
  cx.frame.loops--;
  return result;
}

export function loopStatement(cx: Context, { body }: syntax.Loop): tree.Stmt {
  const loop = { label: null, depth: cx.frame.loops + 1 };
  return block([forever(cx.flowing({ loop }, () => loopBody(cx, body))), ...landing(loop)]);
}

/** EXIT leaves a LOOP, and so may leave other loops on its way. */
export function exitStatement(cx: Context): tree.Stmt {
  const { loop } = cx.flow;
  if (!loop) fail("not-in-loop", "EXIT must be inside a LOOP; it does not end WHILE, REPEAT or FOR");
  return loop.depth === cx.frame.loops ? tree.Break() : jumpTo(cx, loop, "exit");
}

interface Heading {
  readonly counter: Variable;
  readonly first: Value;
  readonly last: Value;
  readonly step: Whole;
}

function headingOf(cx: Context, node: syntax.For): Heading {
  const counter = writable(evaluate(cx, node.counter), "count with this");
  const { type } = counter;
  if (!isOrdinal(type)) fail("type-mismatch", `FOR counts with an ordinal, not ${spell(type)}`, counter.span);
  const [first, last] = [node.first, node.last].map((bound) =>
    convertFor(cx, evaluate(cx, bound), hostOf(type), "a bound of this loop"),
  );
  const step = node.step ? constantOf(cx, node.step) : ordinal(1, AnyWhole);
  if (step.kind !== "ordinal" || !isWhole(step.type))
    fail("type-mismatch", `the step must be a whole number, not ${spell(step.type)}`, step.span);
  if (step.value === 0) fail("out-of-range", "the step cannot be zero", step.span);
  return { counter, first, last, step: step.value };
}

export function forStatement(cx: Context, node: syntax.For): tree.Stmt {
  const heading = cx.at(node.span, () => cx.attempt(() => headingOf(cx, node)));
  const body = loopBody(cx, node.body);
  const { counter, first, last, step } = heading ?? failAgain();
  const downward = step < 0;
  if (step === 1 || step === -1) return tree.For(counter.place, exprOf(cx, first), exprOf(cx, last), downward, body);

  // The loop ends when less than a step is left, so the counter never passes the last value of its type.
  const setUp: tree.Stmt[] = [];
  const { type, place } = counter;
  const [from, to] = [saved(cx, setUp, "first", first, type), saved(cx, setUp, "last", last, type)];
  const wide = (value: Value): tree.Expr => resize(cx, value, QWord);
  const [now, end] = [wide(counter), wide(computed(to, type))];
  const stride = wide(ordinal(downward ? calculate("sub", 0, step) : step, AnyWhole));
  const left = tree.Binary("sub", downward ? now : end, downward ? end : now, builtin.QWord);
  const next = tree.Binary(downward ? "sub" : "add", now, stride, builtin.QWord);
  const isLast = tree.OrElse(
    tree.Compare(downward ? "le" : "ge", exprOf(cx, counter), to, builtin.Boolean),
    tree.Compare("lt", left, stride, builtin.Boolean),
    builtin.Boolean,
  );
  const round = [
    body,
    tree.If(isLast, tree.Break(), null),
    tree.Assign(resize(cx, computed(next, QWord), type), place),
  ];
  const rounds = tree.Block([tree.Assign(from, place), forever(tree.Block(round))]);
  return block([...setUp, tree.If(tree.Compare(downward ? "ge" : "le", from, to, builtin.Boolean), rounds, null)]);
}
