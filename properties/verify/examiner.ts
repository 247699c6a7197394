/** Judges the stages of one program against the first of them that can run. */
import type { Outcome } from "../../languages/meaning/outcome.ts";
import { Refusal } from "../../languages/source/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/framework/errors.ts";
import { guaranteeBreach, languageBreach } from "../invariants/index.ts";
import { schemaFault } from "../schemas.ts";
import { evaluate, isRunnable, type Laboratory } from "./evaluate.ts";
import { judge, type Verdict } from "./judge.ts";

/** Sees each stage that is well formed, with what it did if it was run. */
export type Observer = (stage: Compilation, outcome?: Outcome) => void;

function staticFault(before: Compilation, after: Compilation): Verdict | undefined {
  const language = after.builtInLanguage.name;
  const malformed = schemaFault(language, after.program);
  if (malformed) return { status: "invalid", invariant: "fits-schema", detail: malformed };
  const breach = languageBreach(after) ?? guaranteeBreach(before, after);
  return breach && { status: "invalid", invariant: breach.invariant, detail: breach.message, span: breach.span };
}

export class Examiner {
  private readonly laboratory: Laboratory;
  private readonly observe: Observer | undefined;
  private reference: Outcome | undefined;

  constructor(laboratory: Laboratory, observe?: Observer) {
    this.laboratory = laboratory;
    this.observe = observe;
  }

  run(stage: Compilation): Verdict {
    const { laboratory, reference } = this;
    if (reference?.ending.kind === "inconclusive") return judge(reference, reference);
    if (!isRunnable(stage)) {
      this.observe?.(stage);
      return { status: "not-runnable" };
    }
    const fuel = Math.min(laboratory.fuel, (reference && laboratory.fuelAfter?.(reference)) ?? Infinity);
    const outcome = evaluate(stage, laboratory, { fuel, watchUndefined: !reference });
    this.observe?.(stage, outcome);
    this.reference ??= outcome;
    const verdict = judge(this.reference, outcome);
    if (verdict.status !== "differs" || !stage.isFinished || this.reference.repeatable) return verdict;
    return {
      status: "inconclusive",
      detail: `the executable has a clock and a thread schedule of its own, and ${verdict.detail}`,
    };
  }

  /** Takes the next pass. After one that crashed, the stage is the same as before. */
  step(before: Compilation): { verdict: Verdict; stage: Compilation } {
    try {
      const stage = before.next();
      return { verdict: staticFault(before, stage) ?? this.run(stage), stage };
    } catch (error) {
      if (!(error instanceof Error) || error instanceof Refusal || error instanceof WrongCall || isStackOverflow(error))
        throw error;
      const detail = error instanceof PassCrash ? error.message : `its output cannot be checked: ${error.message}`;
      return { verdict: { status: "invalid", detail }, stage: before };
    }
  }
}
