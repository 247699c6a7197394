/** Comparisons of integers. Each is `eq`, `lt` or `ult` or the opposite of one, at 32 bits if its operands fit. */
import type { Relation } from "../../../languages/generated/AnyGraph.ts";
import { and, choose, not } from "./bits.ts";
import { folded } from "./compute.ts";
import { exactSum, fitsSigned, fitsUnsigned, unsignedRange } from "./ranges.ts";
import { ordered, plus, subtract } from "./sums.ts";
import { isConstant, memoryWidth, type Term } from "./term.ts";
import { low } from "./widths.ts";

const bothFit = (fits: typeof fitsSigned, a: Term, b: Term): boolean => a.width > 32 && fits(a, 32) && fits(b, 32);

/** Whether a term is a sum of bits, such as a vector's signs, that comes to a value only if all are set. */
const isAllBits = (term: Term, value: bigint): boolean =>
  term.operator === "sum" &&
  term.operands.every(({ least, greatest }, at) => least === 0n && greatest === 1n && term.factors[at] > 0n) &&
  exactSum(term).greatest === value;

export function equal(left: Term, right: Term): Term {
  const [a, b] = ordered(left, right);
  const { table } = a;
  if (a === b) return table.truth(true);
  if (a.width === memoryWidth) return table.make("eq", 1, [a, b]);
  if (a.greatest < b.least || b.greatest < a.least || isConstant(subtract(a, b))) return table.truth(false);
  if (isConstant(b)) {
    const [first, second, third] = a.operands;
    if (a.width === 1) return b.constant === 0n ? not(a) : a;
    // The constant is within the extension's range, so no bit of it is lost.
    if (a.operator === "zext" || a.operator === "sext") return equal(first, low(b, first.width));
    if (a.operator === "if" && isConstant(second) && isConstant(third))
      return choose(first, equal(second, b), equal(third, b));
    if (isAllBits(a, b.constant)) return a.operands.map((bit) => equal(bit, table.constant(a.width, 1))).reduce(and);
  }
  if (bothFit(fitsSigned, a, b) || bothFit(fitsUnsigned, a, b)) return equal(low(a, 32), low(b, 32));
  return folded("eq", 1, [a, b]);
}

export function less(operator: "lt" | "ult", a: Term, b: Term): Term {
  const { table } = a;
  const [left, right] = operator === "lt" ? [a, b] : [unsignedRange(a), unsignedRange(b)];
  if (left.greatest < right.least) return table.truth(true);
  if (a === b || left.least >= right.greatest) return table.truth(false);
  // Neither case above applies, so the constant is not the greatest of its width.
  if (isConstant(a)) return not(less(operator, b, plus(a, 1)));
  if (operator === "ult" && a.least >= 0n && b.least >= 0n) return less("lt", a, b);
  if (bothFit(fitsSigned, a, b)) return less(operator, low(a, 32), low(b, 32));
  if (bothFit(fitsUnsigned, a, b)) return less("ult", low(a, 32), low(b, 32));
  return folded(operator, 1, [a, b]);
}

const relations: Readonly<Record<Relation, (a: Term, b: Term) => Term>> = {
  eq: equal,
  ne: (a, b) => not(equal(a, b)),
  lt: (a, b) => less("lt", a, b),
  le: (a, b) => not(less("lt", b, a)),
  gt: (a, b) => less("lt", b, a),
  ge: (a, b) => not(less("lt", a, b)),
  ult: (a, b) => less("ult", a, b),
  ule: (a, b) => not(less("ult", b, a)),
  ugt: (a, b) => less("ult", b, a),
  uge: (a, b) => not(less("ult", a, b)),
};

export const compare = (relation: Relation, a: Term, b: Term): Term => relations[relation](a, b);
