/** The interpreter of every tree language. `meanings.ts` says where each form's meaning is. */
import { family } from "../../definitions/tree/index.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { formsOf } from "../../generator/define.ts";
import { run } from "../machine/machine.ts";
import type { Interpreter } from "../outcome.ts";
import { Activity, type Routine } from "./frame.ts";
import { type Library, libraryOf } from "./library.ts";

/** References are counted for free for as long as the language has the assignment that counts them. */
const countsReferences = new Map(family.map((grammar) => [grammar.name, formsOf(grammar).has("Assign")]));

const runtimes = new WeakMap<tree.Program, Library>();

export const interpretTree: Interpreter<tree.Program> = (program, runtime, experiment, language) => {
  const counting = countsReferences.get(language);
  if (counting === undefined) throw new Error(`${language} is not a tree language`);
  const own = libraryOf(program, false, counting);
  const shared = runtimes.get(runtime) ?? libraryOf(runtime, true, counting);
  runtimes.set(runtime, shared);
  return run<Routine>(experiment, (machine) => ({
    find(symbol) {
      const found = own.get(symbol) ?? shared.get(symbol);
      return typeof found === "function" ? found(machine) : found;
    },
    start: (thread, routine, argument) => new Activity(machine, thread, routine(), { args: [argument] }),
  }));
};
