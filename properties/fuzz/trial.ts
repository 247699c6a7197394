/** One program through every pass. The result is plain data, so that a worker thread can send it. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import type { Solver } from "../prove/solver.ts";
import { decisive, isAtFault, type PassVerdict } from "../verify/conclusion.ts";
import type { Harness } from "../verify/evaluate.ts";
import { verdicts } from "../verify/verify.ts";
import { coverageOf, type StepCoverage } from "./coverage.ts";
import { type Proofs, proofsOf } from "./proofs.ts";

export interface Trial {
  /** The fault, or else the first verdict that is inconclusive. */
  readonly verdict?: PassVerdict;
  /** True if the verdict is that the pass refused the program. */
  readonly isRefused?: boolean;
  readonly coverage: readonly StepCoverage[];
  readonly proofs?: Proofs;
}

/** With a solver, a program on which no run shows a fault is also proved. */
export function trial(start: Compilation, harness: Harness, solver?: Solver): Trial {
  const coverage: StepCoverage[] = [];
  let latest = start;
  let firstGraph: Compilation | undefined;
  const observe = (stage: Compilation): void => {
    coverage.push(coverageOf(latest.program, stage));
    latest = stage;
    if (stage.builtInLanguage.family === "Graph") firstGraph ??= stage;
  };
  try {
    const verdict = decisive([...verdicts(start, harness, observe)]);
    if (!solver || (verdict && isAtFault(verdict))) return { verdict, coverage };
    const proofs = proofsOf(firstGraph ?? start, solver);
    return { verdict: proofs.refuted?.verdict ?? verdict, coverage, proofs };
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
