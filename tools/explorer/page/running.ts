/** Runs the program when the user asks. */
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { RunResult } from "../engine/run.ts";
import type { Job } from "../project.ts";
import { current } from "./answers.ts";
import { input, job, panel } from "./state.ts";
import { laboratory, Stopped } from "./workers.ts";

export interface Run {
  readonly title: string;
  /** In stretches of one stream. */
  readonly output: readonly { readonly stream: 1 | 2; readonly bytes: string }[];
  /** Null while it runs. */
  readonly result: RunResult | null;
}

export const latestRun = signal<Run | null>(null);

let runs = 0;

export function stopRun(): void {
  if (latestRun.peek()?.result === null) laboratory.stop();
}

job.subscribe(() => {
  stopRun();
  runs++;
  latestRun.value = null;
});

async function run(title: string, what: Job, done: number | null): Promise<void> {
  stopRun();
  const number = ++runs;
  function update(change: (run: Run) => Partial<Run>): void {
    if (number === runs && latestRun.value) latestRun.value = { ...latestRun.value, ...change(latestRun.value) };
  }
  const listener = (stream: 1 | 2, bytes: string): void =>
    update(({ output }) => {
      const last = output.at(-1);
      const joined = last?.stream === stream && output.with(-1, { stream, bytes: last.bytes + bytes });
      return { output: joined || [...output, { stream, bytes }] };
    });
  if (panel.value === "pass") panel.value = "run";
  latestRun.value = { title, output: [], result: null };
  const result = await laboratory.ask("run", what, done, input.value, proxy(listener)).catch(
    (error: Error): RunResult => ({
      isSuccess: false,
      conclusion: error instanceof Stopped ? "Stopped" : error.message,
      film: null,
    }),
  );
  update(() => ({ result }));
}

export function runStage(): void {
  const pass = current.value;
  if (pass?.isRunnable) run(`after ${pass.id}`, job.value, pass.done);
}

export function runModule(): void {
  const options = { ...job.value.options, target: "wasm32-wasi" } as const;
  run("as a WebAssembly module", { ...job.value, options }, null);
}
