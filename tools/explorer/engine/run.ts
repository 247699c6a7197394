/** Runs a program for the page, which sees its output as it comes. */
import { formatDiagnostic } from "../../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { evaluate } from "../../../properties/verify/evaluate.ts";
import { append, type Stretch } from "../output.ts";
import { failureOf } from "./failure.ts";
import { harnessFor } from "./harness.ts";
import { MemoryRecorder, type Recording } from "./memory/recorder.ts";

export type Listener = (stream: 1 | 2, bytes: string) => void;

export interface RunResult {
  readonly isSuccess: boolean;
  readonly conclusion: string;
  /** All that the listener was given, whose last messages may arrive after this one. */
  readonly output: readonly Stretch[];
  /** None for a real module, whose memory the interpreters do not see. */
  readonly recording: Recording | null;
}

/** So that an endless loop that prints cannot flood the page. */
const mostBytes = 100_000;

export function whyNotBuilt(open: () => Compilation): string | null {
  try {
    open().image();
    return null;
  } catch (error) {
    const { message, diagnostics } = failureOf(error);
    return diagnostics[0]?.message ?? message;
  }
}

export function run(start: Compilation, done: number, input: string, listener: Listener): RunResult {
  const stages = [start];
  for (let stage = start; stage.done < done; stages.push(stage)) stage = stage.nextTaken();
  const stage = stages[stages.length - 1];
  const recorder = new MemoryRecorder(stages);
  const output: Stretch[] = [];
  const show: Listener = (stream, bytes) => {
    append(output, stream, bytes);
    listener(stream, bytes);
  };
  let room = mostBytes;
  const onWrite: Listener = (stream, bytes) => {
    if (room < 0 || bytes === "") return;
    show(stream, bytes.slice(0, room));
    room -= bytes.length;
    if (room < 0) show(2, "\n(the rest of the output is not shown)\n");
  };
  const harness = harnessFor(input, Number.MAX_SAFE_INTEGER);
  // With a terminal nothing waits in the program's buffer, where it would be lost if the run hung or broke off.
  const { ending, operations } = evaluate(stage, harness, {
    isTerminal: true,
    onWrite,
    onStep: (machine, span) => recorder.step(machine, span),
  });
  const recording = stage.isFinished ? null : recorder.recording();
  if (ending.kind === "exited") {
    const work = stage.isFinished ? "" : ` after ${operations.toLocaleString("en")} operations`;
    return { isSuccess: ending.status === 0, conclusion: `Exit status ${ending.status}${work}`, output, recording };
  }
  const conclusion =
    ending.kind === "violated"
      ? formatDiagnostic({ ...ending, code: ending.invariant }, stage.plan.setting.sources)
      : `Not run to its end: ${ending.reason}`;
  return { isSuccess: false, conclusion, output, recording };
}
