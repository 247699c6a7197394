/** `verify`. */
import { formatDiagnostic } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { decisive, isAtFault, type PassVerdict } from "../../properties/verify/conclusion.ts";
import { type Report, verify as verifyIn } from "../../properties/verify/verify.ts";
import { harnessFor } from "../host/harness.ts";
import { readInput, write } from "../host/streams.ts";
import type { CheckFlags } from "./check.ts";
import { withInput } from "./input.ts";
import type { Check } from "./junit.ts";
import { accusation, finish, reportingRefusal, resultOf, type VerdictFlags } from "./verdict.ts";

function summary(report: Report, { plan }: Compilation): string {
  const count = (wanted: string): number => report.passes.filter(({ status }) => status === wanted).length;
  const verdict = decisive(report.passes);
  if (!verdict) return `All ${count("agrees")} runnable stages agree.`;
  const { name, invariant, status, detail = "", span = 0, agreesSoFar } = verdict;
  if (isAtFault(verdict))
    return `${accusation(report)}.\n${formatDiagnostic({ code: invariant ?? status, message: detail, span }, plan.setting.sources)}`;
  const soFar = report.passes.filter((pass) => pass.agreesSoFar).length;
  const compared = agreesSoFar ? `\nUp to there, ${soFar} stages print the same.` : "";
  const open = count("inconclusive") === 1 ? `${name} is` : `${count("inconclusive")} stages, from ${name} on, are`;
  return `No pass is blamed, but ${open} inconclusive.\n${detail}${compared}`;
}

function checkOf(verdict: PassVerdict): Check {
  const { name, status, invariant, detail } = verdict;
  if (isAtFault(verdict)) return { name, status: "failed", detail: `${invariant ?? status}: ${detail}` };
  return { name, status: status === "inconclusive" ? status : "passed", detail };
}

export function verify(file: string, args: readonly string[], flags: CheckFlags & VerdictFlags): Promise<number> {
  const suite = `nanopas verify ${file}`;
  return reportingRefusal(suite, flags, () =>
    withInput(file, flags, (start) => {
      const report = verifyIn(start, harnessFor({ input: readInput, args, fuel: flags.fuel }));
      const rows = report.passes.map(({ name, status }) => `${name.padEnd(26)} ${status}\n`);
      write(1, flags.json ? `${JSON.stringify(report, null, 2)}\n` : `${rows.join("")}\n${summary(report, start)}\n`);
      // The passes after a fault were not reached, which is no finding of its own.
      const fault = report.passes.findIndex(isAtFault);
      const reached = fault < 0 ? report.passes : report.passes.slice(0, fault + 1);
      return finish(suite, resultOf(report), reached.map(checkOf), flags);
    }),
  );
}
