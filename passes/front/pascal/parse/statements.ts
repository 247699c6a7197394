import {
  Assign,
  Case,
  CaseArm,
  Compound,
  Empty,
  type Expr,
  For,
  ForIn,
  Goto,
  If,
  Labelled,
  Perform,
  Repeat,
  type Stmt,
  Update,
  type UpdateOperator,
  While,
  With,
} from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { label } from "./declarations.ts";
import { raiseStatement, tryStatement } from "./exceptions.ts";
import { element, expression, factor } from "./expressions.ts";
import { refuseUnsupportedCode } from "./unsupported.ts";

const closers = new Set(["end", "until", "finalization", "except", "finally"]);

export const atEndOfStatement = ({ symbol }: Cursor): boolean =>
  closers.has(symbol) || symbol === ";" || symbol === "else" || symbol === "otherwise";

const updates: ReadonlyMap<string, UpdateOperator> = new Map([
  ["+=", "+"],
  ["-=", "-"],
  ["*=", "*"],
  ["/=", "/"],
]);

/** compound = "begin" statements "end" */
function compoundStatement(input: Cursor): Stmt[] {
  input.expect("begin");
  const body = statementList(input);
  input.expect("end");
  return body;
}

/** The compound statement of a routine or a program. */
export function bodyStatement(input: Cursor): Stmt[] {
  input.expect("begin");
  const body = statementList(input);
  if (input.marksEnds) body.push(Empty(input.span));
  input.expect("end");
  return body;
}

/** statements = statement {";" statement} */
export function statementList(input: Cursor): Stmt[] {
  const body: Stmt[] = [];
  for (;;) {
    if (input.at("else")) input.fail('this "else" belongs to no "if": a ";" before "else" ends the if statement');
    const next = statement(input);
    if (next.kind !== "Empty") body.push(next);
    if (closers.has(input.symbol)) return body;
    if (input.at(".")) input.expected('";"', 'only the last "end" takes a full stop; is an "end" missing before it?');
    if (!input.accept(";")) input.expected('";"', input.atName() ? "the statement before this needs one" : "");
  }
}

const statement = (input: Cursor): Stmt => input.nested(anyStatement);

function anyStatement(input: Cursor): Stmt {
  const { span } = input;
  switch (input.symbol) {
    case "begin":
      return Compound(compoundStatement(input), span);
    case "if":
      return ifStatement(input);
    case "case":
      return caseStatement(input);
    case "while":
      return whileStatement(input);
    case "repeat":
      return repeatStatement(input);
    case "for":
      return forStatement(input);
    case "with":
      return withStatement(input);
    case "goto":
      input.next();
      return Goto(label(input).name, span);
    case "try":
      return tryStatement(input);
    case "raise":
      return raiseStatement(input);
    case "":
      return input.peekSymbol() === ":" ? labelledStatement(input) : simpleStatement(input);
    case "(":
    case "@":
    case "string":
    case "inherited":
      return simpleStatement(input);
    default:
      if (atEndOfStatement(input)) return Empty(span);
      refuseUnsupportedCode(input);
      return input.expected("a statement", misplaced(input));
  }
}

function misplaced({ symbol }: Cursor): string {
  if (/^(var|const|type|label)$/.test(symbol)) return 'declarations come before "begin"';
  return /^(procedure|function)$/.test(symbol) ? 'is an "end" missing before it?' : "";
}

/** labelled = label ":" statement */
function labelledStatement(input: Cursor): Stmt {
  const { name, span } = label(input);
  input.expect(":");
  if (input.at("=")) input.fail('assignment is written ":=", with no space in it');
  return Labelled(name, statement(input), span);
}

/** simple-statement = factor [(":=" | "+=" | "-=" | "*=" | "/=") expression] */
function simpleStatement(input: Cursor): Stmt {
  if (input.token.category === "end") input.expected('"end"');
  const target = factor(input);
  const { span } = input;
  if (input.accept(":=")) return Assign(target, expression(input), span);
  const operator = updates.get(input.symbol);
  if (operator) {
    input.next();
    return Update(operator, target, expression(input), span);
  }
  if (input.at("=")) input.expect(":=");
  if (target.kind === "Name" && /^(try|raise)$/i.test(target.name) && !input.at(";") && !closers.has(input.symbol)) {
    input.fail(`"${target.name}" needs {$mode objfpc} or {$mode delphi}`, target.span);
  }
  if (target.kind.endsWith("Literal")) input.fail("expected a statement but found a constant", target.span);
  return Perform(target, target.span);
}

/** if = "if" expression "then" statement ["else" statement]. A loop takes `else if`, so chains may be long. */
function ifStatement(input: Cursor): Stmt {
  const branches: { condition: Expr; body: Stmt; span: number }[] = [];
  let rest: Stmt | null = null;
  for (;;) {
    const { span } = input.next();
    const condition = expression(input);
    input.expect("then");
    input.checkChain(branches.push({ condition, body: statement(input), span }));
    if (!input.accept("else")) break;
    if (input.at("if")) continue;
    rest = statement(input);
    break;
  }
  const [first, ...later] = branches;
  for (const { condition, body, span } of later.reverse()) rest = If(condition, body, rest, span);
  return If(first.condition, first.body, rest, first.span);
}

/** case = "case" expression "of" arm {";" arm} [";"] [("else" | "otherwise") statements] "end" */
function caseStatement(input: Cursor): Stmt {
  const { span } = input.next();
  const selector = expression(input);
  input.expect("of");
  const arms: CaseArm[] = [];
  const atEnding = (): boolean => input.at("end") || input.at("else") || input.at("otherwise");
  do {
    arms.push(caseArm(input));
    if (!atEnding()) input.expect(";");
  } while (!atEnding());
  const elseSpan = input.span;
  const otherwise = input.accept("else") || input.accept("otherwise") ? Compound(statementList(input), elseSpan) : null;
  input.expect("end");
  return Case(selector, arms, otherwise, span);
}

/** arm = element {"," element} ":" statement */
function caseArm(input: Cursor): CaseArm {
  const { span } = input;
  const labels = input.list(element);
  input.expect(":");
  return CaseArm(labels, statement(input), span);
}

/** while = "while" expression "do" statement */
function whileStatement(input: Cursor): Stmt {
  const { span } = input.next();
  return While(expression(input), doStatement(input), span);
}

/** repeat = "repeat" statements "until" expression */
function repeatStatement(input: Cursor): Stmt {
  const { span } = input.next();
  const body = statementList(input);
  input.expect("until");
  return Repeat(body, expression(input), span);
}

/** for = "for" factor (":=" expression ("to" | "downto") | "in") expression "do" statement */
function forStatement(input: Cursor): Stmt {
  const { span } = input.next();
  if (input.at("var")) input.expected("a variable", misplaced(input));
  const variable = factor(input);
  if (input.accept("in")) return ForIn(variable, expression(input), doStatement(input), span);
  input.expect(":=");
  const first = expression(input);
  const downward = input.accept("downto");
  if (!downward && !input.accept("to")) input.expected('"to" or "downto"');
  return For(variable, first, downward, expression(input), doStatement(input), span);
}

/** with = "with" expression {"," expression} "do" statement */
function withStatement(input: Cursor): Stmt {
  const { span } = input.next();
  return With(input.list(expression), doStatement(input), span);
}

export function doStatement(input: Cursor): Stmt {
  input.expect("do");
  return statement(input);
}
