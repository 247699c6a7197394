import * as syntax from "../../../../languages/generated/ModulaSyntax.ts";
import type { Cursor } from "./cursor.ts";
import { actualParameters, designator, expression, name, range } from "./expressions.ts";

const afterSequence = new Set(["END", "ELSE", "ELSIF", "UNTIL", "|"]);

export function statementSequence(input: Cursor): syntax.Stmt[] {
  const body = input.list(() => input.nested(statement), ";").filter((node) => node !== null);
  if (!afterSequence.has(input.symbol) && !input.atFinally()) input.expected('";" or "END"');
  return body;
}

function untilEnd(input: Cursor): syntax.Stmt[] {
  const body = statementSequence(input);
  input.expect("END");
  return body;
}

function doPart(input: Cursor): syntax.Stmt[] {
  input.expect("DO");
  return untilEnd(input);
}

/** Null for the empty statement. */
function statement(input: Cursor): syntax.Stmt | null {
  const { span } = input;
  if (input.atFinally()) return null;
  if (input.atName()) return assignmentOrCall(input);
  if (input.accept("IF")) return ifStatement(input, span);
  if (input.accept("CASE")) return caseStatement(input, span);
  if (input.accept("WHILE")) return syntax.While(expression(input), doPart(input), span);
  if (input.accept("FOR")) return forStatement(input, span);
  if (input.accept("LOOP")) return syntax.Loop(untilEnd(input), span);
  if (input.accept("WITH")) return syntax.With(designator(input), doPart(input), span);
  if (input.accept("EXIT")) return syntax.Exit(span);
  if (input.accept("RETURN")) {
    const isBare = input.at(";") || afterSequence.has(input.symbol) || input.atFinally();
    return syntax.Return(isBare ? null : expression(input), span);
  }
  if (!input.accept("REPEAT")) return null;
  const body = statementSequence(input);
  input.expect("UNTIL");
  return syntax.Repeat(body, expression(input), span);
}

function assignmentOrCall(input: Cursor): syntax.Stmt {
  if (![":=", "(", "[", ".", "^"].includes(input.peek().text)) input.refuseIsoKeyword();
  const target = designator(input);
  const { span } = input;
  if (input.accept(":=")) return syntax.Assign(target, expression(input), span);
  return syntax.Perform(target, input.at("(") ? actualParameters(input) : [], target.span);
}

function ifStatement(input: Cursor, span: number): syntax.Stmt {
  let length = 0;
  const branches = input.list(() => {
    input.checkChain(length++);
    const condition = expression(input);
    input.expect("THEN");
    return syntax.Branch(condition, statementSequence(input), length === 1 ? span : condition.span);
  }, "ELSIF");
  const otherwise = input.accept("ELSE") ? statementSequence(input) : [];
  input.expect("END");
  return syntax.If(branches, otherwise, span);
}

/** `OF labels: item | labels: item`, for a CASE statement or the variants of a record. A case may be empty. */
export function cases<T>(input: Cursor, item: (labels: syntax.Range[], span: number) => T): T[] {
  input.expect("OF");
  const one = (): T[] => {
    if (input.at("|") || input.at("ELSE") || input.at("END")) return [];
    const labels = input.list(range);
    input.expect(":");
    return [item(labels, labels[0].span)];
  };
  return input.list(one, "|").flat();
}

function caseStatement(input: Cursor, span: number): syntax.Stmt {
  const selector = expression(input);
  const arms = cases(input, (labels, at) => syntax.Arm(labels, statementSequence(input), at));
  const otherwise = input.accept("ELSE") ? syntax.Else(statementSequence(input), span) : null;
  input.expect("END");
  return syntax.Case(selector, arms, otherwise, span);
}

function forStatement(input: Cursor, span: number): syntax.Stmt {
  const counter = name(input);
  input.expect(":=");
  const first = expression(input);
  input.expect("TO");
  const last = expression(input);
  const step = input.accept("BY") ? expression(input) : null;
  return syntax.For(counter, first, last, step, doPart(input), span);
}
