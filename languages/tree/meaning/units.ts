/** Units start in order, and those that have started end in the opposite order. */
import type { Statements } from "./context.ts";
import { converse } from "./dialogue.ts";
import type { TreeMachine } from "./frame.ts";

/** For each run, the finalizations that are still to be called. The last is the next. */
const pending = new WeakMap<TreeMachine, string[]>();

export const unitStatements = {
  InitializeUnits: ({ units }, context) =>
    converse(context, [], function* (machine) {
      const finalizations: string[] = [];
      pending.set(machine, finalizations);
      for (const { initialization, finalization } of units) {
        if (initialization) yield [initialization];
        if (finalization) finalizations.push(finalization);
      }
    }),
  FinalizeUnits: (_, context) =>
    converse(context, [], function* (machine) {
      // A finalization that halts brings the program here again, for those that remain.
      const finalizations = pending.get(machine) ?? [];
      for (let next = finalizations.pop(); next; next = finalizations.pop()) yield [next];
    }),
} satisfies Statements;
