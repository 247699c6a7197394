/** The words of the graph notation, on which its printer and its parser must agree. */
import type * as graph from "../../generated/AnyGraph.ts";
import { type Scanner, stringLiteral } from "../../kit/text/scanner.ts";

export const binaryOperators: Readonly<Record<graph.BinaryOperator, string>> = {
  ...{ add: "+", sub: "-", mul: "*", fdiv: "/", sdiv: "sdiv", udiv: "udiv", srem: "srem", urem: "urem" },
  ...{ smulhi: "smulhi", umulhi: "umulhi", and: "and", or: "or", xor: "xor", shl: "shl", shr: "shr", sar: "sar" },
};

export const vectorOperators: Readonly<Record<graph.VectorOperator, string>> = {
  ...{ add: "+", sub: "-", mul: "*", fdiv: "/", and: "and", or: "or", xor: "xor" },
  ...{ smin: "smin", smax: "smax", umin: "umin", umax: "umax" },
};

export const relations: Readonly<Record<graph.Relation, string>> = {
  ...{ eq: "=", ne: "<>", lt: "<", le: "<=", gt: ">", ge: ">=" },
  ...{ ult: "<u", ule: "<=u", ugt: ">u", uge: ">=u" },
};

export const directives: Readonly<Record<graph.Inlining, string>> = {
  requested: "inline",
  allowed: "",
  forbidden: "noinline",
};

/** The name of a register, a slot or a block. */
export const bareName = /[A-Za-z_$%\x80-\xff][\w$.%\x80-\xff]*/y;

const needsNoQuotes = /^(?!(?:NaN|Infinity)$)[A-Za-z_$%][\w$.%]*$/;

export const spellName = (name: string): string => (needsNoQuotes.test(name) ? name : stringLiteral(name));

export const parseName = (scanner: Scanner, what: string): string =>
  scanner.acceptString() ?? scanner.expect(bareName, what);

/** Tells registers, or slots, apart: each has its name, with its number if an earlier one has that name, or else is `%n`. */
export function distinguished(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name, number) => {
    if (name === "") return `%${number}`;
    let distinct = name;
    while (taken.has(distinct) || /^%\d+$/.test(distinct)) distinct += `.${number}`;
    taken.add(distinct);
    return distinct;
  });
}

/** Undoes `distinguished`. Where this would be wrong, the text adds `= "name"`. */
export function nameBehind(distinct: string, number: number): string {
  if (distinct === `%${number}`) return "";
  return distinct.endsWith(`.${number}`) ? distinct.slice(0, distinct.lastIndexOf(".")) : distinct;
}

export const parseTrueName = (scanner: Scanner, distinct: string, number: number): string =>
  scanner.accept("=") ? parseName(scanner, "a name") : nameBehind(distinct, number);
