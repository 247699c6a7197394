import { meaningOf } from "../../languages/meaning/index.ts";
import type { Experiment, Outcome, World } from "../../languages/meaning/outcome.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";

/** What is the same for every stage of one program. */
export interface Laboratory {
  readonly world: World;
  /** The most operations that one interpreted run may take. */
  readonly fuel: number;
  /** A tighter limit for later stages, which makes a miscompiled endless loop cheap. */
  fuelAfter?(reference: Outcome): number;
  /** Runs a real executable in the same world. */
  execute(image: string, experiment: Experiment): Outcome;
}

export const defaultFuel = 500_000_000;

export const isRunnable = ({ language }: Compilation): boolean => meaningOf(language) !== undefined;

/** Runs a program as it stands: for real once it is linked, and before that in its language's interpreter. */
export function evaluate(stage: Compilation, laboratory: Laboratory, changes: Partial<Experiment> = {}): Outcome {
  const { world, fuel } = laboratory;
  const experiment = { target: stage.plan.setting.options.target, world, fuel, watchUndefined: false, ...changes };
  if ("image" in stage.program && typeof stage.program.image === "string")
    return laboratory.execute(stage.program.image, experiment);
  const language = stage.builtInLanguage;
  const meaning = meaningOf(language);
  if (!meaning) throw new Error(`a program in ${language.name} cannot be run`);
  return meaning.interpret(stage.program, stage.runtimeOnDemand, experiment, language.name);
}
