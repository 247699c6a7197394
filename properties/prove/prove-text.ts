/** Verdicts, for people. */
import type { RoutineVerdict } from "./prove-report.ts";
import { counterexampleRows } from "./replay/counterexample-text.ts";

/** Users' names and paths may hold anything. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

/** Why a routine is not proved, or how it is refuted. Nothing for any other. */
export function evidenceOn(verdict: RoutineVerdict, pass: string): string | undefined {
  if (verdict.status === "unknown") return printable(`${verdict.name} is unknown after ${pass}: ${verdict.reason}`);
  if (verdict.status !== "refuted") return undefined;
  const { file, line } = verdict.counterexample;
  const heading = `${file === undefined ? "" : `${file}:${line}: `}${verdict.name} does something else after ${pass}`;
  return [heading, ...counterexampleRows(verdict.counterexample).map(([label, text]) => `  ${label.padEnd(11)}${text}`)]
    .map(printable)
    .join("\n");
}
