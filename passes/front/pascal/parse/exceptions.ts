import { Compound, Handler, Raise, type Stmt, TryExcept, TryFinally } from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { expression } from "./expressions.ts";
import { atEndOfStatement, doStatement, statementList } from "./statements.ts";
import { typeName } from "./types.ts";

/** raise = "raise" [expression ["at" expression ["," expression]]]. */
export function raiseStatement(input: Cursor): Stmt {
  const { span } = input.next();
  const exception = atEndOfStatement(input) ? null : expression(input);
  const at = exception && input.acceptWord("at") ? [expression(input)] : [];
  if (at.length > 0 && input.accept(",")) at.push(expression(input));
  return Raise(exception, at, span);
}

/** try = "try" statements ("finally" statements | "except" (statements | handlers ["else" statements])) "end" */
export function tryStatement(input: Cursor): Stmt {
  const { span } = input.next();
  const body = statementList(input);
  if (input.accept("finally")) {
    const cleanup = statementList(input);
    input.expect("end");
    return TryFinally(body, cleanup, span);
  }
  if (!input.accept("except")) input.expected('"except" or "finally"');
  const handlers: Handler[] = [];
  while (input.word === "on" && input.peek().category === "name") {
    handlers.push(handler(input));
    if (!input.accept(";")) break;
    while (input.at(";")) input.next();
  }
  const elseSpan = input.span;
  const otherwise = handlers.length === 0 || input.accept("else") ? Compound(statementList(input), elseSpan) : null;
  input.expect("end");
  return TryExcept(body, handlers, otherwise, span);
}

/** handler = "on" [name ":"] type-name "do" statement */
function handler(input: Cursor): Handler {
  const { span } = input.next();
  const variable = input.peekSymbol() === ":" ? input.identifier() : null;
  if (variable) input.expect(":");
  return Handler(variable, typeName(input), doStatement(input), span);
}
