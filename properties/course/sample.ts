/** One program, ready for any student's pass. All that does not depend on that pass is done once for a whole class. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Node } from "../../languages/kit/node.ts";
import { Compilation, type PlanChange } from "../../passes/driver/compilation.ts";
import { isAtFault } from "../verify/conclusion.ts";
import type { Harness } from "../verify/evaluate.ts";
import type { Verdict } from "../verify/judge.ts";
import { type Reference, referenceRun } from "../verify/reference.ts";
import { Verifier } from "../verify/verifier.ts";
import type { Demand, Exercise } from "./exercise.ts";

export class Sample {
  /** The source file, on the route without the student's pass. */
  readonly start: Compilation;
  readonly reference: Reference;
  private readonly harness: Harness;
  private readonly given: Compilation;
  private readonly prepared: Node;

  constructor(start: Compilation, harness: Harness, { pass, position, prepare }: Exercise) {
    this.start = start;
    this.harness = harness;
    const step = start.stepsThrough(pass) - (position === "replace" ? 1 : 0);
    const early = start.advanceTo(Math.min(step, start.stepsThrough("elaborate")));
    const typed = early.after("elaborate");
    this.given = early.advanceTo(step);
    this.prepared = prepare?.(this.given.program) ?? this.given.program;
    this.reference = referenceRun(typed, harness);
  }

  /** What the student's pass is given, on a route that has that pass next. */
  before(withSubmission: PlanChange): Compilation {
    const { plan, done } = this.given;
    return new Compilation(withSubmission(plan), this.prepared, done);
  }

  /** Nothing only if the pass's output was checked and run, agrees with the reference, and meets the demands. */
  faultOf(withSubmission: PlanChange, demands: readonly Demand[]): Verdict | undefined {
    const before = this.before(withSubmission);
    const verifier = new Verifier(this.harness);
    verifier.adopt(this.reference, before.done);
    try {
      const own = verifier.step(before);
      if (isAtFault(own.verdict)) return own.verdict;
      const whole = new Compilation(before.plan, this.given.program, before.done);
      const missing = demands.map((demand) => demand(whole, own.stage)).find(Boolean);
      if (missing !== undefined) return { status: "invalid", invariant: "does-its-job", detail: missing };
      let latest = own;
      // A reading pass is judged by the first stage after it that can be run.
      while (latest.verdict.status === "not-runnable") latest = verifier.step(latest.stage);
      if (isAtFault(latest.verdict)) return latest.verdict;
      if (latest.verdict.status === "agrees") return undefined;
      return { status: "differs", detail: `the program's run is no longer defined: ${latest.verdict.detail}` };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: "invalid", invariant: "is-accepted", detail: `the program is now refused: ${error.message}` };
    }
  }
}
