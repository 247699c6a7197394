/** `fuzz --prove`: the proofs of one program, and their sum over a campaign. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { provePasses, type Scope } from "../prove/prove.ts";
import { isRefuted, withStatus } from "../prove/prove-report.ts";
import { evidenceOn } from "../prove/prove-text.ts";
import type { Solver } from "../prove/solver.ts";
import { type Failure, reduceSource, type ShrinkLimits, sourceOf, unlessRejected, withText } from "../shrink/shrink.ts";
import type { PassVerdict } from "../verify/conclusion.ts";
import { evaluate, type Harness } from "../verify/evaluate.ts";

export interface Doubt {
  readonly pass: string;
  readonly routine: string;
  readonly reason: string;
}

export interface Proofs {
  readonly proved: number;
  readonly unknown: readonly Doubt[];
  /** The first, at which proving stopped. */
  readonly refuted?: { readonly verdict: PassVerdict; readonly routine: string | undefined };
}

export function proofsOf(start: Compilation, solver: Solver, scope?: Scope): Proofs {
  let proved = 0;
  const unknown: Doubt[] = [];
  for (const pass of provePasses(start, solver, scope)) {
    const { name, chain, fault } = pass;
    proved += withStatus(pass, "proved").length;
    unknown.push(...withStatus(pass, "unknown").map(({ name: routine, reason }) => ({ pass: name, routine, reason })));
    if (!isRefuted(pass)) continue;
    const first = withStatus(pass, "refuted").at(0);
    const finding: Omit<PassVerdict, "name"> = first
      ? { status: "differs", invariant: "refuted", detail: evidenceOn(first, name) }
      : { status: "invalid", detail: fault };
    return { proved, unknown, refuted: { verdict: { name, ...finding, suspects: chain }, routine: first?.name } };
  }
  return { proved, unknown };
}

/** Cuts a program down, keeping the same routine refuted after the same pass, and a run that ends if it had one. */
export function shrinkRefuted(
  start: Compilation,
  harness: Harness,
  solver: Solver,
  { verdict, routine }: NonNullable<Proofs["refuted"]>,
  { seconds = 300, onProgress }: ShrinkLimits,
): Failure {
  const deadline = performance.now() + 1000 * seconds;
  const runOf = (program: Compilation, fuel: number): Failure["expected"] => {
    const outcome = evaluate(program.after("elaborate"), { ...harness, fuel }, { watchUndefined: true });
    return outcome.ending.kind === "exited" ? outcome : undefined;
  };
  const original = sourceOf(start);
  const firstRun = runOf(withText(start, original), harness.fuel);
  const scope = { pass: verdict.name, only: (symbol: string) => symbol === routine };
  let smallest: Failure = { program: original, verdict, expected: firstRun };

  function keepsBlame(candidate: Compilation): boolean {
    const program = sourceOf(candidate);
    const expected = firstRun && runOf(withText(start, program), 3 * firstRun.operations + 200_000);
    const refuted = firstRun && !expected ? undefined : proofsOf(candidate, solver, scope).refuted;
    if (refuted?.verdict.status !== verdict.status) return false;
    smallest = { program, verdict: refuted.verdict, expected };
    onProgress?.(program);
    return true;
  }

  reduceSource(
    start,
    (candidate) => unlessRejected(() => keepsBlame(candidate)),
    () => performance.now() > deadline,
  );
  return smallest;
}

/** One reason why routines are unknown, with the first routine that had it. */
export interface CommonDoubt<Origin> extends Doubt {
  readonly count: number;
  readonly subject: Origin;
}

export interface ProofTotals<Origin> {
  /** Of the routines that a pass changed. */
  readonly proved: number;
  readonly unknown: number;
  /** The commonest first. */
  readonly reasons: readonly CommonDoubt<Origin>[];
}

const mostReasons = 10;

export class ProofTally<Origin> {
  private proved = 0;
  private unknown = 0;
  private readonly doubts = new Map<string, CommonDoubt<Origin>>();

  add(subject: Origin, { proved, unknown }: Proofs): void {
    this.proved += proved;
    this.unknown += unknown.length;
    for (const doubt of unknown) {
      const key = `${doubt.pass}: ${doubt.reason.replace(/\d+/g, "")}`;
      const known = this.doubts.get(key) ?? { ...doubt, subject, count: 0 };
      this.doubts.set(key, { ...known, count: known.count + 1 });
    }
  }

  get totals(): ProofTotals<Origin> {
    const reasons = [...this.doubts.values()].sort((a, b) => b.count - a.count).slice(0, mostReasons);
    return { proved: this.proved, unknown: this.unknown, reasons };
  }
}

/** No more than a hundredth of the changed routines may be unknown. */
export const isProvedEnough = ({ proved, unknown }: ProofTotals<unknown>): boolean => unknown * 100 <= proved + unknown;
