/** What `prove` found, for people and for CI systems. */
import {
  type PassProof,
  type ProofReport,
  type RoutineStatus,
  withStatus,
} from "../../properties/prove/prove-report.ts";
import { evidenceOn } from "../../properties/prove/prove-text.ts";
import type { Check } from "./junit.ts";
import { accusation } from "./verdict.ts";

const statuses: readonly RoutineStatus[] = ["unchanged", "proved", "unknown", "refuted"];

const titleOf = ({ name, chain }: PassProof): string => chain?.join(", ") ?? name;

function table(passes: readonly PassProof[]): string {
  const width = Math.max(26, ...passes.map((pass) => titleOf(pass).length));
  const row = (title: string, cells: readonly (string | number)[]): string =>
    title.padEnd(width) + cells.map((cell) => `${cell}`.padStart(10)).join("");
  const cellsOf = (pass: PassProof): (string | number)[] => {
    if (pass.fault !== undefined) return ["  gave no valid program"];
    if (pass.reason !== undefined) return ["  not covered"];
    return statuses.map((status) => withStatus(pass, status).length || "-");
  };
  return [row("pass", statuses), ...passes.map((pass) => row(titleOf(pass), cellsOf(pass)))].join("\n");
}

/** For each pass. The JSON has them all. */
const mostCounterexamples = 3;

function refutations(pass: PassProof): string[] {
  if (pass.fault !== undefined) return [pass.fault];
  const refuted = withStatus(pass, "refuted");
  const others = refuted.slice(mostCounterexamples).map(({ name }) => name);
  return [
    ...refuted.slice(0, mostCounterexamples).flatMap((verdict) => evidenceOn(verdict, titleOf(pass)) ?? []),
    ...(others.length > 0 ? [`Also refuted after ${titleOf(pass)}, and shown by --routine: ${others.join(", ")}`] : []),
  ];
}

const doubts = (pass: PassProof): string[] =>
  pass.reason === undefined
    ? withStatus(pass, "unknown").flatMap((verdict) => evidenceOn(verdict, titleOf(pass)) ?? [])
    : [`${titleOf(pass)} is not covered: ${pass.reason}`];

function summary(report: ProofReport): string {
  const [, proved, unknown, refuted] = statuses.map(
    (status) => report.passes.flatMap((pass) => withStatus(pass, status)).length,
  );
  const changed = proved + unknown + refuted;
  const count =
    changed === 0
      ? "No routine was changed"
      : `${proved} of ${changed} changed routines ${proved === 1 ? "is" : "are"} proved`;
  if (report.ok)
    return changed === 0 ? `${count}.` : `Every changed routine is proved for all inputs: ${proved} in all.`;
  if (report.blamed !== null || report.suspects.length > 0) return `${accusation(report)}.`;
  return `No pass is blamed, but not everything is proved. ${count}.`;
}

export function describeProofs(report: ProofReport): string {
  const { passes } = report;
  const parts = [table(passes), passes.flatMap(doubts).join("\n"), ...passes.flatMap(refutations), summary(report)];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

const checkStatuses: Readonly<Record<RoutineStatus, Check["status"]>> = {
  unchanged: "passed",
  proved: "passed",
  unknown: "inconclusive",
  refuted: "failed",
};

/** One for each routine that a pass changed, or one for a pass that changed none. */
export const checksOf = ({ passes }: ProofReport): Check[] =>
  passes.flatMap((pass): Check[] => {
    const title = titleOf(pass);
    if (pass.fault !== undefined) return [{ name: title, status: "failed", detail: pass.fault }];
    if (pass.reason !== undefined) return [{ name: title, status: "inconclusive", detail: pass.reason }];
    const changed = pass.routines.filter(({ status }) => status !== "unchanged");
    if (changed.length === 0) return [{ name: title, status: "passed" }];
    return changed.map((verdict) => ({
      name: `${title}: ${verdict.name}`,
      status: checkStatuses[verdict.status],
      detail: evidenceOn(verdict, title),
    }));
  });
