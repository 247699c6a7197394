/** Arithmetic on Extended as the x87 does it with every error masked: exactly, and then rounded to nearest. */
import {
  type Extended,
  indefinite,
  infinity,
  isInfinite,
  isMalformed,
  isNan,
  isNegative,
  isOrdinary,
  isZero,
  mantissaOf,
  nearest,
  partsOf,
  quietBit,
  shiftRounding,
  signBit,
  signed,
} from "./extended.ts";

export type Operation = (a: Extended, b: Extended) => Extended;

/** Enough that a quotient or root has bits to spare, even of the smallest denormal. */
const guardBits = 192;

/** A NaN goes through an operation. Of two, the one with the larger mantissa does, or else the positive one. */
const passingNans =
  (operation: Operation): Operation =>
  (a, b) => {
    if (isMalformed(a) || isMalformed(b)) return indefinite;
    if (!isNan(a) && !isNan(b)) return operation(a, b);
    const rank = (value: Extended): bigint =>
      isNan(value) ? 2n * mantissaOf(value) + (isNegative(value) ? 0n : 1n) : 0n;
    return (rank(a) > rank(b) ? a : b) | quietBit;
  };

export const negate = (value: Extended): Extended => value ^ signBit;

function sum(a: Extended, b: Extended): Extended {
  if (isInfinite(a)) return a === negate(b) ? indefinite : a;
  if (isInfinite(b)) return b;
  const terms = [partsOf(a), partsOf(b)].filter(({ mantissa }) => mantissa !== 0n);
  const exponent = Math.min(0, ...terms.map((term) => term.exponent));
  let total = 0n;
  for (const term of terms)
    total += (term.negative ? -term.mantissa : term.mantissa) << BigInt(term.exponent - exponent);
  if (total === 0n) return signed(isNegative(a) && isNegative(b), 0n);
  return nearest({ negative: total < 0n, mantissa: total < 0n ? -total : total, exponent });
}

export const add: Operation = passingNans(sum);

export const subtract: Operation = passingNans((a, b) => sum(a, negate(b)));

export const multiply: Operation = passingNans((a, b) => {
  const [x, y, negative] = [partsOf(a), partsOf(b), isNegative(a) !== isNegative(b)];
  if (isInfinite(a) || isInfinite(b)) return isZero(a) || isZero(b) ? indefinite : signed(negative, infinity);
  return nearest({ negative, mantissa: x.mantissa * y.mantissa, exponent: x.exponent + y.exponent });
});

/** One more bit, which is set if anything was cut off, so that an inexact value never looks like a tie. */
const withSticky = (truncated: bigint, isExact: boolean): bigint => 2n * truncated + (isExact ? 0n : 1n);

export const divide: Operation = passingNans((a, b) => {
  const [x, y, negative] = [partsOf(a), partsOf(b), isNegative(a) !== isNegative(b)];
  if ((isInfinite(a) && isInfinite(b)) || (isZero(a) && isZero(b))) return indefinite;
  if (isInfinite(a) || isZero(b)) return signed(negative, infinity);
  if (isInfinite(b)) return signed(negative, 0n);
  const dividend = x.mantissa << BigInt(guardBits);
  const mantissa = withSticky(dividend / y.mantissa, dividend % y.mantissa === 0n);
  return nearest({ negative, mantissa, exponent: x.exponent - y.exponent - guardBits - 1 });
});

/** Rounded down, by Newton's method from above. */
export function integerRoot(square: bigint): bigint {
  let root = BigInt(Math.ceil(Math.sqrt(Number(square)) * (1 + 2 ** -40)));
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}

export function squareRoot(value: Extended): Extended {
  if (isNan(value) || isZero(value) || value === infinity) return add(value, value);
  if (isNegative(value)) return indefinite;
  const { mantissa, exponent } = partsOf(value);
  const shift = guardBits + (exponent & 1);
  const square = mantissa << BigInt(shift);
  const root = integerRoot(square);
  return nearest({
    negative: false,
    mantissa: withSticky(root, root * root === square),
    exponent: (exponent - shift) / 2 - 1,
  });
}

/** Negative, zero or positive as the first is below, equal to or above the second; NaN if either is one. */
export function order(a: Extended, b: Extended): number {
  if (isNan(a) || isNan(b)) return Number.NaN;
  const difference = a === b ? 0n : subtract(a, b);
  return isZero(difference) ? 0 : isNegative(difference) ? -1 : 1;
}

/** The whole number towards zero, or the nearest with ties to even. The value is finite. */
export function wholeOf(value: Extended, way: "trunc" | "round"): bigint {
  const { negative, mantissa, exponent } = partsOf(value);
  const size = way === "trunc" ? mantissa << BigInt(exponent) : shiftRounding(mantissa, -exponent);
  return negative ? -size : size;
}

/** The same as an Int64, or null if it is none. */
export function int64Of(value: Extended, way: "trunc" | "round"): bigint | null {
  const whole = isOrdinary(value) ? wholeOf(value, way) : null;
  return whole !== null && whole === BigInt.asIntN(64, whole) ? whole : null;
}
