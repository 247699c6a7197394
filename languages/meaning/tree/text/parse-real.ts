/** Reals as fpc reads them, which is through an Extended. `docs/runtime.md` gives the rules. */
import type { Parsed } from "./parse-ordinal.ts";

const extendedBits = 64;
const doubleBits = 53;
const leastExponent = -1074;
/** With at most 255 digits, a power of ten beyond this gives zero or infinity. */
const largestScale = 700;

const [negativeNan] = new Float64Array(BigUint64Array.of(0xfff8n << 48n).buffer);

const bitLength = (value: bigint): number => value.toString(2).length;

export function parseReal(text: string): Parsed<number> {
  const [, lead = "", sign = "", rest = ""] = /^( *([+-]?))(.*)/s.exec(text) ?? [];
  const signed = (magnitude: number): Parsed<number> => ({ value: sign === "-" ? -magnitude : magnitude, code: 0 });
  if (/^inf$/i.test(rest)) return signed(Infinity);
  if (/^nan$/i.test(rest)) return { value: negativeNan, code: 0 };
  const [number = "", whole = "", fraction = "", exponent = ""] =
    /^(\d*)(?:\.(\d*))?(?:e([+-]?\d*))?/i.exec(rest) ?? [];
  if (number !== rest || /^$|e$/i.test(rest)) return { value: 0, code: lead.length + number.length + 1 };
  const scale = (Number(exponent) || 0) - fraction.length;
  return signed(nearest(BigInt(whole + fraction), Math.min(Math.max(scale, -largestScale), largestScale)));
}

/** For `digits` times ten to the power `scale`. */
function nearest(digits: bigint, scale: number): number {
  if (digits === 0n) return 0;
  const power = 10n ** BigInt(Math.abs(scale));
  const fractionBits = extendedBits + 2 + bitLength(power);
  const exact = scale < 0 ? (digits << BigInt(fractionBits)) / power : (digits * power) << BigInt(fractionBits);

  const dropped = bitLength(exact) - extendedBits;
  const extended = ((exact >> BigInt(dropped - 1)) + 1n) >> 1n;
  const exponent = dropped - fractionBits;

  const spare = Math.max(bitLength(extended) - doubleBits, leastExponent - exponent);
  const kept = extended >> BigInt(spare);
  const beyondHalf = extended - (kept << BigInt(spare)) - (1n << BigInt(spare - 1));
  const mantissa = beyondHalf > 0n || (beyondHalf === 0n && kept % 2n === 1n) ? kept + 1n : kept;
  return timesPowerOfTwo(Number(mantissa), exponent + spare);
}

/** By exact steps, since `**` need not be exact. */
function timesPowerOfTwo(value: number, exponent: number): number {
  let result = value;
  for (let step = 0; step < Math.abs(exponent); step++) result *= exponent < 0 ? 0.5 : 2;
  return result;
}
