/** Compares what a program does after a pass with what it did at first. */
import { newLeak, type Outcome } from "../../languages/meaning/outcome.ts";

export type Status = "agrees" | "differs" | "invalid" | "inconclusive" | "not-runnable";

export interface Verdict {
  readonly status: Status;
  /** The evidence against the pass, or why nothing can be said. */
  readonly detail?: string;
  /** The invariant that failed. */
  readonly invariant?: string;
  readonly span?: number;
}

const shownCharacters = 200;

function firstDifference(stream: string, expected: string, actual: string): string {
  const [wanted, got] = [expected, actual].map((text) => text.split(/(?<=\n)/));
  let line = 0;
  while (wanted[line] === got[line]) line++;
  let column = 0;
  while (wanted[line]?.[column] === got[line]?.[column]) column++;
  const from = Math.max(0, column - shownCharacters / 2);
  const show = (text: string | undefined): string =>
    text ? JSON.stringify(text.slice(from, from + shownCharacters)) : "nothing";
  return `line ${line + 1} of ${stream} should be ${show(wanted[line])} but is ${show(got[line])}`;
}

/** `reference` ran to its end. */
export function judge(reference: Outcome, outcome: Outcome): Verdict {
  const { ending, stdout, stderr } = outcome;
  const violation = ending.kind === "violated" ? ending : newLeak(reference, outcome);
  if (violation)
    return { status: "invalid", detail: violation.message, invariant: violation.invariant, span: violation.span };
  // What an unfinished run has printed so far is evidence too.
  if (ending.kind === "inconclusive" && reference.stdout.startsWith(stdout))
    return { status: "inconclusive", detail: ending.reason };
  if (stdout !== reference.stdout)
    return { status: "differs", detail: firstDifference("the output", reference.stdout, stdout) };
  if (ending.kind === "exited" && reference.ending.kind === "exited" && ending.status !== reference.ending.status) {
    return {
      status: "differs",
      detail: `the exit status should be ${reference.ending.status} but is ${ending.status}`,
    };
  }
  // Only the real executable reports the program's own leaks there.
  if (stderr !== reference.stderr && reference.leaks.length === 0) {
    return { status: "differs", detail: firstDifference("standard error", reference.stderr, stderr) };
  }
  return { status: "agrees" };
}
