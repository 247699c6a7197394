import {
  AddressOf,
  Binary,
  type BinaryOperator,
  Brackets,
  Call,
  Deref,
  type Expr,
  Formatted,
  Index,
  Inherited,
  IntegerLiteral,
  Name,
  Nil,
  Parenthesized,
  Range,
  RealLiteral,
  Select,
  Specialise,
  StringLiteral,
  TypeOperand,
  Unary,
  UnicodeLiteral,
} from "../../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { acceptSpecialize, hasTypeArguments, typeArguments } from "./generics.ts";
import { skipSystemBeforeString, typeName } from "./types.ts";
import { refuseUnsupportedCode } from "./unsupported.ts";

/** From the loosest to the tightest. All associate to the left. */
const levels: readonly (readonly BinaryOperator[])[] = [
  ["=", "<>", "<", "<=", ">", ">=", "in", "is"],
  ["+", "-", "or", "xor"],
  ["*", "/", "div", "mod", "and", "shl", "shr", "as", "><"],
  ["**"],
];

const operators: ReadonlyMap<string, { operator: BinaryOperator; level: number }> = new Map(
  levels.flatMap((row, level) => row.map((operator) => [operator, { operator, level }] as const)),
);

/** expression = factor {operator factor} */
export const expression = (input: Cursor): Expr => operations(input, factor(input), 0);

/** An expression with no comparison, for where "=" may follow. */
export const simpleExpression = (input: Cursor): Expr => operations(input, factor(input), 1);

/** The rest of an expression whose first primary has been read. */
export const expressionAfter = (input: Cursor, first: Expr): Expr => operations(input, selectors(input, first), 0);

function operations(input: Cursor, first: Expr, loosest: number): Expr {
  let left = first;
  for (let length = 1; ; length++) {
    const found = operators.get(input.symbol);
    if (!found || found.level < loosest) return left;
    input.checkChain(length);
    const { span } = input.next();
    left = Binary(found.operator, left, operations(input, factor(input), found.level + 1), span);
  }
}

/** element = expression [".." expression] */
export function element(input: Cursor): Expr {
  const low = expression(input);
  const { span } = input;
  return input.accept("..") ? Range(low, expression(input), span) : low;
}

/** factor = ("not" | "+" | "-" | "@") factor | primary selectors */
export const factor = (input: Cursor): Expr => input.nested(anyFactor);

function anyFactor(input: Cursor): Expr {
  const { symbol, span } = input;
  if (symbol !== "not" && symbol !== "+" && symbol !== "-" && symbol !== "@") return selectors(input, primary(input));
  input.next();
  if (symbol === "@") return AddressOf(factor(input), span);
  if (symbol !== "-") return Unary(symbol, factor(input), span);
  // In `-1.ToString`, the sign belongs to the number.
  if (input.token.category === "integer" && input.peekSymbol() === ".")
    return selectors(input, Parenthesized(Unary(symbol, primary(input), span), span));
  // Only `**` binds tighter than a minus sign, except that ISO's sign applies to a whole term.
  const loosest = levels.length - (input.switches.modeSwitches.includes("isounaryminus") ? 2 : 1);
  return Unary(symbol, operations(input, factor(input), loosest), span);
}

/** primary = name | literal | "inherited" [name] | "nil" | "string" | "file" | "(" expression ")" | "[" [element {"," element}] "]" */
function primary(input: Cursor): Expr {
  skipSystemBeforeString(input);
  const { category, span } = input.token;
  switch (category) {
    case "name":
      return specialisation(input, null) ?? Name(input.next().text, span);
    case "integer":
      return IntegerLiteral(input.next().text, span);
    case "real":
      return RealLiteral(input.next().text, span);
    case "string":
      return StringLiteral(input.next().text, span);
    case "unicode":
      return UnicodeLiteral(input.next().text, span);
  }
  if (input.accept("(")) return Parenthesized(closedBy(input, ")", expression(input)), span);
  if (input.accept("[")) return Brackets(closedBy(input, "]", input.at("]") ? [] : input.list(element)), span);
  if (input.accept("inherited"))
    return specialisation(input, Inherited(null, span)) ?? Inherited(input.atName() ? input.next().text : null, span);
  if (input.accept("nil")) return Nil(span);
  if (input.at("string") || input.at("file")) return TypeOperand(typeName(input), span);
  refuseUnsupportedCode(input);
  return input.expected("an expression");
}

/** selectors = {"." name | "[" element {"," element} "]" | "^" | "(" [argument {"," argument}] ")"} */
function selectors(input: Cursor, first: Expr): Expr {
  let base = first;
  for (let length = 1; ; length++) {
    const { span } = input;
    if (input.accept("("))
      base = Call(base, closedBy(input, ")", input.at(")") ? [] : input.list(argument)), base.span);
    else if (input.accept("[")) base = Index(base, closedBy(input, "]", input.list(element)), span);
    else if (input.accept("^")) base = Deref(base, span);
    else if (input.accept(".")) {
      base = specialisation(input, base) ?? selection(input, base);
    } else return base;
    input.checkChain(length);
  }
}

function selection(input: Cursor, base: Expr): Expr {
  const { name, span } = input.identifier();
  return Select(base, name, span);
}

/** specialisation = ["specialize"] name type-arguments. It may stand wherever a name may. */
function specialisation(input: Cursor, base: Expr | null): Expr | null {
  const marked = acceptSpecialize(input);
  if (!marked && !(input.atName() && hasTypeArguments(input))) return null;
  const { name, span } = input.identifier();
  return Specialise(marked, base, name, typeArguments(input, marked), span);
}

/** argument = expression [":" expression [":" expression]] */
function argument(input: Cursor): Expr {
  const value = expression(input);
  if (!input.accept(":")) return value;
  return Formatted(value, expression(input), input.accept(":") ? expression(input) : null, value.span);
}

function closedBy<T>(input: Cursor, bracket: string, inside: T): T {
  input.expect(bracket);
  return inside;
}
