/** Reals as fpc writes them, which is with two roundings. `docs/runtime.md` gives the rules. */
import { unspecified } from "../../../facts/runtime.ts";

const formats = {
  single: { precision: 10, exponentDigits: 2 },
  double: { precision: 17, exponentDigits: 3 },
} as const;

const mostDecimals = 216;
const longestFixed = 255;

/** 0.DIGITS times ten to the power `point`. Zero has no digits. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

export function formatReal(value: number, size: number, givenWidth: number, decimals: number): string {
  const { precision, exponentDigits } = size === 4 ? formats.single : formats.double;
  const besideDigits = exponentDigits + 4;
  const width = givenWidth === unspecified.width ? precision + besideDigits : givenWidth;
  if (!Number.isFinite(value)) return (Number.isNaN(value) ? "Nan" : value > 0 ? "+Inf" : "-Inf").padStart(width);

  const isNegative = value < 0 || Object.is(value, -0);
  const decimal = significantDigits(Math.abs(value), size, precision);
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
function significantDigits(magnitude: number, size: number, precision: number): Decimal {
  if (magnitude === 0) return { digits: "", point: 1 };
  let [scaled, halvings] = [magnitude, 0];
  for (; !Number.isInteger(scaled); scaled *= 2) halvings++;
  const digits = String(BigInt(scaled) * 5n ** BigInt(halvings));
  const exact = { digits, point: digits.length - halvings };
  if (digits.length <= precision) return exact;
  const isTie = /^50*$/.test(digits.slice(precision));
  const isOdd = Number(digits[precision - 1]) % 2 === 1;
  return cut(
    exact,
    precision,
    isTie ? (tieGoesUp(magnitude, size, BigInt(scaled)) ?? isOdd) : digits[precision] >= "5",
  );
}

/** Where fpc's inexact arithmetic decides a tie. Null: it goes to even. */
function tieGoesUp(magnitude: number, size: number, oddMantissa: bigint): boolean | null {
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
  const kept = digits.slice(0, count);
  if (!goesUp) return { digits: kept, point };
  const raised = String(BigInt(kept) + 1n);
  return { digits: raised.replace(/0+$/, ""), point: point + raised.length - count };
}
