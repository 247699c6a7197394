/** Quotients and remainders. With a constant divisor, a remainder is written with the quotient, as compilers do. */
import { and, or, shift } from "./bits.ts";
import { equal } from "./comparisons.ts";
import { folded } from "./compute.ts";
import { fitsSigned, fullRange } from "./ranges.ts";
import { subtract, times } from "./sums.ts";
import { isConstant, type Term } from "./term.ts";
import { extend, low, masked } from "./widths.ts";

export type Division = "sdiv" | "udiv" | "srem" | "urem";

const isSigned = (operator: Division): boolean => operator === "sdiv" || operator === "srem";

/** The divisor is zero, or the quotient does not fit. */
export function divisionFails(operator: Division, a: Term, b: Term): Term {
  const is = (term: Term, value: bigint): Term => equal(term, term.table.constant(term.width, value));
  return isSigned(operator) ? or(is(b, 0n), and(is(a, fullRange(a.width).least), is(b, -1n))) : is(b, 0n);
}

export function divide(operator: Division, a: Term, b: Term): Term {
  const { table, width } = a;
  const wantsQuotient = operator === "sdiv" || operator === "udiv";
  const neitherIsNegative = a.least >= 0n && b.least >= 0n;
  if (isSigned(operator) && neitherIsNegative) return divide(wantsQuotient ? "udiv" : "urem", a, b);
  const cannotOverflow = a.least > fullRange(32).least || b.least >= 0n || b.greatest < -1n;
  if (width > 32 && fitsSigned(a, 32) && fitsSigned(b, 32) && (isSigned(operator) ? cannotOverflow : neitherIsNegative))
    return extend("sext", divide(operator, low(a, 32), low(b, 32)), width);
  if (!isConstant(b) || b.constant === 0n) return folded(operator, width, [a, b]);

  const divisor = b.constant;
  const exponent = divisor > 0n && (divisor & (divisor - 1n)) === 0n ? divisor.toString(2).length - 1 : undefined;
  if (operator === "urem" && exponent !== undefined) return masked(a, table.constant(width, divisor - 1n));
  if (!wantsQuotient) return subtract(a, times(divide(isSigned(operator) ? "sdiv" : "udiv", a, b), divisor));
  if (divisor === 1n) return a;
  if (operator === "udiv" && exponent !== undefined) return shift("shr", a, table.constant(width, exponent));
  if (operator === "sdiv" && divisor < 0n && fitsSigned({ least: 0n, greatest: -divisor }, width))
    return times(divide(operator, a, times(b, -1n)), -1n);
  return folded(operator, width, [a, b]);
}
