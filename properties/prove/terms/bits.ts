/** Operations on bits, which on terms of one bit are logic; and the choice between two terms. */
import { folded } from "./compute.ts";
import { halvesOf, isWide, joined } from "./extended.ts";
import { unsignedRange } from "./ranges.ts";
import { ordered, times } from "./sums.ts";
import { isConstant, isFalse, isTrue, isValue, memoryWidth, type Term } from "./term.ts";

export type Bitwise = "and" | "or" | "xor";

/** What a term is the complement of, if it is written as one. */
export const complemented = (term: Term): Term | undefined =>
  term.operator === "xor" && isValue(term.operands[1], -1n) ? term.operands[0] : undefined;

/** All ones, up to the highest bit that the term may have. */
const maskOf = (term: Term): bigint => (1n << BigInt(unsignedRange(term).greatest.toString(2).length)) - 1n;

export function bitwise(operator: Bitwise, left: Term, right: Term): Term {
  const [a, b] = ordered(left, right);
  const { table, width } = a;
  if (a === b) return operator === "xor" ? table.constant(width, 0) : a;
  if (complemented(a) === b || complemented(b) === a) return table.constant(width, operator === "and" ? 0 : -1);
  if (isConstant(b) && !isConstant(a)) {
    if (b.constant === 0n) return operator === "and" ? b : a;
    if (operator === "or" && b.constant === -1n) return b;
    if (operator === "and" && (b.constant & maskOf(a)) === maskOf(a)) return a;
    if (a.operator === operator && isConstant(a.operands[1]))
      return bitwise(operator, a.operands[0], bitwise(operator, a.operands[1], b));
  }
  return folded(operator, width, [a, b]);
}

export const and = (a: Term, b: Term): Term => bitwise("and", a, b);

export const or = (a: Term, b: Term): Term => bitwise("or", a, b);

export const not = (a: Term): Term => bitwise("xor", a, a.table.constant(a.width, -1));

/** Only for widths that are powers of two. */
export function shift(operator: "shl" | "shr" | "sar", value: Term, by: Term): Term {
  const { table, width } = value;
  const kind = operator === "sar" && value.least >= 0n ? "shr" : operator;
  if (!isConstant(by)) return folded(kind, width, [value, by]);
  const count = by.constant & BigInt(width - 1);
  if (kind === "shl" || count === 0n) return times(value, 1n << count);
  return folded(kind, width, [value, table.constant(width, count)]);
}

export function choose(condition: Term, whenTrue: Term, whenFalse: Term): Term {
  if (isTrue(condition) || whenTrue === whenFalse) return whenTrue;
  if (isFalse(condition)) return whenFalse;
  const opposite = complemented(condition);
  if (opposite) return choose(opposite, whenFalse, whenTrue);
  const { table, width } = whenTrue;
  if (width === memoryWidth) return table.make("if", width, [condition, whenTrue, whenFalse]);
  if (isWide(whenTrue))
    return joined(halvesOf(whenTrue).map((half, at) => choose(condition, half, halvesOf(whenFalse)[at])));
  const asksAgain = (arm: Term): boolean => arm.operator === "if" && arm.operands[0] === condition;
  if (asksAgain(whenTrue)) return choose(condition, whenTrue.operands[1], whenFalse);
  if (asksAgain(whenFalse)) return choose(condition, whenTrue, whenFalse.operands[2]);
  if (width === 1 && isConstant(whenTrue) && isConstant(whenFalse))
    return isTrue(whenTrue) ? condition : not(condition);
  return folded("if", width, [condition, whenTrue, whenFalse]);
}
