import {
  ArrayConstant,
  type Expr,
  FieldValue,
  Parenthesized,
  RecordConstant,
} from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { expression, expressionAfter } from "./expressions.ts";

/** initial-value = record-constant | array-constant | expression */
export function initialValue(input: Cursor): Expr {
  if (!input.at("(")) return expression(input);
  const isRecord = input.peek().category === "name" && input.peekSymbol(2) === ":";
  return input.nested(isRecord ? recordConstant : arrayConstant);
}

/** array-constant = "(" [initial-value {"," initial-value}] ")". With one element, it may begin `(a + b) * c`. */
function arrayConstant(input: Cursor): Expr {
  const { span } = input.next();
  const elements = input.at(")") ? [] : input.list(initialValue);
  input.expect(")");
  if (elements.length !== 1) return ArrayConstant(elements, span);
  return expressionAfter(input, Parenthesized(elements[0], span));
}

/** record-constant = "(" name ":" initial-value {";" name ":" initial-value} [";"] ")" */
function recordConstant(input: Cursor): Expr {
  const { span } = input.next();
  const fields: FieldValue[] = [];
  do {
    const field = input.identifier();
    input.expect(":");
    fields.push(FieldValue(field.name, initialValue(input), field.span));
  } while (input.accept(";") && !input.at(")"));
  input.expect(")");
  return RecordConstant(fields, span);
}
