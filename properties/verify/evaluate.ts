import type { Experiment, Outcome, World } from "../../languages/machine/outcome.ts";
import { meaningOf } from "../../languages/meanings.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { expectWhole } from "../../passes/driver/whole.ts";

/** What it takes to run the stages of one program under the same conditions. */
export interface Harness {
  readonly world: World;
  /** The most operations that the reference run may take. */
  readonly fuel: number;
  /** The time that any executable gets, to start and to wait its turn on a busy machine. */
  readonly graceMilliseconds?: number;
  /** Runs a real executable in the same world, and stops it after that long. `like` is a run of an earlier stage. */
  execute(image: string, experiment: Experiment, milliseconds: number, like?: Outcome): Outcome;
}

export const defaultFuel = 500_000_000;

export const isRunnable = ({ language }: Compilation): boolean => meaningOf(language) !== undefined;

export const whyNotRunnable = ({ language }: Compilation): string =>
  language.ownGrammar
    ? `a program in ${language.name} cannot be run, since no interpreter knows a plug-in's own forms`
    : "a program can be run only after `elaborate` or a later pass";

const defaultGraceMilliseconds = 5000;
const mostMilliseconds = 60_000;
/** Even a slow processor runs this many operations of any interpreter in a millisecond, once they are machine code. */
const operationsPerMillisecond = 5000;

/**
 * Runs a program as it stands: for real once it is linked, and before that in its language's interpreter. The time
 * that an executable gets follows from `like`, a run of the same program, or else from the fuel.
 */
export function evaluate(
  stage: Compilation,
  harness: Harness,
  changes: Partial<Experiment> = {},
  like?: Outcome,
): Outcome {
  expectWhole(stage);
  const { world, fuel, graceMilliseconds = defaultGraceMilliseconds } = harness;
  const { options, sources } = stage.plan.setting;
  const experiment = { target: options.target, sources, world, fuel, watchUndefined: false, ...changes };
  if ("image" in stage.program && typeof stage.program.image === "string") {
    const work = Math.ceil((like?.operations ?? experiment.fuel) / operationsPerMillisecond);
    const sleep = Math.ceil(like?.sleptMilliseconds ?? 0);
    return harness.execute(
      stage.program.image,
      experiment,
      graceMilliseconds + Math.min(work, mostMilliseconds) + sleep,
      like,
    );
  }
  const language = stage.builtInLanguage;
  const meaning = meaningOf(stage.language);
  if (!meaning) throw new WrongCall(whyNotRunnable(stage));
  return meaning.interpret(stage.program, stage.runtimeOnDemand, experiment, language.name);
}
