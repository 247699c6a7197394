/** Reals as fpc writes them, which is with two roundings. `docs/reference/text.md` gives the rules. */

import { unspecified } from "../../../facts/runtime.ts";
import type { Quantity } from "../../../kit/ids.ts";
import type { Extended } from "../../../reals/extended.ts";
import * as extended from "../../../reals/extended.ts";
import { exactDecimal } from "../../../reals/literals.ts";

/** By size in bytes. */
const formats: Readonly<Record<number, { precision: number; exponentDigits: number }>> = {
  4: { precision: 10, exponentDigits: 2 },
  8: { precision: 17, exponentDigits: 3 },
  10: { precision: 21, exponentDigits: 4 },
};

const mostDecimals = 216;
const longestFixed = 255;

/** 0.DIGITS times ten to the power `point`. Zero has no digits. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

export function formatReal(value: Extended, size: Quantity, givenWidth: number, decimals: number): string {
  const { precision, exponentDigits } = formats[size];
  const besideDigits = exponentDigits + 4;
  const width = givenWidth === unspecified.width ? precision + besideDigits : givenWidth;
  const isNegative = extended.isNegative(value);
  if (!extended.isOrdinary(value))
    return (extended.isNan(value) ? "Nan" : isNegative ? "-Inf" : "+Inf").padStart(width);

  const decimal = significantDigits(extended.magnitude(value), size, precision);
  const asFixed = decimals < 0 ? null : (isNegative ? "-" : "") + fixed(decimal, Math.min(decimals, mostDecimals));
  if (asFixed !== null && asFixed.length <= longestFixed) return asFixed.padStart(givenWidth);
  const shown = Math.min(Math.max(width - besideDigits, 2), precision);
  return ((isNegative ? "-" : " ") + scientific(decimal, shown, exponentDigits)).padStart(width);
}

function fixed(decimal: Decimal, decimals: number): string {
  const { digits, point } = shownDigits(decimal, decimal.point + decimals);
  const wholeDigits = Math.max(point, 1);
  const all = ("0".repeat(wholeDigits - point) + digits).padEnd(wholeDigits + decimals, "0");
  return all.slice(0, wholeDigits) + (decimals > 0 ? `.${all.slice(wholeDigits, wholeDigits + decimals)}` : "");
}

function scientific(decimal: Decimal, shown: number, exponentDigits: number): string {
  const { digits, point } = shownDigits(decimal, shown);
  const all = digits.padEnd(shown, "0");
  return `${all[0]}.${all.slice(1)}E${point < 1 ? "-" : "+"}${String(Math.abs(point - 1)).padStart(exponentDigits, "0")}`;
}

/** The first rounding, from the exact expansion. */
function significantDigits(magnitude: Extended, size: Quantity, precision: number): Decimal {
  if (magnitude === 0n) return { digits: "", point: 1 };
  const { digits, scale } = exactDecimal(magnitude);
  const exact = { digits, point: digits.length + scale };
  if (digits.length <= precision) return exact;
  const isTie = /^50*$/.test(digits.slice(precision));
  const isOdd = Number(digits[precision - 1]) % 2 === 1;
  return cut(
    exact,
    precision,
    isTie
      ? (tieGoesUp(extended.toNumber(magnitude), size, BigInt(digits) / 5n ** BigInt(-scale)) ?? isOdd)
      : digits[precision] >= "5",
  );
}

/** Where fpc's inexact arithmetic decides a tie. Null: it goes to even. */
function tieGoesUp(magnitude: number, size: Quantity, oddMantissa: bigint): boolean | null {
  if (size === 4) return magnitude >= 0.5 && magnitude < 2 ? true : null;
  const bits = oddMantissa.toString(2).length;
  return magnitude < 4 && bits > 10 ? ((oddMantissa * 5n ** 37n) >> BigInt(bits - 11)) % 2n === 1n : null;
}

/** The second rounding, which takes 4999...8 for a half. */
function shownDigits(decimal: Decimal, count: number): Decimal {
  if (count >= decimal.digits.length) return decimal;
  if (count < 0) return { digits: "", point: 1 };
  return cut(decimal, count, /^[5-9]|^49+[89]\d$/.test(decimal.digits.slice(count)));
}

function cut({ digits, point }: Decimal, count: number, goesUp: boolean): Decimal {
  const leading = digits.slice(0, count);
  if (!goesUp) return { digits: leading, point };
  const raised = String(BigInt(leading) + 1n);
  return { digits: raised.replace(/0+$/, ""), point: point + raised.length - count };
}
