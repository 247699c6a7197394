/** After every pass: checks the schema and the invariants, runs the program, and compares. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isRunnable, type Laboratory } from "./evaluate.ts";
import { Examiner, type Observer } from "./examiner.ts";
import type { Verdict } from "./judge.ts";

export interface PassVerdict extends Verdict {
  readonly name: string;
}

export interface Report {
  /** No pass is blamed. Some may still be inconclusive. */
  readonly ok: boolean;
  readonly blamed: string | null;
  readonly passes: readonly PassVerdict[];
}

export const isAtFault = ({ status }: Verdict): boolean => status === "differs" || status === "invalid";

/** Judges one pass at a time, up to the first that is at fault. */
export function* verdicts(start: Compilation, laboratory: Laboratory, observe?: Observer): Generator<PassVerdict> {
  const examiner = new Examiner(laboratory, observe);
  let last = start.pass && { name: start.pass.name, ...examiner.run(start) };
  if (last) yield last;
  for (let before = start; !before.isFinished && !(last && isAtFault(last)); ) {
    const { verdict, stage } = examiner.step(before);
    last = { name: before.plan.steps[before.done].pass.name, ...verdict };
    yield last;
    before = stage;
  }
}

/** Whether one step of the route is at fault. It runs only the reference, and the stages on either side of the step. */
export function isStepAtFault(start: Compilation, laboratory: Laboratory, step: number): boolean {
  const examiner = new Examiner(laboratory);
  let first = start;
  while (first.done < step && !isRunnable(first)) first = first.next();
  const isSound = (stage: Compilation): boolean => ["agrees", "not-runnable"].includes(examiner.run(stage).status);
  if (!isSound(first)) return false;
  const before = first.advanceTo(step);
  return isAtFault(examiner.step(before).verdict) && isSound(before);
}

/** A program that is refused throws its `Refusal`. */
export function verify(start: Compilation, laboratory: Laboratory): Report {
  const passes = [...verdicts(start, laboratory)];
  const blamed = passes.find(isAtFault)?.name ?? null;
  const unreached = start.plan.steps.slice(Math.max(start.done - 1, 0) + passes.length);
  for (const { pass } of unreached)
    passes.push({ name: pass.name, status: "inconclusive", detail: `${blamed} is at fault` });
  return { ok: blamed === null, blamed, passes };
}
