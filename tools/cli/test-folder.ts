/** `test`: a folder of programs against their expected results. */
import { basename } from "node:path";
import { Refusal } from "../../languages/source/diagnostics.ts";
import { positionOf } from "../../languages/source/sources.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/framework/errors.ts";
import { evaluate } from "../../properties/verify/evaluate.ts";
import { judge } from "../../properties/verify/judge.ts";
import { verify } from "../../properties/verify/verify.ts";
import { openSource } from "../api/open.ts";
import { type Case, casesIn } from "../host/cases.ts";
import { laboratoryFor } from "../host/laboratory.ts";
import { write } from "../host/streams.ts";
import type { CheckFlags } from "./check.ts";
import { flagsFromWords } from "./flags.ts";
import { loadSettings } from "./input.ts";

type Result = readonly ["passed" | "failed" | "inconclusive" | "skipped", why?: string];

function judgeRefusal({ refusal: wanted }: Case, error: Refusal, { plan }: Compilation): Result {
  const [{ code, span }] = error.diagnostics;
  const rightCode = wanted?.code === "any" ? code !== "unsupported" : code === wanted?.code;
  return rightCode && positionOf(plan.setting.sources, span)?.line === wanted?.line
    ? ["passed"]
    : ["failed", error.message];
}

function judgeRun({ refusal, stdout, status, input }: Case, start: Compilation, fuel: number | undefined): Result {
  const laboratory = laboratoryFor({ input, fuel });
  const { blamed, passes } = refusal ? { blamed: null, passes: [] } : verify(start, laboratory);
  if (blamed) return ["failed", `${blamed} is at fault: ${passes.find(({ name }) => name === blamed)?.detail}`];
  const built = start.advanceTo(start.plan.steps.length);
  if (refusal) return ["failed", `it should be refused at line ${refusal.line}`];
  if (stdout === undefined) return ["failed", "it has no .out file"];
  const outcome = evaluate(built, laboratory);
  const verdict = judge({ ...outcome, stdout, ending: { kind: "exited", status } }, outcome);
  if (verdict.status !== "agrees") return ["failed", verdict.detail];
  const open = passes.find((pass) => pass.status === "inconclusive");
  return open
    ? ["inconclusive", `the output is right, but ${open.name} cannot be verified: ${open.detail}`]
    : ["passed"];
}

async function testCase(program: Case, flags: CheckFlags): Promise<Result> {
  const own = flagsFromWords(program.flags);
  const start = openSource(
    program.file,
    await loadSettings({ ...flags, ...own, F: [...(flags.F ?? []), ...(own.F ?? [])] }),
  );
  if ((program.target ?? start.plan.setting.options.target) !== start.plan.setting.options.target)
    return ["skipped", `only for ${program.target}`];
  try {
    return judgeRun(program, start, flags.fuel);
  } catch (error) {
    if (error instanceof Refusal) return judgeRefusal(program, error, start);
    if (error instanceof PassCrash && !isStackOverflow(error)) return ["failed", error.message];
    throw error;
  }
}

export async function testFolder(folder: string, flags: CheckFlags): Promise<number> {
  const programs = casesIn(folder);
  if (programs.length === 0) throw new WrongCall(`there are no programs in ${folder}`);
  const counts = { passed: 0, failed: 0, inconclusive: 0, skipped: 0 };
  for (const program of programs) {
    const [result, why] = await testCase(program, flags);
    counts[result]++;
    write(1, `${result.padEnd(14)}${basename(program.file)}${why ? `: ${why}` : ""}\n`);
  }
  const totals = Object.entries(counts).filter(
    ([result, count]) => count > 0 || result === "passed" || result === "failed",
  );
  write(1, `\n${totals.map(([result, count]) => `${count} ${result}`).join(", ")}\n`);
  return counts.failed > 0 ? 1 : 0;
}
