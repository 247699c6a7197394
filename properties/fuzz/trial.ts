/** One program through every pass. The result is plain data, so that a worker thread can send it. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { decisive, type PassVerdict } from "../verify/conclusion.ts";
import type { Harness } from "../verify/evaluate.ts";
import { verdicts } from "../verify/verify.ts";
import { coverageOf, type StepCoverage } from "./coverage.ts";

export interface Trial {
  /** The fault, or else the first verdict that is inconclusive. */
  readonly verdict?: PassVerdict;
  /** True if the verdict is that the pass refused the program. */
  readonly isRefused?: boolean;
  readonly coverage: readonly StepCoverage[];
}

export function trial(start: Compilation, harness: Harness): Trial {
  const coverage: StepCoverage[] = [];
  let latest = start;
  const observe = (stage: Compilation): void => {
    coverage.push(coverageOf(latest.program, stage));
    latest = stage;
  };
  try {
    return { verdict: decisive([...verdicts(start, harness, observe)]), coverage };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { name } = latest.stepsAhead[0].pass;
    return {
      verdict: { name, status: "invalid", detail: `it refused the program: ${error.message}` },
      isRefused: true,
      coverage,
    };
  }
}
