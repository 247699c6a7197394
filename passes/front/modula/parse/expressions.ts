import * as syntax from "../../../../languages/generated/ModulaSyntax.ts";
import type { Cursor } from "./cursor.ts";

type Operators = readonly syntax.BinaryOperator[];

const relations: Operators = ["=", "#", "<", "<=", ">", ">=", "IN"];
const adding: Operators = ["+", "-", "OR"];
const multiplying: Operators = ["*", "/", "DIV", "MOD", "REM", "AND"];

export const expression = (input: Cursor): syntax.Expr => input.nested(relation);

function relation(input: Cursor): syntax.Expr {
  const left = simpleExpression(input);
  const operator = relations.find((each) => input.at(each));
  if (!operator) return left;
  const { span } = input.next();
  return syntax.Binary(operator, left, simpleExpression(input), span);
}

function chain(input: Cursor, first: syntax.Expr, operators: Operators, operand: typeof factor): syntax.Expr {
  let left = first;
  for (let length = 1; ; length++) {
    const operator = operators.find((each) => input.atOperator(each));
    if (!operator) return left;
    input.checkChain(length);
    const { span } = input.next();
    left = syntax.Binary(operator, left, operand(input), span);
  }
}

/** A sign applies to the whole first term: `-7 DIV 2` is `-(7 DIV 2)`. */
function simpleExpression(input: Cursor): syntax.Expr {
  const { span } = input;
  const sign = input.accept("-") ? "-" : input.accept("+") ? "+" : null;
  return chain(input, sign ? syntax.Unary(sign, term(input), span) : term(input), adding, term);
}

const term = (input: Cursor): syntax.Expr => chain(input, factor(input), multiplying, factor);

const literals = {
  integer: syntax.IntegerLiteral,
  real: syntax.RealLiteral,
  string: syntax.StringLiteral,
  unicode: syntax.UnicodeLiteral,
};

function factor(input: Cursor): syntax.Expr {
  const { category, span } = input.token;
  if (category === "integer" || category === "real" || category === "string" || category === "unicode")
    return literals[category](input.next().text, span);
  if (input.accept("NOT")) return syntax.Unary("NOT", input.nested(factor), span);
  if (input.at("{")) return braces(input, null);
  if (input.accept("(")) {
    const value = expression(input);
    input.expect(")");
    return syntax.Parenthesized(value, span);
  }
  if (!input.atName()) input.expected("an expression");
  const named = designator(input);
  if (input.at("{")) return braces(input, named);
  return input.at("(") ? syntax.Call(named, actualParameters(input), named.span) : named;
}

function braces(input: Cursor, type: syntax.Expr | null): syntax.Expr {
  const { span } = input.next();
  const members = input.at("}") ? [] : input.list(member);
  input.expect("}");
  return syntax.SetOf(type, members, span);
}

function member(input: Cursor): syntax.Range {
  const first = range(input);
  if (first.high || !input.at("BY")) return first;
  const { span } = input.next();
  return syntax.Range(syntax.Repeated(first.low, expression(input), span), null, first.span);
}

export function range(input: Cursor): syntax.Range {
  const { span } = input;
  const low = expression(input);
  return syntax.Range(low, input.accept("..") ? expression(input) : null, span);
}

export function actualParameters(input: Cursor): syntax.Expr[] {
  input.expect("(");
  const args = input.at(")") ? [] : input.list(expression);
  input.expect(")");
  return args;
}

export function name(input: Cursor): syntax.Expr {
  const identifier = input.identifier();
  return syntax.Name(identifier.name, identifier.span);
}

function selection(input: Cursor, base: syntax.Expr): syntax.Expr {
  const identifier = input.identifier();
  return syntax.Select(base, identifier.name, identifier.span);
}

export function qualident(input: Cursor): syntax.Expr {
  let named = name(input);
  for (let length = 1; input.accept("."); length++) {
    input.checkChain(length);
    named = selection(input, named);
  }
  return named;
}

export function designator(input: Cursor): syntax.Expr {
  let base = name(input);
  for (let length = 1; ; length++) {
    input.checkChain(length);
    const { span } = input;
    if (input.accept(".")) base = selection(input, base);
    else if (input.accept("^")) base = syntax.Deref(base, span);
    else if (input.accept("[")) {
      for (const index of input.list(expression)) {
        input.checkChain(length++);
        base = syntax.Index(base, index, span);
      }
      input.expect("]");
    } else return base;
  }
}
