/** Extended as decimal text, and as programs hold it. */
import { latin1, littleEndian, toReal } from "../facts/numbers.ts";
import {
  bitLength,
  type Extended,
  extendedSize,
  fromNumber,
  indefinite,
  isNegative,
  isOrdinary,
  narrowed,
  nearest,
  partsOf,
  toNumber,
} from "./extended.ts";

/** A number is that very Double. Decimal digits in a string stand for the nearest Extended. */
export type Literal = number | string;

/** Beyond this power of ten, everything is zero or infinite. */
const largestScale = 5000;

/** `digits` times ten to the power `scale`. */
export function fromDecimal(negative: boolean, digits: bigint, scale: number): Extended {
  const bounded = Math.min(Math.max(scale, -largestScale - String(digits).length), largestScale);
  const power = 10n ** BigInt(Math.abs(bounded));
  const fractionBits = 66 + bitLength(power);
  const scaled = digits << BigInt(fractionBits);
  const truncated = bounded < 0 ? scaled / power : scaled * power;
  const isCut = bounded < 0 && scaled % power !== 0n;
  return nearest({ negative, mantissa: isCut ? truncated | 1n : truncated, exponent: -fractionBits });
}

const decimal = /^(-?)(\d+)\.?(\d*)(?:e([+-]?\d+))?$/i;

export function fromLiteral(literal: Literal): Extended {
  const [, sign, whole, fraction, scale = "0"] = (typeof literal === "string" && decimal.exec(literal)) || [];
  if (whole === undefined) return fromNumber(numberOf(literal));
  return fromDecimal(sign === "-", BigInt(whole + fraction), Number(scale) - fraction.length);
}

/** Every digit of a finite value's magnitude, which is `digits` times ten to the power `scale`. */
export function exactDecimal(value: Extended): { digits: string; scale: number } {
  let { mantissa, exponent } = partsOf(value);
  for (; exponent < 0 && mantissa % 2n === 0n; exponent++) mantissa /= 2n;
  const whole = exponent < 0 ? mantissa * 5n ** BigInt(-exponent) : mantissa << BigInt(exponent);
  return { digits: String(whole), scale: Math.min(exponent, 0) };
}

/** A number when that is exact, else the fewest digits that give the value back. So equal values are `===`. */
export function toLiteral(value: Extended): Literal {
  if (!isOrdinary(value) || narrowed(value, 8) === value) return toReal(toNumber(value));
  const { digits, scale } = exactDecimal(value);
  for (let count = 1; ; count++) {
    const kept = BigInt(digits.slice(0, count)) + (digits[count] >= "5" ? 1n : 0n);
    const keptScale = scale + digits.length - count;
    if (fromDecimal(isNegative(value), kept, keptScale) === value)
      return (isNegative(value) ? "-" : "") + spelt(String(kept), keptScale);
  }
}

function spelt(digits: string, scale: number): string {
  const point = digits.length + scale;
  const pointed = (whole: string, fraction: string): string => `${whole}.${fraction}`.replace(/\.?0*$/, "");
  if (point > 0 && scale <= 0) return pointed(digits.slice(0, point), digits.slice(point));
  if (point > -6 && scale < 0) return pointed("0", "0".repeat(-point) + digits);
  return `${pointed(digits[0], digits.slice(1))}e${point - 1}`;
}

/** The value of a Single's or a Double's literal. NaN is fpc's, which is negative. */
export const numberOf = (literal: Literal): number => (literal === "NaN" ? toNumber(indefinite) : Number(literal));

/** A real of this size as it lies in memory, one character for each byte. */
export function realBytes(literal: Literal, size: number): string {
  if (size === extendedSize) return littleEndian(fromLiteral(literal), size);
  const { buffer } = (size === 4 ? Float32Array : Float64Array).of(numberOf(literal));
  return latin1(new Uint8Array(buffer));
}
