/** `test`: a folder of programs against their expected results. */
import { relative } from "node:path";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { positionOf } from "../../languages/kit/sources.ts";
import type { Outcome } from "../../languages/machine/outcome.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/driver/errors.ts";
import { inShard, type Shard, unsharded } from "../../properties/fuzz/campaign.ts";
import { conclude, decisive, isAtFault } from "../../properties/verify/conclusion.ts";
import { evaluate } from "../../properties/verify/evaluate.ts";
import { judge } from "../../properties/verify/judge.ts";
import { verdicts } from "../../properties/verify/verify.ts";
import { openCase } from "../api/cases.ts";
import { plan, type Settings } from "../api/open.ts";
import { type Case, casesBelow, isFor } from "../host/cases.ts";
import { harnessFor } from "../host/harness.ts";
import { write } from "../host/streams.ts";
import type { CheckFlags } from "./check.ts";
import { loadSettings } from "./input.ts";
import type { Check } from "./junit.ts";
import { accusation, finish, reportingRefusal, type VerdictFlags } from "./verdict.ts";

interface TestFlags extends CheckFlags, VerdictFlags {
  readonly shard?: Shard;
}

interface Result extends Omit<Check, "name"> {
  readonly blamed?: string | null;
  readonly suspects?: readonly string[];
}

const failed = (detail: string | undefined): Result => ({ status: "failed", detail });

function judgeRefusal({ refusal: wanted }: Case, error: Refusal, { plan }: Compilation): Result {
  const [{ code, span }] = error.diagnostics;
  const rightCode = wanted?.code === "any" ? code !== "unsupported" : code === wanted?.code;
  return rightCode && positionOf(plan.setting.sources, span)?.line === wanted?.line
    ? { status: "passed" }
    : failed(error.message);
}

function judgeRun({ stdout, status, input }: Case, start: Compilation, fuel: number | undefined): Result {
  const harness = harnessFor({ input, fuel });
  let executed: Outcome | undefined;
  const observe = (stage: Compilation, outcome?: Outcome): void => {
    if (stage.isFinished) executed = outcome;
  };
  const passes = [...verdicts(start, harness, observe)];
  const [open, { blamed, suspects }] = [decisive(passes), conclude(passes)];
  if (open && isAtFault(open))
    return {
      ...failed(`${accusation({ blamed, suspects })} (${open.invariant ?? open.status}): ${open.detail}`),
      blamed,
      suspects,
    };
  if (stdout === undefined) return failed("it has no .out file");
  const outcome = executed ?? evaluate(start.advanceTo(start.plan.steps.length), harness);
  const { ending } = outcome;
  if (ending.kind === "inconclusive")
    return { status: ending.isExhausted ? "failed" : "inconclusive", detail: ending.reason };
  const verdict = judge({ ...outcome, stdout, ending: { kind: "exited", status } }, outcome);
  if (verdict.status !== "agrees") return failed(verdict.detail);
  if (!open) return { status: "passed" };
  return { status: "inconclusive", detail: `the output is right, but ${open.name} cannot be verified: ${open.detail}` };
}

function testCase(program: Case, settings: Settings, fuel: number | undefined): Result {
  const start = openCase(program, settings);
  if (!isFor(program, start.plan.setting.options.target))
    return { status: "skipped", detail: `only for ${program.target}` };
  try {
    if (!program.refusal) return judgeRun(program, start, fuel);
    start.image();
    return failed(`it should be refused at line ${program.refusal.line}`);
  } catch (error) {
    if (error instanceof Refusal) return judgeRefusal(program, error, start);
    if (error instanceof PassCrash && !isStackOverflow(error)) return failed(error.message);
    throw error;
  }
}

async function testPrograms(suite: string, folder: string, flags: TestFlags): Promise<number> {
  const settings = await loadSettings(flags);
  const { target } = plan(settings).setting.options;
  const programs = inShard(casesBelow(folder), flags.shard ?? unsharded);
  if (!programs.some((program) => isFor(program, target)))
    throw new WrongCall(`there are no programs for ${target} in ${flags.shard ? "this shard of " : ""}${folder}`);

  const counts = { passed: 0, failed: 0, inconclusive: 0, skipped: 0 };
  const results = programs.map((program) => {
    const result = {
      name: relative(folder, program.file),
      file: program.file,
      ...testCase(program, settings, flags.fuel),
    };
    const { name, status, detail } = result;
    counts[status]++;
    if (!flags.json) write(1, `${status.padEnd(14)}${name}${detail ? `: ${detail}` : ""}\n`);
    return result;
  });

  const ok = counts.failed + counts.inconclusive === 0;
  const totals = Object.entries(counts).filter(
    ([status, count]) => count > 0 || status === "passed" || status === "failed",
  );
  if (flags.json) write(1, `${JSON.stringify({ ok, ...counts, programs: results }, null, 2)}\n`);
  else write(1, `\n${totals.map(([status, count]) => `${count} ${status}`).join(", ")}\n`);
  return finish(suite, { ok, hasFailed: counts.failed > 0, hasSuspects: false }, results, flags);
}

export function testFolder(folder: string, flags: TestFlags): Promise<number> {
  const suite = `nanopas test ${folder}`;
  return reportingRefusal(suite, flags, () => testPrograms(suite, folder, flags));
}
