/** Grades a pass: the exercise's named tests, then seeded random programs, then a proof. Only the pass is on trial. */
import { Compilation, planFor } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import type { Plugin } from "../../passes/driver/plugins/plugin.ts";
import type { Runtime } from "../../passes/driver/runtime.ts";
import { bytesOfText } from "../../passes/front/shared/reading/utf8.ts";
import { proofsOf } from "../fuzz/proofs.ts";
import { generateProgram } from "../generator/index.ts";
import { recipeFor } from "../generator/recipe.ts";
import type { Solver } from "../prove/solver.ts";
import { reduceSource, sourceOf, unlessRejected } from "../shrink/shrink.ts";
import type { Harness } from "../verify/evaluate.ts";
import type { Verdict } from "../verify/judge.ts";
import { CheckedSample } from "./checked-sample.ts";
import type { Demand, Exercise } from "./exercise.ts";
import type { TestResult } from "./results.ts";
import { Sample } from "./sample.ts";
import { Submission } from "./submission.ts";

/** What Node and the browser each supply in their own way. */
export interface GradingHost {
  readonly runtime: Runtime;
  harnessFor(input: string, fuel: number): Harness;
  /** Without one, the proof is inconclusive. */
  readonly solver?: Solver;
  /** How many smaller programs to try for each failure. It is a count and not a time, so every machine gives one result. */
  readonly shrinkingTries?: number;
}

type Finding = Pick<TestResult, "status" | "detail" | "counterexample">;

interface Test extends Pick<TestResult, "name" | "kind" | "points" | "hint"> {
  run(submission: Submission): Finding;
}

const file = "test.pas";
const fuel = 20_000_000;
const defaultShrinkingTries = 400;
/** A named test is small already. */
const namedShare = 1 / 20;

const evidenceOf = ({ invariant, status, detail }: Verdict): string => `${invariant ?? status}: ${detail}`;

/** One grader serves a whole class, and gets quicker after the first submission. */
export class Grader {
  private readonly exercise: Exercise;
  private readonly host: GradingHost;
  private readonly samples = new Map<string | number, Sample>();
  private readonly checkedSamples = new Map<string, CheckedSample>();

  constructor(exercise: Exercise, host: GradingHost) {
    this.exercise = exercise;
    this.host = host;
  }

  /** A result for each test, in order. */
  *grade(plugins: readonly Plugin[]): Generator<TestResult> {
    let submission: Submission;
    try {
      submission = new Submission(plugins, this.exercise);
      submission.onRoute(this.open("").plan);
    } catch (error) {
      if (!(error instanceof WrongCall)) throw error;
      return yield* this.failAll(error.message);
    }
    for (const { run, hint, ...heading } of this.tests()) {
      const finding = run(submission);
      yield { ...heading, ...finding, ...(finding.status === "failed" && hint && { hint }) };
    }
  }

  /** For a file that gives no plug-in. */
  failAll(detail: string): TestResult[] {
    return this.tests().map(({ name, kind, points }) => ({ name, kind, points, status: "failed", detail }));
  }

  private tests(): Test[] {
    const { tests, proved } = this.exercise;
    const named = tests.map(({ name, hint, program, input = "", demand, checked = [] }): Test => {
      const sample = (): Sample => this.sample(name, () => program, input);
      const run = (submission: Submission): Finding =>
        this.misjudged(submission, checked) ?? this.examine(submission, sample(), input, namedShare, demand);
      return { name, kind: "named", points: 1, hint, run };
    });
    const random: Test = { name: "random-programs", kind: "random", points: 2, run: (each) => this.fuzz(each) };
    if (proved === undefined) return [...named, random];
    return [...named, random, { name: "proof", kind: "proof", points: 2, run: (each) => this.prove(each, proved) }];
  }

