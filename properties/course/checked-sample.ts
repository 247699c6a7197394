/** One program for a student's type checker. It may be ill typed: `elaborate` decides, and it is never run. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { Compilation, type PlanChange } from "../../passes/driver/compilation.ts";
import { PluginFault } from "../../passes/driver/errors.ts";
import { guaranteeBreach } from "../invariants/index.ts";
import type { Verdict } from "../verify/judge.ts";
import type { Exercise } from "./exercise.ts";

function refusalOf(stage: Compilation): string | undefined {
  try {
    stage.after("elaborate");
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.diagnostics[0].message;
    throw error;
  }
}

export class CheckedSample {
  readonly start: Compilation;
  private readonly given: Compilation;
  private readonly refusal: string | undefined;

  constructor(start: Compilation, { pass }: Exercise) {
    this.start = start;
    this.given = start.after(pass);
    this.refusal = refusalOf(this.given);
  }

  /** Nothing if the plug-in's invariants agree with `elaborate`. To throw is not to reject. */
  faultOf(withSubmission: PlanChange): Verdict | undefined {
    const { plan, program, done } = this.given;
    const stage = new Compilation(withSubmission(plan), program, done);
    try {
      const breach = guaranteeBreach(stage, stage);
      if (breach && !this.refusal)
        return { status: "invalid", invariant: "accepts-well-typed", detail: `it is rejected: ${breach.message}` };
      if (!breach && this.refusal)
        return { status: "invalid", invariant: "rejects-ill-typed", detail: `it is accepted, but ${this.refusal}` };
      return undefined;
    } catch (error) {
      if (error instanceof PluginFault) return { status: "invalid", detail: error.message };
      throw error;
    }
  }
}
