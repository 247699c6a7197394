/** Campaigns over random programs, and shrinking. */
import { randomInt } from "node:crypto";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Options } from "../../passes/driver/options.ts";
import {
  campaign,
  type Runner,
  type Shard,
  type Subject,
  subjects,
  Tally,
  unsharded,
} from "../../properties/fuzz/campaign.ts";
import type { PassCoverage } from "../../properties/fuzz/coverage.ts";
import { type ProofTotals, shrinkRefuted } from "../../properties/fuzz/proofs.ts";
import { type Trial, trial } from "../../properties/fuzz/trial.ts";
import {
  type Failure,
  fromBytes,
  type ShrinkLimits,
  shrink as shrinkIn,
  sourceOf,
} from "../../properties/shrink/shrink.ts";
import { conclude } from "../../properties/verify/conclusion.ts";
import type { Harness } from "../../properties/verify/evaluate.ts";
import { caseAt, casesBelow, isFor } from "../host/cases.ts";
import { type Conditions, harnessFor } from "../host/harness.ts";
import { version } from "../installed.ts";
import { openCase } from "./cases.ts";
import { generate, type Kind } from "./generate.ts";
import { openText, type Settings } from "./open.ts";
import { solver } from "./prove.ts";

export interface Campaign extends Kind {
  /** By default a fresh one. */
  readonly seed?: number;
  /** By default 100, or with a time limit as many as fit. */
  readonly runs?: number;
  readonly shard?: Shard;
  /** Seconds after which no new program is started. */
  readonly timeLimit?: number;
  /** A folder of programs to verify first. */
  readonly corpus?: string;
  /** The most operations for each program's reference run. */
  readonly fuel?: number;
  /** Also prove each program's routines, across the passes that `prove` covers. */
  readonly prove?: boolean;
  /** Hears how far things are, in a few words. */
  readonly onProgress?: (status: string) => void;
}

export interface FuzzReport {
  /**
   * No stage was at fault, at most a hundredth of the runs were inconclusive or of the changed routines unknown, and
   * every plug-in changed a program.
   */
  readonly ok: boolean;
  readonly seed: number;
  /** The generated programs that were verified; those of the corpus are `replayed`. */
  readonly runs: number;
  readonly replayed: number;
  readonly inconclusive: number;
  /** Why, for the first few. */
  readonly reasons: Tally["reasons"];
  /** Present if proofs were asked for. */
  readonly proofs?: ProofTotals<Subject>;
  /** The plug-ins that changed no program. */
  readonly idlePlugins: readonly string[];
  readonly blamed: string | null;
  /** Where a stage is at fault but no one pass can be blamed, the passes that may be. */
  readonly suspects: readonly string[];
  /** The shrunk source, and where the original came from. */
  readonly program: string | null;
  readonly origin: Subject | null;
  readonly evidence: string | null;
  /** The shrunk program's output at the reference stage and after the blamed pass, where it was run. */
  readonly expected: string | null;
  readonly actual: string | null;
  readonly version: string;
  readonly options: Options;
  readonly coverage: readonly PassCoverage[];
}

/** Cuts down a program at any stage on which `verify` blames a pass, keeping the blame. Gives nothing if none is blamed. */
export const shrink = (start: Compilation, conditions?: Conditions, limits?: ShrinkLimits): Failure | undefined =>
  shrinkIn(start, harnessFor(conditions), limits);

const fuelForGenerated = 20_000_000;

function prepare(subject: Subject, { fuel, ...kind }: Campaign, settings: Settings): [Compilation, Harness] {
  if ("seed" in subject)
    return [openText(generate(subject.seed, kind, settings), settings), harnessFor({ fuel: fuel ?? fuelForGenerated })];
  const program = caseAt(subject.file);
  return [openCase(program, settings), harnessFor({ input: program.input, fuel })];
}

function corpusFiles(folder: string | undefined, target: string): string[] {
  if (folder === undefined) return [];
  const runnable = casesBelow(folder).filter((program) => !program.refusal && isFor(program, target));
  return runnable.map(({ file }) => file);
}

/** What a runner does with a subject. */
export const attempt = async (subject: Subject, wanted: Campaign, settings: Settings): Promise<Trial> =>
  trial(...prepare(subject, wanted, settings), wanted.prove ? await solver() : undefined);

async function explain(
  { subject, trial }: NonNullable<Tally["failed"]>,
  wanted: Campaign,
  settings: Settings,
): Promise<Failure | undefined> {
  const [start, harness] = prepare(subject, wanted, settings);
  const onProgress = (program: string): void =>
    wanted.onProgress?.(`shrinking: ${program.split("\n").length - 1} lines`);
  const limits = { onProgress, seconds: 60 };
  const refuted = trial.proofs?.refuted;
  if (refuted) return shrinkRefuted(start, harness, await solver(), refuted, limits);
  const shrunk = trial.isRefused ? undefined : shrinkIn(start, harness, limits);
  const program = sourceOf(start);
  return shrunk ?? (trial.verdict && { program, verdict: trial.verdict });
}

/** Like `fuzz`, on the given runners, and with the failure in full. */
export async function fuzzOn(
  runners: readonly Runner[],
  wanted: Campaign,
  settings: Settings,
): Promise<{ report: FuzzReport; failure?: Failure }> {
  const { seed = randomInt(2 ** 31), timeLimit, corpus, shard = unsharded, onProgress } = wanted;
  const deadline = performance.now() + 1000 * (timeLimit ?? Infinity);
  const { plan } = openText("", settings);
  const files = corpusFiles(corpus, plan.setting.options.target);
  const tally = new Tally(plan);
  await campaign(
    subjects(files, seed, wanted.runs ?? (timeLimit === undefined ? 100 : Infinity), shard),
    runners,
    tally,
    () => {
      onProgress?.(`seed ${seed}: ${tally.runs + tally.replayed} programs, ${tally.inconclusive} inconclusive`);
      return performance.now() < deadline;
    },
  );
  if (tally.runs + tally.replayed === 0)
    throw new WrongCall(`${shard.count > 1 ? "this shard has" : "there are"} no programs to check: ask for more runs`);

  const { runs, replayed, inconclusive, reasons, idlePlugins, failed } = tally;
  const failure = failed && (await explain(failed, wanted, settings));
  const { verdict, expected, actual } = failure ?? {};
  const { blamed, suspects } = conclude(verdict ? [verdict] : []);
  const report = {
    ...{ ok: tally.isOk, seed, runs, replayed, inconclusive, reasons, idlePlugins },
    ...(wanted.prove && { proofs: tally.proofs.totals }),
    ...{ blamed, suspects, program: failure?.program ?? null, origin: failed?.subject ?? null },
    evidence: verdict ? `${verdict.invariant ?? verdict.status}: ${verdict.detail}` : null,
    expected: expected ? fromBytes(expected.stdout) : null,
    actual: actual ? fromBytes(actual.stdout) : null,
    ...{ version: version(), options: plan.setting.options, coverage: tally.coverage.passesTaken },
  };
  return { report, failure };
}

/** Verifies random programs. At the first failure, it blames the pass and shrinks the program. */
export async function fuzz(wanted: Campaign = {}, settings: Settings = {}): Promise<FuzzReport> {
  return (await fuzzOn([(subject) => attempt(subject, wanted, settings)], wanted, settings)).report;
}