  private fuzz(submission: Submission): Finding {
    const { pass, randomPrograms, features = [], randomChecked } = this.exercise;
    const misjudged = this.misjudged(submission, randomChecked?.() ?? []);
    if (misjudged) return misjudged;
    const usual = recipeFor(this.open(""), pass, false);
    const recipe = { ...usual, aim: [...(usual.aim ?? []), ...features] };
    for (let seed = 1, tried = 0; tried < randomPrograms; seed++) {
      const sample = this.sample(seed, () => generateProgram(seed, recipe), "");
      if (sample.reference.cut) continue;
      const finding = this.examine(submission, sample, "", 1);
      if (finding.status !== "passed") return finding;
      tried++;
    }
    return { status: "passed" };
  }

  private prove(submission: Submission, program: string): Finding {
    const sample = this.sample("proof", () => program, "");
    const finding = this.examine(submission, sample, "", namedShare);
    if (finding.status !== "passed") return finding;
    const { solver } = this.host;
    if (!solver) return { status: "inconclusive", detail: "there is no solver here" };
    const { refuted, unknown } = proofsOf(sample.before(submission.onRoute), solver, { pass: submission.name });
    if (refuted) return this.failure(refuted.verdict, sample, "");
    if (unknown.length > 0) return { status: "inconclusive", detail: `${unknown[0].routine}: ${unknown[0].reason}` };
    return { status: "passed" };
  }

  /** A failure comes with the smallest program found that fails in the same way, in a share of the tries. */
  private examine(submission: Submission, sample: Sample, input: string, share: number, own?: Demand): Finding {
    const demands = [this.exercise.demand, own].filter((demand) => demand !== undefined);
    const first = sample.faultOf(submission.onRoute, demands);
    if (!first) return { status: "passed" };
    let smallest = { verdict: first, sample };
    // Many edits make a loop endless.
    const harness = this.host.harnessFor(input, 3 * sample.reference.outcome.operations + 200_000);
    const failsAlike = (start: Compilation): boolean => {
      const candidate = new Sample(start, harness, this.exercise);
      const verdict = candidate.reference.cut ? undefined : candidate.faultOf(submission.onRoute, demands);
      const isAlike = verdict?.status === first.status && verdict.invariant === first.invariant;
      if (isAlike && !submission.hasGoneSilent) smallest = { verdict, sample: candidate };
      return isAlike;
    };
    // A test's own demand speaks of that very program.
    let tries =
      own && first.invariant === "does-its-job" ? 0 : share * (this.host.shrinkingTries ?? defaultShrinkingTries);
    const isOver = (): boolean => tries <= 0 || submission.hasGoneSilent;
    if (!isOver())
      reduceSource(sample.start, (start) => tries-- > 0 && unlessRejected(() => failsAlike(start)), isOver);
    return this.failure(smallest.verdict, smallest.sample, input);
  }

  /** The first program that a checker accepts or rejects wrongly. */
  private misjudged(submission: Submission, programs: readonly string[]): Finding | undefined {
    for (const program of programs) {
      const sample = this.checkedSamples.get(program) ?? new CheckedSample(this.open(program), this.exercise);
      this.checkedSamples.set(program, sample);
      const verdict = sample.faultOf(submission.onRoute);
      if (verdict) return this.failure(verdict, sample, "");
    }
    return undefined;
  }

  private failure(verdict: Verdict, { start }: Sample | CheckedSample, input: string): Finding {
    const counterexample = { file, program: sourceOf(start), input, options: this.exercise.options ?? {} };
    return { status: "failed", detail: evidenceOf(verdict), counterexample };
  }

  private sample(key: string | number, program: () => string, input: string): Sample {
    const sample =
      this.samples.get(key) ?? new Sample(this.open(program()), this.host.harnessFor(input, fuel), this.exercise);
    this.samples.set(key, sample);
    return sample;
  }

  /** The target is the same on every host, since no stage that is graded needs the processor. */
  private open(program: string): Compilation {
    const bytes = bytesOfText(program);
    const files = { read: (path: string) => (path === file ? bytes : undefined), list: () => [] };
    return Compilation.ofSource(
      planFor({ ...defaultOptions, ...this.exercise.options }, files, this.host.runtime),
      file,
    );
  }
}
