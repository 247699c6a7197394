/** Runs a program for the page, which sees its output as it comes. */
import { formatDiagnostic } from "../../../languages/source/diagnostics.ts";
import type { Compilation } from "../../../passes/driver/compilation.ts";
import { evaluate } from "../../../properties/verify/evaluate.ts";
import { laboratoryFor } from "./laboratory.ts";
import { Camera, type Film } from "./memory.ts";

export type Listener = (stream: 1 | 2, bytes: string) => void;

export interface RunResult {
  readonly isSuccess: boolean;
  readonly conclusion: string;
  /** None for a real module, whose memory the interpreters do not see. */
  readonly film: Film | null;
}

/** So that an endless loop that prints cannot flood the page. */
const most = { bytes: 100_000, writes: 2000 } as const;

export function run(start: Compilation, done: number, input: string, listener: Listener): RunResult {
  const stages = [start];
  for (let stage = start; stage.done < done; stages.push(stage)) stage = stage.next();
  const stage = stages[stages.length - 1];
  const camera = new Camera(stages);
  const passed = { bytes: 0, writes: 0 };
  let isCut = false;
  const onWrite: Listener = (stream, bytes) => {
    if (isCut) return;
    listener(stream, bytes.slice(0, most.bytes - passed.bytes));
    passed.bytes += bytes.length;
    isCut = passed.bytes > most.bytes || ++passed.writes > most.writes;
    if (isCut) listener(2, "\n(the rest of the output is not shown)\n");
  };
  const laboratory = laboratoryFor(input, Number.MAX_SAFE_INTEGER);
  const { ending, operations } = evaluate(stage, laboratory, { onWrite, onStep: (machine) => camera.look(machine) });
  const film = stage.isFinished ? null : camera.film();
  if (ending.kind === "exited") {
    const work = stage.isFinished ? "" : ` after ${operations.toLocaleString("en")} operations`;
    return { isSuccess: ending.status === 0, conclusion: `Exit status ${ending.status}${work}`, film };
  }
  const conclusion =
    ending.kind === "violated"
      ? formatDiagnostic({ ...ending, code: ending.invariant }, stage.plan.setting.sources)
      : `Not run to its end: ${ending.reason}`;
  return { isSuccess: false, conclusion, film };
}
