/** After every pass: checks the schema and the invariants, runs the program, and compares. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { Compilation, planFor } from "../../passes/driver/compilation.ts";
import { type Conclusion, conclude, isAtFault, type PassVerdict } from "./conclusion.ts";
import { type Harness, isRunnable } from "./evaluate.ts";
import type { Verdict } from "./judge.ts";
import { type Observer, Verifier } from "./verifier.ts";

export interface Report extends Conclusion {
  readonly passes: readonly PassVerdict[];
}

const stepsToRead = ({ plan }: Compilation): number =>
  plan.steps.findIndex(({ builtIn }) => builtIn?.name === "elaborate") + 1;

/** A plug-in that comes before the first runnable stage would otherwise change the reference, and so go unchecked. */
function readWithoutPlugins(start: Compilation): Compilation | undefined {
  if (isRunnable(start)) return undefined;
  const { steps, setting, runtime } = start.plan;
  if (!steps.slice(start.done, stepsToRead(start)).some(({ isPlugin }) => isPlugin)) return undefined;
  const plan = planFor(setting.options, setting.files, runtime);
  plan.setting.sources.push(...setting.sources);
  try {
    return new Compilation(plan, start.program, start.builtInPasses.length).after("elaborate");
  } catch (error) {
    // The plug-in extends the language, so only it can say what the program means.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export interface Judged {
  readonly verdict: PassVerdict;
  /** The program that the pass was given. For a snapshot's own pass there is none. */
  readonly before?: Compilation;
}

/** Judges each pass that the program takes, up to the first that is at fault. */
export function* judgePasses(start: Compilation, harness: Harness, observe?: Observer): Generator<Judged> {
  const verifier = new Verifier(harness, observe);
  const plain = readWithoutPlugins(start);
  if (plain) verifier.takeAsReference(plain, stepsToRead(start));
  let last = start.pass && { name: start.pass.name, ...verifier.run(start) };
  if (last) yield { verdict: last };
  /** The passes since the last stage that agreed. */
  let unchecked: string[] = [];
  for (let reached = start; !reached.isFinished && !(last && isAtFault(last)); ) {
    const before = verifier.skipUntaken(reached);
    const { pass, isPlugin } = start.plan.steps[before.done];
    const { verdict, stage, wasRun } = verifier.step(before);
    // No type rule has seen a plug-in's own forms, so the pass that made them may have broken the rule.
    const mayBeOlder = wasRun || (before.language.ownGrammar !== undefined && verdict.invariant !== undefined);
    const isAmbiguous = isAtFault(verdict) && mayBeOlder && unchecked.length > 0;
    last = { name: pass.name, ...verdict, ...(isAmbiguous ? { suspects: [...unchecked, pass.name] } : {}) };
    yield { verdict: last, before };
    const isTrusted = verdict.status === "not-runnable" && !isPlugin && unchecked.length === 0;
    unchecked = verdict.status === "agrees" || verdict.agreesSoFar || isTrusted ? [] : [...unchecked, pass.name];
    reached = stage;
  }
}

export function* verdicts(start: Compilation, harness: Harness, observe?: Observer): Generator<PassVerdict> {
  for (const { verdict } of judgePasses(start, harness, observe)) yield verdict;
}

/** The fault of one step of the route, if any. It runs only the reference, and the stages on either side of the step. */
export function faultAtStep(start: Compilation, harness: Harness, step: number): Verdict | undefined {
  const verifier = new Verifier(harness);
  let first = start;
  while (first.done < step && !isRunnable(first)) first = first.next();
  const isSound = (stage: Compilation): boolean => ["agrees", "not-runnable"].includes(verifier.run(stage).status);
  if (!isSound(first)) return undefined;
  const before = first.advanceTo(step);
  if (before.done > first.done && !isSound(before)) return undefined;
  return [verifier.step(before).verdict].find(isAtFault);
}

/** A program that is refused throws its `Refusal`. */
export function verify(start: Compilation, harness: Harness): Report {
  const passes: PassVerdict[] = [];
  let lastInput: Compilation | undefined;
  for (const { verdict, before } of judgePasses(start, harness)) {
    passes.push(verdict);
    lastInput = before;
  }
  const detail = `it comes after ${passes.at(-1)?.name}, whose output is wrong`;
  const unreached = lastInput?.stepsAhead.slice(1) ?? start.stepsAhead;
  for (const { pass } of unreached) passes.push({ name: pass.name, status: "inconclusive", detail });
  return { ...conclude(passes), passes };
}
