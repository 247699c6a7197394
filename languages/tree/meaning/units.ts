/** Units start in order, and those that have started end in the opposite order. */
import type { Statements } from "./context.ts";
import type { TreeMachine } from "./frame.ts";
import { runCoroutine } from "./runtime-calls.ts";

/** For each run, the finalizations that are still to be called. The last is the next. */
const pending = new WeakMap<TreeMachine, string[]>();

export const unitStatements = {
  InitializeUnits: ({ units }, context) =>
    runCoroutine(context, [], function* (machine) {
      const finalizations: string[] = [];
      pending.set(machine, finalizations);
      for (const { initialization, finalization } of units) {
        if (initialization) yield [initialization];
        if (finalization) finalizations.push(finalization);
      }
    }),
  FinalizeUnits: (_, context) =>
    runCoroutine(context, [], function* (machine) {
      // A finalization that halts brings the program here again, for those that remain.
      const finalizations = pending.get(machine) ?? [];
      for (let next = finalizations.pop(); next; next = finalizations.pop()) yield [next];
    }),
} satisfies Statements;
