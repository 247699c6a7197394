/** Compares what a program does after a pass with what it did at first. */
import { newLeak, type Outcome, type Violated } from "../../languages/machine/outcome.ts";

export type Status = "agrees" | "differs" | "diverges" | "invalid" | "inconclusive" | "not-runnable";

export interface Verdict {
  readonly status: Status;
  /** The evidence against the pass, or why nothing can be said. */
  readonly detail?: string;
  /** The invariant that failed. */
  readonly invariant?: string;
  readonly span?: number;
  /** With `inconclusive`: the reference run was cut short, and this stage printed all that it had. */
  readonly agreesSoFar?: boolean;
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

const invalid = ({ message, invariant, span }: Violated): Verdict => ({
  status: "invalid",
  detail: message,
  invariant,
  span,
});

const differing = (stream: string, expected: string, actual: string): Verdict | undefined =>
  expected === actual ? undefined : { status: "differs", detail: firstDifference(stream, expected, actual) };

/** A pass need not keep spans, and a plug-in may give its nodes none, so the lines that name an error's place are left out. */
const withoutPlaces = (stderr: string): string => stderr.replace(/^ {2}at \S.* \(.+:\d+\)\n/gm, "");

/** `reference` ran to its end. */
export function judge(reference: Outcome, outcome: Outcome): Verdict {
  const { ending, stdout, stderr } = outcome;
  const violation = ending.kind === "violated" ? ending : newLeak(reference, outcome);
  if (violation) return invalid(violation);
  // What an unfinished run has printed so far is evidence too.
  if (ending.kind === "inconclusive" && reference.stdout.startsWith(stdout))
    return { status: "inconclusive", detail: ending.reason };
  const wrongOutput = differing("the output", reference.stdout, stdout);
  if (wrongOutput) return wrongOutput;
  if (ending.kind === "exited" && reference.ending.kind === "exited" && ending.status !== reference.ending.status) {
    return {
      status: "differs",
      detail: `the exit status should be ${reference.ending.status} but is ${ending.status}`,
    };
  }
  // Only the real executable reports the program's own leaks there.
  if (reference.leaks.length > 0) return { status: "agrees" };
  return differing("standard error", withoutPlaces(reference.stderr), withoutPlaces(stderr)) ?? { status: "agrees" };
}

/** `reference` was cut short, so `outcome` need only start with what it printed. Gives nothing if it does. */
export function judgeStart(reference: Outcome, outcome: Outcome): Verdict | undefined {
  const { ending } = outcome;
  const [stdout, stderr] = [
    outcome.stdout.slice(0, reference.stdout.length),
    outcome.stderr.slice(0, reference.stderr.length),
  ];
  if (stdout === reference.stdout && stderr === reference.stderr) return undefined;
  if (ending.kind === "violated") return invalid(ending);
  const isUnfinished = reference.stdout.startsWith(outcome.stdout) && reference.stderr.startsWith(outcome.stderr);
  if (ending.kind === "inconclusive" && isUnfinished) return { status: "inconclusive", detail: ending.reason };
  return differing("the output", reference.stdout, stdout) ?? differing("standard error", reference.stderr, stderr);
}

/** Gives nothing unless `outcome` used up an allowance far above what `earlier`, the stage before it, needed. */
export function divergence(earlier: Outcome, { ending, operations }: Outcome): Verdict | undefined {
  if (ending.kind !== "inconclusive" || !ending.isExhausted) return undefined;
  const counted = (count: number): string => `${count.toLocaleString("en")} operations`;
  // Nothing counts an executable's operations.
  const what = operations > 0 ? `it is still running after ${counted(operations)}` : ending.reason;
  return {
    status: "diverges",
    detail: `${what}; the stage before it needed ${counted(earlier.operations)}`,
    span: ending.span,
  };
}
