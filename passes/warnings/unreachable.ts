/**
 * Exit; WriteLn('done') => warning[unreachable] at WriteLn
 *
 * Every branch counts as possible, but for one that a literal True or False rules out. A named constant, as in
 * `if Debug then`, is a switch that someone may turn.
 */
import type { Stmt } from "../../languages/generated/Typed.ts";
import type { Complaint } from "../../languages/kit/diagnostics.ts";
import { isSameCode } from "../tree/kit/inspect.ts";
import { type Flow, isRuledOut, type Statement, type Step, walk } from "./flow/flow.ts";
import { isNoReturn, type Subject, writtenAt } from "./subject.ts";

export function unreachableCode(flow: Flow, subject: Subject): Complaint[] {
  const spans: number[] = [];
  const endsPath = (step: Step): boolean =>
    step.kind === "call"
      ? step.symbol !== null && isNoReturn(subject, step.symbol)
      : step.kind === "test" &&
        isRuledOut(step) &&
        /^(true|false|loop)$/i.test(writtenAt(subject, step.condition.span));
  walk(flow, {
    atEntry: true,
    after(step) {
      if (step.kind === "statement") spans.push(step.node.span);
      return endsPath(step) ? null : true;
    },
    join: (known) => known,
  });
  if (spans.length === flow.statements.length) return [];

  // What the compiler adds to a statement has that statement's span, so it is reached if the statement is.
  const reached = new Set(spans);
  const found: Complaint[] = [];
  /** The start of a stretch of unreachable statements, until one of them does something. */
  let start: Statement | null = null;
  let wasReached = true;
  for (const step of flow.statements) {
    const { node } = step;
    const isReached = reached.has(node.span);
    if (isReached || wasReached) start = isReached ? null : step;
    wasReached = isReached;
    if (!start || node.kind === "Block" || node.kind === "Label") continue;
    const message = `this code can never run: ${reasonAfter(start.previous, subject)}`;
    if (!isCourtesy(start.previous, node, flow)) found.push({ code: "unreachable", message, span: node.span });
    start = null;
  }
  return found;
}

/** `Halt; Result := 0` is written to satisfy compilers that do not know that the call never returns. */
const isCourtesy = (previous: Stmt | null, node: Stmt, { routine }: Flow): boolean =>
  previous?.kind === "Evaluate" &&
  node.kind === "Assign" &&
  !!routine.result &&
  isSameCode(node.target, routine.result);

function reasonAfter(previous: Stmt | null, subject: Subject): string {
  if (!previous) return "the condition rules it out";
  const word = writtenAt(subject, previous.span);
  if (/^(while|repeat|loop)$/i.test(word)) return "the loop before it never ends";
  const isCompound = /^(begin|if|case|for|with|try|\W+|\d+)$/i.test(word);
  return isCompound ? "no path gets past the statement before it" : `it follows ${word}`;
}
