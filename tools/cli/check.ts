/** `eval`. */
import { isatty } from "node:tty";
import { formatDiagnostic } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { evaluate as evaluateIn, isRunnable, whyNotRunnable } from "../../properties/verify/evaluate.ts";
import { spawnImage, statusOf } from "../host/execute.ts";
import { harnessFor } from "../host/harness.ts";
import { readInput, write } from "../host/streams.ts";
import { type WarningFlags, warningAtTerminal } from "./diagnostics.ts";
import type { CompileFlags } from "./flags.ts";
import { runOnMainThread } from "./foreground.ts";
import { withInput } from "./input.ts";
import { stepsWanted } from "./inspect.ts";

export interface CheckFlags extends CompileFlags, WarningFlags {
  readonly after?: string;
  readonly fuel?: number;
  readonly json?: boolean;
}

/** Runs a stage with the standard streams, and gives its exit status. */
export function evaluateStage(stage: Compilation, args: readonly string[], flags: CheckFlags): number {
  const { options, sources } = stage.plan.setting;
  if (!isRunnable(stage)) throw new WrongCall(whyNotRunnable(stage));
  if (stage.isFinished)
    return statusOf(spawnImage(stage.image(), options.target, ["program", ...args], { stdio: "inherit" }));
  const harness = harnessFor({ input: readInput, args, fuel: flags.fuel ?? Number.MAX_SAFE_INTEGER });
  const { ending, leaks } = evaluateIn(stage, harness, {
    isTerminal: isatty(1),
    onWrite: (stream, bytes) => write(stream, bytes, "latin1"),
  });
  if (options.heapDebug) for (const { description } of leaks) write(2, `leak: ${description}\n`);
  if (ending.kind === "exited") return ending.status;
  const fault =
    ending.kind === "violated"
      ? { ...ending, code: ending.invariant }
      : { code: "inconclusive", message: ending.reason, span: ending.span ?? 0 };
  write(2, `${formatDiagnostic(fault, sources)}\n`);
  return 1;
}

export const evaluate = (file: string, args: readonly string[], flags: CheckFlags): Promise<number> =>
  withInput(file, flags, async (start) => {
    const count = stepsWanted(start, flags.after);
    // A stage before `elaborate` is left for `evaluateStage` to refuse.
    const stage = await warningAtTerminal(start, flags, (typed) =>
      (count < typed.done ? start : typed).advanceTo(count),
    );
    if (!stage.isFinished) return evaluateStage(stage, args, flags);
    const { target } = stage.plan.setting.options;
    return runOnMainThread({ image: stage.image(), target, args: ["program", ...args] });
  });
