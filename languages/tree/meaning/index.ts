/** The interpreter of every tree language. `meanings.ts` says where each form's meaning is. */

import type * as tree from "../../generated/AnyTree.ts";
import { formsOf } from "../../kit/define.ts";
import { run } from "../../machine/machine.ts";
import type { Interpreter } from "../../machine/outcome.ts";
import { family } from "../grammar/index.ts";
import { CallStack } from "./call-stack.ts";
import type { Semantics } from "./context.ts";
import type { Routine } from "./frame.ts";
import { type Library, libraryOf } from "./library.ts";
import { stringQuery } from "./string-queries.ts";

/** What a pass has made explicit is no longer done implicitly. A language shows that by the forms that it has lost. */
export function habitsOf(
  language: string,
): Readonly<Record<"counts" | "raises" | "checksNil" | "hasStringForms", boolean>> {
  const forms = formsByLanguage.get(language);
  if (!forms) throw new Error(`${language} is not a tree language`);
  return {
    counts: forms.has("Assign"),
    raises: forms.has("TryFinally"),
    checksNil: forms.has("Assign") && language !== "NilChecked",
    hasStringForms: forms.has("Concat"),
  };
}

function semanticsOf(language: string, { catches }: tree.Program, inRuntime: boolean): Semantics {
  const { counts, raises, checksNil } = habitsOf(language);
  return { counting: counts, raisesErrors: catches && raises, checksNil: catches && checksNil, inRuntime };
}

const formsByLanguage = new Map(family.map((grammar) => [grammar.name, formsOf(grammar)]));

/** What has been worked out for a unit of the runtime serves every run. */
const units = new WeakMap<tree.Program, Library>();

export const interpretTree: Interpreter<tree.Program> = (program, runtime, experiment, language) => {
  const own = libraryOf(program, semanticsOf(language, program, false), experiment.world);
  function shared(symbol: string): ReturnType<Library> {
    const unit = runtime.tablesOf(symbol);
    if (!unit) return undefined;
    if (!units.has(unit)) units.set(unit, libraryOf(unit, semanticsOf(language, unit, true), null, runtime.find));
    return units.get(unit)?.(symbol);
  }
  const { hasStringForms } = habitsOf(language);
  return run<Routine>(experiment, (machine) => ({
    find(symbol) {
      const found = (hasStringForms ? stringQuery(machine, symbol) : undefined) ?? own(symbol) ?? shared(symbol);
      return typeof found === "function" ? found(machine) : found;
    },
    isRoutine: runtime.isRoutine,
    // Its stacks report only the program's own frames, and nothing has been inlined yet.
    ownRoutines: () => [],
    start: (thread, routine, argument) => new CallStack(machine, thread, routine(), { args: [argument] }),
  }));
};
