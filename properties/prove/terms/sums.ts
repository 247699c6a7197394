/** Additions, subtractions and products with constants, all in one normal form: a constant plus multiples of terms. */
import { folded } from "./compute.ts";
import { isConstant, type Term } from "./term.ts";

export type Multiple = readonly [factor: bigint, term: Term];

/** A longer sum is kept whole inside others, so that a long chain of additions does not take quadratic space. */
const maxFlattened = 48;

/** `multiples` may not be empty. */
export function sum(multiples: readonly Multiple[], constant: bigint = 0n): Term {
  const { table, width } = multiples[0][1];
  const factorOf = new Map<Term, bigint>();
  const include = (factor: bigint, term: Term): void => void factorOf.set(term, (factorOf.get(term) ?? 0n) + factor);
  let total = constant;
  for (const [factor, term] of multiples) {
    if (isConstant(term)) total += factor * term.constant;
    else if (term.operator !== "sum" || term.operands.length > maxFlattened) include(factor, term);
    else {
      total += factor * term.constant;
      for (const [index, operand] of term.operands.entries()) include(factor * term.factors[index], operand);
    }
  }
  const wrapped = (term: Term): bigint => BigInt.asIntN(width, factorOf.get(term) ?? 0n);
  const operands = [...factorOf.keys()].filter((term) => wrapped(term) !== 0n).sort((a, b) => a.id - b.id);
  const factors = operands.map(wrapped);
  total = BigInt.asIntN(width, total);
  if (operands.length === 0) return table.constant(width, total);
  if (operands.length === 1 && factors[0] === 1n && total === 0n) return operands[0];
  return table.make("sum", width, operands, { constant: total, factors });
}

export const add = (a: Term, b: Term): Term =>
  sum([
    [1n, a],
    [1n, b],
  ]);

export const subtract = (a: Term, b: Term): Term =>
  sum([
    [1n, a],
    [-1n, b],
  ]);

export const plus = (a: Term, constant: bigint | number): Term =>
  Number(constant) === 0 ? a : sum([[1n, a]], BigInt(constant));

export const times = (a: Term, factor: bigint): Term => sum([[factor, a]]);

/** The order for an operator that commutes: a constant last, and else the older first. */
export const ordered = (a: Term, b: Term): [Term, Term] =>
  isConstant(a) || (!isConstant(b) && b.id < a.id) ? [b, a] : [a, b];

export function multiply(left: Term, right: Term): Term {
  const [a, b] = ordered(left, right);
  return isConstant(b) ? times(a, b.constant) : folded("mul", a.width, [a, b]);
}
