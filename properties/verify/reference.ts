/** The run that every stage of a program is compared with. */
import { Typed } from "../../languages/generated/Typed.ts";
import { positionOf } from "../../languages/kit/sources.ts";
import { type Experiment, type Inconclusive, isExhausted, type Outcome } from "../../languages/machine/outcome.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { evaluate, type Harness } from "./evaluate.ts";
import type { Verdict } from "./judge.ts";

export interface Reference {
  readonly outcome: Outcome;
  /** Present if the run was cut short: why, and where. */
  readonly cut?: Verdict;
  /** How to run a later stage so that it can be compared; null if there is nothing to compare. */
  readonly experiment: Partial<Experiment> | null;
}

/** Flushing after each Write makes a run no more than this many times longer. */
const flushingGrowth = 100;

function verdictOn({ reason, span = 0 }: Inconclusive, { plan }: Compilation): Verdict {
  const position = positionOf(plan.setting.sources, span);
  if (!position) return { status: "inconclusive", detail: reason };
  return { status: "inconclusive", detail: `${position.file.path}:${position.line}: ${reason}`, span };
}

export function referenceRun(stage: Compilation, harness: Harness): Reference {
  const watching = { watchUndefined: true, isLowered: stage.builtInLanguage.name !== Typed.name };
  const whole = evaluate(stage, harness, watching);
  if (whole.ending.kind !== "inconclusive") return { outcome: whole, experiment: {} };
  const cut = verdictOn(whole.ending, stage);
  if (isExhausted(whole) || stage.isFinished) return { outcome: whole, cut, experiment: null };
  // The last of its output is still in a buffer. A terminal gets each Write at once, so a stage can be stopped after it.
  const outcome = evaluate(stage, harness, {
    ...watching,
    isTerminal: true,
    fuel: flushingGrowth * harness.fuel,
  });
  const enoughOutput = outcome.stdout.length + outcome.stderr.length;
  return { outcome, cut, experiment: enoughOutput > 0 ? { isTerminal: true, enoughOutput } : null };
}
