/** How a meaning calls the runtime, which owns the files' buffers, the pending I/O error and the exceptions being handled. */
import type { Context, Operand } from "./context.ts";
import type { Evaluate, RuntimeCall, TreeMachine, Value } from "./frame.ts";

/** Yields the symbol of a routine with its arguments, and is resumed with the result. */
export type Coroutine<Result = void> = Generator<RuntimeCall | null, Result, Value>;

/** Adds the steps that run a coroutine: one to begin it, and one that is taken again after each call. */
export function runCoroutine(
  context: Context,
  nodes: readonly Operand[],
  begin: (machine: TreeMachine, ...values: Value[]) => Coroutine,
): void {
  const { code } = context;
  const operands = context.operands(nodes);
  code.step((frame) => {
    frame.coroutine = begin(frame.machine, ...operands.map((operand) => operand(frame)));
  });
  code.step((frame) => {
    const turn = frame.coroutine?.next(frame.received ?? 0);
    if (!turn || turn.done) return;
    frame.next--;
    if (turn.value) frame.stack.callRuntime(turn.value);
  });
}

/** Adds a call of a routine of the runtime. */
export function callProcedure(context: Context, symbol: string, ...nodes: Operand[]): void {
  runCoroutine(context, nodes, function* (_, ...args) {
    yield [symbol, ...args];
  });
}

/** The same, for its result. */
export function callFunction(context: Context, symbol: string, ...nodes: Operand[]): Evaluate {
  callProcedure(context, symbol, ...nodes);
  return context.code.save((frame) => frame.received ?? 0);
}
