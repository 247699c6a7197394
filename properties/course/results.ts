/** What grading finds. It is plain data, and is the command's JSON. */
import type { Options } from "../../passes/driver/options.ts";

/** A program on which the student's pass is wrong. */
export interface Counterexample {
  readonly file: string;
  readonly program: string;
  readonly input: string;
  /** Those that differ from the defaults. */
  readonly options: Partial<Options>;
}

export interface TestResult {
  readonly name: string;
  readonly kind: "named" | "random" | "proof";
  readonly points: number;
  /** `inconclusive`: there was no solver, or it could neither prove nor refute. */
  readonly status: "passed" | "failed" | "inconclusive";
  readonly detail?: string;
  readonly hint?: string;
  readonly counterexample?: Counterexample;
}

const pointsOf = (results: readonly TestResult[]): number => results.reduce((sum, { points }) => sum + points, 0);

/** From 0 to 1, in thousandths. What is inconclusive counts neither way. */
export function scoreOf(results: readonly TestResult[]): number {
  const decided = results.filter(({ status }) => status !== "inconclusive");
  const earned = pointsOf(decided.filter(({ status }) => status === "passed"));
  return earned === 0 ? 0 : Math.floor((1000 * earned) / pointsOf(decided)) / 1000;
}
