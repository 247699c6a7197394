/** The blocks and edges of choices, loops and `try`. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import * as tree from "../../../languages/generated/Typed.ts";
import { type Block, type Step, someCall } from "./flow.ts";
import { type BlockWriter, jumps, newBlock, type Targets } from "./writer.ts";

function fork(out: BlockWriter, condition: tree.Expr, whenTrue: Block, whenFalse: Block): void {
  const start = out.current;
  for (const holds of [true, false]) {
    out.branchFrom(start, { kind: "test", condition, holds });
    out.linkTo(holds ? whenTrue : whenFalse);
  }
}

/** Goes on to one block or the other, skipping the operands that `and` and `or` skip. */
function test(out: BlockWriter, condition: tree.Expr, whenTrue: Block, whenFalse: Block): void {
  if (condition.kind === "Not") test(out, condition.value, whenFalse, whenTrue);
  else if (condition.kind === "AndThen" || condition.kind === "OrElse") {
    const right = newBlock();
    if (condition.kind === "AndThen") test(out, condition.left, right, whenFalse);
    else test(out, condition.left, whenTrue, right);
    out.begin(right);
    test(out, condition.right, whenTrue, whenFalse);
  } else {
    out.visit(condition);
    fork(out, condition, whenTrue, whenFalse);
  }
}

export function choice(
  out: BlockWriter,
  condition: tree.Expr,
  whenTrue: tree.Stmt | null,
  whenFalse: tree.Stmt | null,
): void {
  const [yes, no, done] = [newBlock(), newBlock(), newBlock()];
  test(out, condition, yes, no);
  // What is known of the operands is lost where their branches meet, but the whole condition may come again.
  const isCompound = ["AndThen", "OrElse", "Not"].includes(condition.kind);
  if (isCompound) yes.steps.push({ kind: "test", condition, holds: true });
  if (isCompound) no.steps.push({ kind: "test", condition, holds: false });
  out.begin(yes);
  out.statement(whenTrue);
  out.linkTo(done);
  out.begin(no);
  out.statement(whenFalse);
  out.fallInto(done);
}

export function selection(out: BlockWriter, { selector, arms, otherwise }: tree.Case): void {
  out.visit(selector);
  const [start, done] = [out.current, newBlock()];
  for (const { labels, body } of arms) {
    out.branchFrom(start, { kind: "match", selector, labels, holds: true });
    out.statement(body);
    out.linkTo(done);
  }
  out.branchFrom(start, { kind: "match", selector, labels: arms.flatMap(({ labels }) => labels), holds: false });
  out.statement(otherwise);
  out.fallInto(done);
}

/** Ends where a round does, so that the caller can add the way to the next. */
function loopBody(out: BlockWriter, body: tree.Stmt, done: Block): void {
  const roundEnd = newBlock();
  out.within({ break: done, continue: roundEnd }, body);
  out.fallInto(roundEnd);
}

export function whileLoop(out: BlockWriter, { condition, body }: tree.While): void {
  const [head, round, done] = [out.fallInto(newBlock()), newBlock(), newBlock()];
  test(out, condition, round, done);
  out.begin(round);
  loopBody(out, body, done);
  out.linkTo(head);
  out.begin(done);
}

export function repeatLoop(out: BlockWriter, { body, until }: tree.Repeat): void {
  const [round, done] = [out.fallInto(newBlock()), newBlock()];
  loopBody(out, body, done);
  test(out, until, done, round);
  out.begin(done);
}

export function countingLoop(out: BlockWriter, { counter, first, last, downward, body }: tree.For): void {
  const [start, done] = [newBlock(), newBlock()];
  out.visit(first);
  out.visit(last);
  fork(out, tree.Compare(downward ? "ge" : "le", first, last, builtin.Boolean, 0), start, done);
  out.begin(start);
  out.write(counter, first);
  const round = out.fallInto(newBlock());
  loopBody(out, body, done);
  out.write(counter);
  out.linkTo(round);
  out.fallInto(done);
}

export function loopOverItems(
  out: BlockWriter,
  { item, body }: tree.ForIn | tree.Enumerate,
  mayBeEmpty: boolean,
): void {
  const done = newBlock();
  if (mayBeEmpty) out.linkTo(done);
  const round = out.fallInto(newBlock());
  out.write(item);
  loopBody(out, body, done);
  out.linkTo(round);
  out.fallInto(done);
}

/** A `try` keeps a way to its handlers even if nothing in it seems to raise, as if a constant had switched that off. */
function guarded(out: BlockWriter, targets: Partial<Targets> & { raise: Block }, body: tree.Stmt): void {
  const start = newBlock();
  fork(out, tree.Int(0, builtin.Boolean, 0), targets.raise, start);
  out.begin(start);
  out.within(targets, body);
}

export function tryExcept(out: BlockWriter, { body, handlers }: tree.TryExcept): void {
  const [raise, done] = [newBlock(), newBlock()];
  guarded(out, { raise }, body);
  out.linkTo(done);
  out.begin(raise);
  if (handlers.every(({ catching }) => catching)) out.linkTo(out.targets.raise);
  for (const { variable, body } of handlers) {
    out.branchFrom(raise);
    if (variable) out.write(variable);
    out.statement(body);
    out.linkTo(done);
  }
  out.begin(done);
}

/** The lists of steps that only repeat the writes of a clean-up. */
const summaries = new WeakSet<readonly Step[]>();

/**
 * Every way out of the body leads to the clean-up, which is built once and leads nowhere. So that the ways stay apart,
 * each also goes on to its own target, through the clean-up's writes alone.
 */
export function tryFinally(out: BlockWriter, { body, cleanup }: tree.TryFinally): void {
  const ways = { break: newBlock(), continue: newBlock(), exit: newBlock(), raise: newBlock() };
  const writes: Step[] = [];
  summaries.add(writes);
  const [start, done] = [newBlock(), newBlock(writes)];
  guarded(out, ways, body);
  out.linkTo(start);
  out.linkTo(done);
  for (const jump of jumps) {
    out.begin(ways[jump]);
    out.linkTo(start);
    out.fallInto(newBlock(writes));
    out.linkTo(out.targets[jump]);
  }
  out.begin(start);
  out.statement(cleanup);
  const steps = out.blocks.slice(start.index).flatMap(({ steps }) => (summaries.has(steps) ? [] : steps));
  for (const step of steps) if (step.kind === "write") writes.push(step);
  if (steps.some(({ kind }) => kind === "call")) writes.push(someCall);
  out.begin(done);
  out.fallInto(newBlock());
}
