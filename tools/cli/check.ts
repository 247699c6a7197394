/** `eval` and `verify`. */
import { formatDiagnostic } from "../../languages/source/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/framework/errors.ts";
import { evaluate as evaluateIn, isRunnable } from "../../properties/verify/evaluate.ts";
import { type Report, verify as verifyIn } from "../../properties/verify/verify.ts";
import { spawnImage, statusOf } from "../host/execute.ts";
import { laboratoryFor } from "../host/laboratory.ts";
import { readInput, write } from "../host/streams.ts";
import type { CompileFlags } from "./flags.ts";
import { withInput } from "./input.ts";
import { stepsWanted } from "./inspect.ts";

export interface CheckFlags extends CompileFlags {
  readonly after?: string;
  readonly fuel?: number;
  readonly json?: boolean;
}

/** Runs a stage with the standard streams, and gives its exit status. */
export function evaluateStage(stage: Compilation, args: readonly string[], flags: CheckFlags): number {
  const { options, sources } = stage.plan.setting;
  if (!isRunnable(stage)) throw new WrongCall("a program can be run only after `elaborate` or a later pass");
  if (stage.isFinished)
    return statusOf(spawnImage(stage.image(), options.target, ["program", ...args], { stdio: "inherit" }));
  const laboratory = laboratoryFor({ input: readInput, args, fuel: flags.fuel ?? Number.MAX_SAFE_INTEGER });
  const { ending, leaks } = evaluateIn(stage, laboratory, {
    onWrite: (stream, bytes) => write(stream, bytes, "latin1"),
  });
  if (options.heapDebug) for (const { description } of leaks) write(2, `leak: ${description}\n`);
  if (ending.kind === "exited") return ending.status;
  const fault =
    ending.kind === "violated"
      ? { ...ending, code: ending.invariant }
      : { code: "inconclusive", message: ending.reason, span: 0 };
  write(2, `${formatDiagnostic(fault, sources)}\n`);
  return 1;
}

export const evaluate = (file: string, args: readonly string[], flags: CheckFlags): Promise<number> =>
  withInput(file, flags, (start) => evaluateStage(start.advanceTo(stepsWanted(start, flags.after)), args, flags));

function conclusion({ passes, blamed }: Report, { plan }: Compilation): string {
  const guilty = passes.find(({ status }) => status === "differs" || status === "invalid");
  if (guilty) {
    const { invariant, status, detail = "", span = 0 } = guilty;
    return `${blamed} is at fault.\n${formatDiagnostic({ code: invariant ?? status, message: detail, span }, plan.setting.sources)}`;
  }
  const open = passes.filter(({ status }) => status === "inconclusive");
  const agreeing = passes.filter(({ status }) => status === "agrees").length;
  return open.length === 0
    ? `All ${agreeing} runnable stages agree.`
    : `No pass is blamed, but ${open.length} are inconclusive: ${open[0].detail}`;
}

export const verify = (file: string, args: readonly string[], flags: CheckFlags): Promise<number> =>
  withInput(file, flags, (start) => {
    const report = verifyIn(start, laboratoryFor({ input: readInput, args, fuel: flags.fuel }));
    const rows = report.passes.map(({ name, status }) => `${name.padEnd(27)}${status}\n`);
    write(1, flags.json ? `${JSON.stringify(report, null, 2)}\n` : `${rows.join("")}\n${conclusion(report, start)}\n`);
    return report.ok ? 0 : 1;
  });
