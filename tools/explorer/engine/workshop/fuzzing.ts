/** `nanopas fuzz` in a worker, with the same programs for a seed. To be quick it runs only the stages around the plug-ins. */
import { Refusal } from "../../../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../../../passes/driver/compilation.ts";
import { seedOf, Tally } from "../../../../properties/fuzz/campaign.ts";
import { coverageOf, type StepCoverage } from "../../../../properties/fuzz/coverage.ts";
import type { Trial } from "../../../../properties/fuzz/trial.ts";
import { generateProgram } from "../../../../properties/generator/index.ts";
import { recipeFor } from "../../../../properties/generator/recipe.ts";
import { type Failure, shrink, sourceOf, withText } from "../../../../properties/shrink/shrink.ts";
import { decisive, type PassVerdict } from "../../../../properties/verify/conclusion.ts";
import type { Harness } from "../../../../properties/verify/evaluate.ts";
import { verdicts } from "../../../../properties/verify/verify.ts";

export interface Campaign {
  readonly seed: number;
  readonly runs: number;
}

export interface FuzzState {
  readonly seed: number;
  /** So far. */
  readonly runs: number;
  readonly inconclusive: number;
  /** The plug-ins that have changed no program. */
  readonly idlePlugins: readonly string[];
  /** With the smallest program so far. */
  readonly fault: { readonly program: string; readonly verdict: PassVerdict } | null;
}

const shrinkingSeconds = 60;

/** Verifies from the stage before the first plug-in, to the first that can be run after the last. */
function trialOfPlugins(start: Compilation, harness: Harness): Trial {
  const { steps } = start.plan;
  const last = steps.findLastIndex(({ isPlugin }) => isPlugin);
  let latest = start.advanceTo(steps.findIndex(({ isPlugin }) => isPlugin));
  const coverage: StepCoverage[] = [];
  const found: PassVerdict[] = [];
  function observe(stage: Compilation): void {
    if (stage.done > latest.done) coverage.push(coverageOf(latest.program, stage));
    latest = stage;
  }
  try {
    for (const verdict of verdicts(latest, harness, observe)) {
      found.push(verdict);
      if (latest.done > last && verdict.status !== "not-runnable") break;
    }
    return { verdict: decisive(found), coverage };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const detail = `the program is now refused: ${error.message}`;
    return { verdict: { name: steps[last].pass.name, status: "invalid", detail }, isRefused: true, coverage };
  }
}

/** `blank` is any Pascal file on the route. */
export function fuzz(
  blank: Compilation,
  harness: Harness,
  { seed, runs }: Campaign,
  listener: (state: FuzzState) => void,
): FuzzState {
  const recipe = recipeFor(blank, undefined, false);
  const tally = new Tally(blank.plan);
  const stateWith = (failure?: Failure): FuzzState => ({
    ...{ seed, runs: tally.runs, inconclusive: tally.inconclusive, idlePlugins: tally.idlePlugins },
    fault: failure ? { program: failure.program, verdict: failure.verdict } : null,
  });
  for (let run = 0; run < runs; run++) {
    const subject = { seed: seedOf(seed, run) };
    const start = withText(blank, generateProgram(subject.seed, recipe));
    tally.add(subject, trialOfPlugins(start, harness));
    const { verdict, isRefused } = tally.failed?.trial ?? {};
    const found = verdict && { program: sourceOf(start), verdict };
    listener(stateWith(found));
    if (!found) continue;
    const onProgress = (program: string): void => listener(stateWith({ ...found, program }));
    return stateWith((!isRefused && shrink(start, harness, { seconds: shrinkingSeconds, onProgress })) || found);
  }
  return stateWith();
}
