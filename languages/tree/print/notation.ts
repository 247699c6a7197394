/** Pascal's precedence, so that a listing has only the parentheses that it needs. */
import type * as tree from "../../generated/AnyTree.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";

export const level = { loose: 0, relation: 1, sum: 2, product: 3, prefix: 4, atom: 5 } as const;

/** Text, and how tightly its outermost operator binds. */
export interface Term {
  readonly level: number;
  readonly text: Phrase;
}

export interface Operator {
  readonly symbol: string;
  readonly level: number;
}

const sum = (symbol: string): Operator => ({ symbol, level: level.sum });
const product = (symbol: string): Operator => ({ symbol, level: level.product });
const relation = (symbol: string): Operator => ({ symbol, level: level.relation });

type OperatorName =
  tree.BinaryOperator | tree.SetOperator | tree.Relation | tree.VariantOperator | "in" | "andThen" | "orElse";

export const operators: Readonly<Record<OperatorName, Operator>> = {
  ...{ add: sum("+"), sub: sum("-"), or: sum("or"), xor: sum("xor"), orElse: sum("or else") },
  ...{ mul: product("*"), realDiv: product("/"), div: product("div"), mod: product("mod") },
  ...{ and: product("and"), andThen: product("and then") },
  ...{ shl: product("shl"), shr: product("shr"), sar: product("sar"), power: product("**") },
  ...{ union: sum("+"), difference: sum("-"), symmetric: sum("><"), intersection: product("*") },
  ...{ eq: relation("="), ne: relation("<>"), lt: relation("<"), le: relation("<=") },
  ...{ gt: relation(">"), ge: relation(">="), in: relation("in") },
};

export const term = (binding: number, ...parts: Phrase[]): Term => ({
  level: binding,
  text: parts.length === 1 ? parts[0] : phrase(0, ...parts),
});

export const atom = (...parts: Phrase[]): Term => term(level.atom, ...parts);

/** The term's text where only this level or a tighter one can stand. */
export const atLeast = (needed: number, { level: has, text }: Term): Phrase =>
  has >= needed ? text : phrase(0, "(", text, ")");

/** Operators group to the left; relations do not group. */
export function infix(left: Term, operator: Operator, right: Term): Term {
  const onLeft = operator.level === level.relation ? level.sum : operator.level;
  return term(operator.level, atLeast(onLeft, left), ` ${operator.symbol} `, atLeast(operator.level + 1, right));
}

export const list = (terms: readonly Term[], separator: string = ", "): Phrase[] =>
  separated(
    terms.map(({ text }) => text),
    separator,
  );

export const applied = (name: Phrase, ...args: Term[]): Term => atom(name, "(", ...list(args), ")");

/** Gives a node's text the node's span. */
export function spanning({ span }: tree.Node, { level: binding, text }: Term): Term {
  const parts = typeof text === "string" || text.span !== 0 ? [text] : text.parts;
  return { level: binding, text: { span, parts } };
}
