/** Verifies many programs, on any number of workers, with a result that does not depend on their timing. */
import type { Plan } from "../../passes/driver/compilation.ts";
import { scramble } from "../generator/dice.ts";
import { isAtFault } from "../verify/conclusion.ts";
import { Coverage } from "./coverage.ts";
import { isProvedEnough, ProofTally } from "./proofs.ts";
import type { Trial } from "./trial.ts";

/** A program: one of the corpus, or the one that a seed gives. */
export type Subject = { readonly file: string } | { readonly seed: number };

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const unsharded: Shard = { index: 1, count: 1 };

export const inShard = <T>(items: readonly T[], { index, count }: Shard): T[] =>
  items.filter((_, position) => position % count === index - 1);

/** The first program has the campaign's own seed, so that any one can be replayed as a campaign of one. */
export const seedOf = (seed: number, run: number): number =>
  run === 0 ? seed : scramble(scramble(seed ^ Math.floor(seed / 2 ** 32)) + run);

/** The shards of a campaign together make exactly its runs. */
export function* subjects(corpus: readonly string[], seed: number, runs: number, shard: Shard): Generator<Subject> {
  yield* inShard(corpus, shard).map((file) => ({ file }));
  for (let run = shard.index - 1; run < runs; run += shard.count) yield { seed: seedOf(seed, run) };
}

/** An inconclusive run tests little, so no more than a hundredth may be. */
export const isConclusive = ({
  runs,
  replayed,
  inconclusive,
}: Pick<Tally, "runs" | "replayed" | "inconclusive">): boolean => inconclusive * 100 <= runs + replayed;

export class Tally {
  /** Generated programs, and those of the corpus. */
  runs = 0;
  replayed = 0;
  inconclusive = 0;
  readonly reasons: { subject: Subject; pass: string; reason: string }[] = [];
  readonly coverage: Coverage;
  readonly proofs = new ProofTally<Subject>();
  failed: { subject: Subject; trial: Trial } | undefined;

  private readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
    this.coverage = new Coverage(plan);
  }

  add(subject: Subject, trial: Trial): void {
    const { verdict, coverage, proofs } = trial;
    this["seed" in subject ? "runs" : "replayed"]++;
    this.coverage.add(coverage);
    if (proofs) this.proofs.add(subject, proofs);
    if (verdict && isAtFault(verdict)) this.failed = { subject, trial };
    else if (verdict && this.inconclusive++ < 10)
      this.reasons.push({ subject, pass: verdict.name, reason: verdict.detail ?? "" });
  }

  /** The plug-ins that changed no program, and so were never put to the test. */
  get idlePlugins(): string[] {
    const { passes } = this.coverage;
    const idle = this.plan.steps.filter(({ isPlugin }, step) => isPlugin && passes[step].changed === 0);
    return this.failed ? [] : idle.map(({ pass }) => pass.name);
  }

  get isOk(): boolean {
    return !this.failed && isConclusive(this) && isProvedEnough(this.proofs.totals) && this.idlePlugins.length === 0;
  }
}

export type Runner = (subject: Subject) => Promise<Trial>;

/** Tallies in the subjects' order, up to the first failure. `goesOn` is asked after each program. */
export async function campaign(
  pending: Iterator<Subject>,
  runners: readonly Runner[],
  tally: Tally,
  goesOn: () => boolean,
): Promise<void> {
  const started: { subject: Subject; trial?: Trial }[] = [];
  let isOver = false;

  async function work(run: Runner): Promise<void> {
    for (let next = pending.next(); !next.done && !isOver; next = pending.next()) {
      const entry: (typeof started)[number] = { subject: next.value };
      started.push(entry);
      entry.trial = await run(entry.subject);
      while (started[0]?.trial && !tally.failed) {
        tally.add(started[0].subject, started[0].trial);
        started.shift();
      }
      isOver ||= !goesOn() || (entry.trial.verdict !== undefined && isAtFault(entry.trial.verdict));
    }
  }
  await Promise.all(runners.map(work));
}
