/** Runs the program when the user asks. */
import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import { executableFormats } from "../../executables.ts";
import type { RunResult } from "../engine/run.ts";
import { append, type Stretch } from "../output.ts";
import type { Job } from "../project.ts";
import { current, forWasm, overview, passes } from "./answers.ts";
import { revealPanel } from "./layout.ts";
import { input, job, panel } from "./state.ts";
import { Overran, runner, Stopped } from "./workers.ts";

export interface Run {
  readonly number: number;
  readonly title: string;
  readonly output: readonly Stretch[];
  /** Null while it runs. */
  readonly result: RunResult | null;
}

export const latestRun = signal<Run | null>(null);

let runs = 0;

export function stopRun(): void {
  if (latestRun.peek()?.result === null) runner.stop();
}

function forgetRun(): void {
  stopRun();
  runs++;
  latestRun.value = null;
}

job.subscribe(forgetRun);
input.subscribe(forgetRun);

/** A program can write far more often than the page can be drawn. */
const drawingDelay = 50;

async function run(title: string, what: Job, done: number | null): Promise<void> {
  stopRun();
  const number = ++runs;
  const output: Stretch[] = [];
  let result: RunResult | null = null;
  let isDrawingDue = false;
  function draw(): void {
    isDrawingDue = false;
    if (number === runs) latestRun.value = { number, title, output: result?.output ?? output, result };
  }
  function listener(stream: 1 | 2, bytes: string): void {
    append(output, stream, bytes);
    if (!isDrawingDue) setTimeout(draw, drawingDelay);
    isDrawingDue = true;
  }
  revealPanel(panel.value === "memory" ? "memory" : "run");
  draw();
  try {
    result = await runner.ask("run", what, done, input.value, proxy(listener));
  } catch (error) {
    // It was waiting for its turn behind verification.
    if (error instanceof Overran && number === runs) return run(title, what, done);
    const conclusion = error instanceof Error && !(error instanceof Stopped) ? error.message : "Stopped";
    result = { isSuccess: false, conclusion, output, recording: null };
  }
  draw();
}

export const whyNotRunnable = computed<string | null>(() => {
  const [pass, target] = [current.value, overview.value.value?.options.target];
  if (!pass?.isReached || !target) return "The program does not get this far";
  if (!pass.isRunnable) return `${pass.to} cannot be run: the built-in languages can, from elaborate on`;
  const isForeign = pass === passes.value.at(-1) && !executableFormats[target].runsInBrowser;
  return isForeign ? `A browser cannot run ${target} executables` : null;
});

export function runStage(): void {
  const pass = current.value;
  if (pass && whyNotRunnable.value === null) run(`after ${pass.id}`, job.value, pass.done);
}

export function runModule(): void {
  run("as a WebAssembly module", forWasm(job.value), null);
}
