/** Judges the stages of one program against the first of them that can run. */

import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Experiment, Outcome } from "../../languages/machine/outcome.ts";
import { type Breach, languageBreach } from "../../passes/driver/checking.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/driver/errors.ts";
import { IllTypedOutput } from "../../passes/driver/plugins/plugin-step.ts";
import { schemaFault } from "../../passes/driver/schemas.ts";
import { guaranteeBreach } from "../invariants/index.ts";
import { evaluate, type Harness, isRunnable } from "./evaluate.ts";
import { divergence, judge, judgeStart, type Verdict } from "./judge.ts";
import { type Reference, referenceRun } from "./reference.ts";
import { runsAlike } from "./same-run.ts";

/** Sees each stage that is well formed, with what it did if it was run. */
export type Observer = (stage: Compilation, outcome?: Outcome) => void;

const verdictOnBreach = ({ invariant, message, span }: Breach): Verdict => ({
  status: "invalid",
  invariant,
  detail: message,
  span,
});

function staticFault(before: Compilation, after: Compilation): Verdict | undefined {
  const language = after.language.ownGrammar ?? after.builtInLanguage.name;
  const malformed = schemaFault(language, after.program);
  if (malformed) return { status: "invalid", invariant: "fits-schema", detail: malformed };
  const breach = languageBreach(after) ?? guaranteeBreach(before, after);
  return breach && verdictOnBreach(breach);
}

/** A stage diverges if it needs more than this many times the operations of the stage before it, plus the spare ones. */
const [mostGrowth, spareOperations] = [100, 1_000_000];

export interface CheckedStep {
  readonly verdict: Verdict;
  /** After a pass that crashed, the same as before it. */
  readonly stage: Compilation;
  /** False if the verdict is on the program's text alone. */
  readonly wasRun: boolean;
}

interface Agreed {
  readonly outcome: Outcome;
  /** How many steps its stage had been through. */
  readonly done: number;
  /** What was run, and the symbols that it needed. The reference is run in another way, and has none. */
  readonly run?: { readonly stage: Compilation; readonly linked: readonly string[] };
}

export class Verifier {
  private readonly harness: Harness;
  private readonly observe: Observer | undefined;
  private reference: Reference | undefined;
  /** The last run that did what the reference did. */
  private latest: Agreed | undefined;

  constructor(harness: Harness, observe?: Observer) {
    this.harness = harness;
    this.observe = observe;
  }

  /** The first stage that is run becomes the reference. */
  run(stage: Compilation): Verdict {
    const { reference, latest } = this;
    if (!isRunnable(stage)) return this.skip(stage, { status: "not-runnable" });
    if (!reference || !latest) return this.runReference(stage);
    const { cut, experiment } = reference;
    // An executable cannot be stopped where the reference was, and what it does after that is anyone's guess.
    if (cut && (!experiment || stage.isFinished)) return this.skip(stage, cut);

    // Over several passes, the growth compounds.
    const growth = stage.done <= latest.done + 1 ? mostGrowth : mostGrowth ** 2;
    const fuel = spareOperations + growth * latest.outcome.operations;
    const { outcome, linked } =
      latest.run && runsAlike(latest.run.stage, latest.run.linked, stage)
        ? { outcome: latest.outcome, linked: latest.run.linked }
        : this.runAfresh(stage, { ...experiment, fuel }, latest.outcome);
    this.observe?.(stage, outcome);
    const verdict = divergence(latest.outcome, outcome) ?? compare(reference, outcome);
    if (verdict.status === "agrees" || verdict.agreesSoFar)
      this.latest = { outcome, done: stage.done, run: { stage, linked } };
    const mayBeChance = stage.isFinished && !reference.outcome.repeatable;
    if (!mayBeChance || (verdict.status !== "differs" && verdict.status !== "diverges")) return verdict;
    return {
      status: "inconclusive",
      detail: `the executable has a clock, a folder and a thread schedule of its own, and ${verdict.detail}`,
    };
  }

  /** The stage may be of another compilation of the same program; it stands for this one's after `done` steps. */
  takeAsReference(stage: Compilation, done: number = stage.done): Reference {
    return this.adopt(referenceRun(stage, this.harness), done);
  }

  /** The same, with a run that has been made already. */
  adopt(reference: Reference, done: number): Reference {
    this.reference = reference;
    this.latest = { outcome: reference.outcome, done };
    return reference;
  }

  /** Passes that are not taken do not count as coming between two stages. */
  skipUntaken(stage: Compilation): Compilation {
    const ready = stage.skipUntaken();
    if (this.latest?.done === stage.done) this.latest = { ...this.latest, done: ready.done };
    return ready;
  }

  /** Takes the next pass. */
  step(before: Compilation): CheckedStep {
    try {
      const stage = before.next();
      const fault = staticFault(before, stage);
      return { verdict: fault ?? this.run(stage), stage, wasRun: !fault };
    } catch (error) {
      if (!(error instanceof Error) || error instanceof Refusal || error instanceof WrongCall || isStackOverflow(error))
        throw error;
      return { verdict: verdictOnCrash(error), stage: before, wasRun: false };
    }
  }

  private runAfresh(
    stage: Compilation,
    experiment: Partial<Experiment>,
    like: Outcome,
  ): { outcome: Outcome; linked: string[] } {
    const linked: string[] = [];
    const onLink = (symbol: string): void => void linked.push(symbol);
    return { outcome: evaluate(stage, this.harness, { ...experiment, onLink }, like), linked };
  }

  private runReference(stage: Compilation): Verdict {
    const reference = this.takeAsReference(stage);
    const { outcome, cut, experiment } = reference;
    this.observe?.(stage, outcome);
    return cut && !experiment ? cut : compare(reference, outcome);
  }

  private skip(stage: Compilation, verdict: Verdict): Verdict {
    this.observe?.(stage);
    return verdict;
  }
}

const compare = ({ outcome: expected, cut }: Reference, outcome: Outcome): Verdict =>
  cut ? (judgeStart(expected, outcome) ?? { ...cut, agreesSoFar: true }) : judge(expected, outcome);

function verdictOnCrash(error: Error): Verdict {
  if (error instanceof IllTypedOutput) return verdictOnBreach(error.breach);
  const detail = error instanceof PassCrash ? error.message : `its output cannot be checked: ${error.message}`;
  return { status: "invalid", detail };
}
