/** After every pass: checks the schema and the invariants, runs the program, and compares. */
import type { Outcome } from "../../languages/meaning/outcome.ts";
import { Refusal } from "../../languages/source/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/framework/errors.ts";
import { invariantsOf } from "../invariants/index.ts";
import { danglingReference } from "../invariants/references.ts";
import { schemaFault } from "../schemas.ts";
import { evaluate, isRunnable, type Laboratory } from "./evaluate.ts";
import { judge, type Verdict } from "./judge.ts";

export interface PassVerdict extends Verdict {
  readonly name: string;
}

export interface Report {
  /** No pass is blamed. Some may still be inconclusive. */
  readonly ok: boolean;
  readonly blamed: string | null;
  readonly passes: readonly PassVerdict[];
}

function staticFault(before: Compilation, after: Compilation): Verdict | undefined {
  const language = after.builtInLanguage.name;
  const malformed = schemaFault(language, after.program) ?? danglingReference(language, after.program);
  if (malformed) return { status: "invalid", invariant: "fits-schema", detail: malformed };
  for (const invariant of invariantsOf(after.plan.steps[before.done])) {
    const violation = invariant.check(after.program, { before: before.program, setting: after.plan.setting });
    if (violation)
      return { status: "invalid", invariant: invariant.name, detail: violation.message, span: violation.node?.span };
  }
  return undefined;
}

export const isAtFault = ({ status }: Verdict): boolean => status === "differs" || status === "invalid";

/** Judges one pass at a time, up to the first that is at fault. */
export function* verdicts(start: Compilation, laboratory: Laboratory): Generator<PassVerdict> {
  let reference: Outcome | undefined;

  function run(stage: Compilation): Verdict {
    if (!isRunnable(stage)) return { status: "not-runnable" };
    if (!reference) {
      reference = evaluate(stage, laboratory, { watchUndefined: true });
      return judge(reference, reference);
    }
    if (reference.ending.kind === "inconclusive") return judge(reference, reference);
    const verdict = judge(reference, evaluate(stage, laboratory));
    if (verdict.status !== "differs" || !stage.isFinished || reference.repeatable) return verdict;
    return {
      status: "inconclusive",
      detail: `the executable has a clock and a thread schedule of its own, and ${verdict.detail}`,
    };
  }

  let stage = start;
  function step(): Verdict {
    const before = stage;
    try {
      stage = before.next();
      return staticFault(before, stage) ?? run(stage);
    } catch (error) {
      if (!(error instanceof Error) || error instanceof Refusal || error instanceof WrongCall || isStackOverflow(error))
        throw error;
      const detail = error instanceof PassCrash ? error.message : `its output cannot be checked: ${error.message}`;
      return { status: "invalid", detail };
    }
  }

  let last = start.pass && { name: start.pass.name, ...run(start) };
  if (last) yield last;
  while (!stage.isFinished && !(last && isAtFault(last))) {
    last = { name: stage.plan.steps[stage.done].pass.name, ...step() };
    yield last;
  }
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
