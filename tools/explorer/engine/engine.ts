/** All that the page can ask of the compiler. */
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { WrongCall } from "../../../passes/driver/errors.ts";
import { snapshotOf } from "../../../passes/driver/snapshots/snapshot.ts";
import type { PassVerdict } from "../../../properties/verify/conclusion.ts";
import { verdicts } from "../../../properties/verify/verify.ts";
import type { Job, ProofQuestion } from "../project.ts";
import { type About, about } from "./about.ts";
import { type Amount, amounts, type Comparison, compare } from "./changes.ts";
import { type Drawing, draw, type Wanted } from "./flow.ts";
import { harnessFor } from "./harness.ts";
import type { Host, Open } from "./host.ts";
import { mainFiles, nameInOtherLanguage } from "./reading.ts";
import { type Allocation, allocation } from "./registers.ts";
import { type Listener, type RunResult, run, whyNotBuilt } from "./run.ts";
import { type Progress, Sliced } from "./slices.ts";
import { type Overview, Trace } from "./trace.ts";
import { type Warning, warningsIn } from "./warnings.ts";
import { type Watchdog, watched } from "./watched.ts";
import type { Campaign, FuzzState } from "./workshop/fuzzing.ts";
import type { GradeState } from "./workshop/grading.ts";
import { grammarsOf, type PassGrammars } from "./workshop/grammars.ts";
import { logOf } from "./workshop/log.ts";

/** Verification starts by itself, so its reference run gives up far sooner than the command does. */
const verifyingFuel = 2_000_000;

const fuzzingFuel = 20_000_000;

export class Engine {
  private readonly host: Host;
  private readonly open: Open;
  private readonly watchdog: Watchdog;
  private latest: { readonly key: string; readonly trace: Trace } | undefined;
  private readonly measuring = new Sliced<Amount>();
  private readonly verifying = new Sliced<PassVerdict>();

  constructor(host: Host, watchdog: Watchdog) {
    this.host = host;
    this.open = host.open;
    this.watchdog = watchdog;
  }

  overview(job: Job): Overview {
    return this.trace(job).overview();
  }

  warnings(job: Job): Warning[] {
    return warningsIn(this.trace(job));
  }

  mainFiles(job: Job): string[] {
    return mainFiles(this.open, job);
  }

  nameInOtherLanguage(job: Job): string | null {
    return nameInOtherLanguage(this.open, job);
  }

  amounts(job: Job, routine: string | null): Progress<Amount> {
    return this.measuring.advance([job, routine], () => amounts(this.trace(job), routine));
  }

  compare(job: Job, done: number, routine: string | null): Comparison {
    return compare(...this.around(job, done), routine);
  }

  about(job: Job, done: number): About {
    return about(...this.around(job, done));
  }

  draw(job: Job, done: number, routine: Wanted): Drawing | string {
    return draw(this.around(job, done)[1], routine);
  }

  allocation(job: Job, routine: Wanted): Allocation | string {
    return allocation(this.trace(job), routine);
  }

  snapshot(job: Job, done: number): string {
    return `${JSON.stringify(snapshotOf(this.around(job, done)[1]))}\n`;
  }

  proofQuestion(job: Job, from: number, done: number, routine: string | null): ProofQuestion {
    const before = this.trace(job).before(from + 1)?.done ?? from;
    return { before: this.snapshot(job, before), after: this.snapshot(job, done), routine };
  }

  verify(job: Job, input: string, overran: readonly number[]): Progress<PassVerdict> {
    return this.verifying.advance([job, input, overran], () =>
      verdicts(this.open(job), watched(harnessFor(input, verifyingFuel), this.watchdog, overran)),
    );
  }

  /** Null if the program can be compiled to its end. */
  whyNotBuilt(job: Job): string | null {
    return whyNotBuilt(() => this.open(job));
  }

  /** With null for `done`, runs the finished program. */
  run(job: Job, done: number | null, input: string, listener: Listener): RunResult {
    const start = this.open(job);
    return run(start, done ?? start.plan.steps.length, input, listener);
  }

  passGrammars(job: Job): PassGrammars[] {
    return grammarsOf(this.trace(job).start.plan, this.host.passOf(job).plugins);
  }

  passLog(job: Job): string[] {
    return logOf(this.host.passOf(job), this.trace(job));
  }

  async fuzz(job: Job, campaign: Campaign, listener: (state: FuzzState) => void): Promise<FuzzState> {
    const { fuzz } = await import("./workshop/fuzzing.ts");
    const blank = this.open({ ...job, program: { main: "counterexample.pas", files: { "counterexample.pas": "" } } });
    return fuzz(blank, harnessFor("", fuzzingFuel), campaign, listener);
  }

  async grade(job: Job, exercise: string, listener: (state: GradeState) => void): Promise<GradeState> {
    const { grade } = await import("./workshop/grading.ts");
    return grade(this.host, this.host.passOf(job), exercise, listener);
  }

  private trace(job: Job): Trace {
    const key = JSON.stringify(job);
    if (this.latest?.key !== key) this.latest = { key, trace: new Trace(this.open(job)) };
    return this.latest.trace;
  }

  private around(job: Job, done: number): [before: Compilation | undefined, after: Compilation] {
    const trace = this.trace(job);
    const after = trace.stages.get(done);
    if (!after) throw new WrongCall("the program does not get this far");
    return [trace.before(done), after];
  }
}
