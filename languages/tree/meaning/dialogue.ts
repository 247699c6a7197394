/** Input and output are specified here, but the buffers and the pending error are the runtime's, so the two must talk. */
import type { Context, Operand } from "./context.ts";
import type { Evaluate, TreeMachine, Value } from "./frame.ts";

/** Yields the symbol of a routine with its arguments, and is resumed with the result. */
export type Dialogue<Result = void> = Generator<readonly [string, ...Value[]], Result, Value>;

/** Adds the steps that hold a dialogue: one to begin it, and one that is taken again after each call. */
export function converse(
  context: Context,
  nodes: readonly Operand[],
  begin: (machine: TreeMachine, ...values: Value[]) => Dialogue,
): void {
  const { code } = context;
  const operands = context.operands(nodes);
  code.step((frame) => {
    frame.dialogue = begin(frame.machine, ...operands.map((operand) => operand(frame)));
  });
  code.step((frame) => {
    const turn = frame.dialogue?.next(frame.received ?? 0);
    if (!turn || turn.done) return;
    const [name, ...args] = turn.value;
    frame.next--;
    frame.activity.call(frame.machine.symbols.callee(name), { args });
  });
}

/** Adds a call of a routine of the runtime. */
export function tell(context: Context, symbol: string, ...nodes: Operand[]): void {
  converse(context, nodes, function* (_, ...args) {
    yield [symbol, ...args];
  });
}

/** The same, for its result. */
export function ask(context: Context, symbol: string, ...nodes: Operand[]): Evaluate {
  tell(context, symbol, ...nodes);
  return context.code.hold((frame) => frame.received ?? 0);
}
