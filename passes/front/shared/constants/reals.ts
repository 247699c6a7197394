/** Folding reals. As in fpc, it is done in Extended whatever their types are, and the result is then rounded to its own. */
import { currencyScale } from "../../../../languages/facts/numbers.ts";
import * as x87 from "../../../../languages/reals/arithmetic.ts";
import {
  type Extended,
  fromDoubleBits,
  fromInteger,
  fromNumber,
  indefinite,
  infinity,
  isNegative,
  isOrdinary,
  isZero,
  nearest,
  partsOf,
  signed,
} from "../../../../languages/reals/extended.ts";
import { fromLiteral } from "../../../../languages/reals/literals.ts";
import { isCurrency, type RealType } from "../types/types.ts";

export const realOperators = { add: x87.add, sub: x87.subtract, mul: x87.multiply, div: x87.divide } as const;

export const pi = fromLiteral("3.14159265358979323846264");

/** The Int64 that stores a constant of Currency or Comp, if there is one. */
export const countFor = (value: Extended, type: RealType): bigint | null =>
  x87.int64Of(isCurrency(type) ? x87.multiply(value, fromInteger(BigInt(currencyScale))) : value, "round");

/** The value that is stored as an integer's low bytes, in a type of 4 or 8. */
export function realOfBits(bits: bigint, type: RealType): Extended {
  if (type.size === 4) return fromNumber(new Float32Array(Int32Array.of(Number(BigInt.asIntN(32, bits))).buffer)[0]);
  if (!type.storage) return fromDoubleBits(BigInt.asUintN(64, bits));
  return x87.divide(fromInteger(BigInt.asIntN(64, bits)), fromInteger(BigInt(isCurrency(type) ? currencyScale : 1)));
}

/** The series below work in fixed point. */
const fractionBits = 256;
const one = 1n << BigInt(fractionBits);
const times = (a: bigint, b: bigint): bigint => (a * b) / one;

function fixed(value: Extended): bigint {
  const { negative, mantissa, exponent } = partsOf(value);
  return (negative ? -1n : 1n) * (mantissa << BigInt(exponent + fractionBits));
}

const rounded = (value: bigint, power: number = 0): Extended =>
  nearest({ negative: value < 0n, mantissa: value < 0n ? -value : value, exponent: power - fractionBits });

/** Each term is the one before times `ratio`, and is divided by `divisor(n)` for good or only as it is added. */
function series(first: bigint, ratio: bigint, divisor: (n: bigint) => bigint, isFactorial: boolean): bigint {
  let sum = first;
  for (let term = first, n = 1n; term !== 0n; n++) {
    term = times(term, ratio) / (isFactorial ? divisor(n) : 1n);
    sum += isFactorial ? term : term / divisor(n);
  }
  return sum;
}

/** The inverse of tanh, or with a `sign` of -1 that of tan. */
const oddSeries = (x: bigint, sign: bigint): bigint => series(x, sign * times(x, x), (n) => 2n * n + 1n, false);
const logarithm = (x: bigint): bigint => 2n * oddSeries(((x - one) * one) / (x + one), 1n);
/** So small that its sine and its arctangent round to itself. */
const isTiny = (value: Extended): boolean => partsOf(value).exponent < -100;

/** The steps, and so the roundings, of these four are those of `runtime/system/elementary.inc`. */
function exp(value: Extended): Extended {
  const log2e = fromLiteral("1.44269504088896340736");
  const power = Math.max(Math.min(Number(x87.wholeOf(x87.multiply(value, log2e), "round")), 20000), -20000);
  if (Math.abs(power) === 20000) return power > 0 ? infinity : 0n;
  const parts = [0.6931471803691238, 1.9082149292705877e-10].map((part) =>
    x87.multiply(fromInteger(BigInt(power)), fromLiteral(part)),
  );
  const rest = times(fixed(x87.multiply(parts.reduce(x87.subtract, value), log2e)), logarithm(2n * one));
  const lessOne = rounded(series(rest, rest, (n) => n + 1n, true));
  return rounded(fixed(x87.add(lessOne, fromInteger(1n))), power);
}

function ln(value: Extended): Extended {
  if (isZero(value) || isNegative(value)) return isZero(value) ? signed(true, infinity) : indefinite;
  const { mantissa, exponent } = partsOf(value);
  const [spare, lnTwo] = [mantissa.toString(2).length - 1, logarithm(2n * one)];
  const log2 = (logarithm((mantissa * one) >> BigInt(spare)) * one) / lnTwo + BigInt(exponent + spare) * one;
  return rounded(times(log2, fixed(rounded(lnTwo))));
}

function turnedSine(value: Extended, quarters: bigint): Extended {
  if (partsOf(value).exponent >= 0 || (quarters === 0n && isTiny(value))) return value;
  const quarterTurn = 0x3243f6a8885a308d3n << BigInt(fractionBits - 65);
  const angle = (fixed(value) + quarters * quarterTurn) % (4n * quarterTurn);
  const nearestHalfTurn = (angle + 5n * quarterTurn) / (2n * quarterTurn) - 2n;
  const rest = angle - 2n * nearestHalfTurn * quarterTurn;
  const sign = nearestHalfTurn % 2n === 0n ? 1n : -1n;
  // Beyond an eighth of a turn, the x87 takes the cosine of what is left to its own quarter turn.
  const other = quarterTurn - (rest < 0n ? -rest : rest);
  if (2n * other >= quarterTurn)
    return rounded(sign * series(rest, -times(rest, rest), (n) => 2n * n * (2n * n + 1n), true));
  return rounded((rest < 0n ? -sign : sign) * series(one, -times(other, other), (n) => 2n * n * (2n * n - 1n), true));
}

function arcTan(value: Extended): Extended {
  if (isTiny(value)) return value;
  if (partsOf(value).exponent > 10) return signed(isNegative(value), x87.divide(pi, fromInteger(2n)));
  // The tangent of half the angle, twice over.
  const halved = (x: bigint): bigint => (x * one) / (one + x87.integerRoot(one * one + x * x));
  return rounded(4n * oddSeries(halved(halved(fixed(value))), -1n));
}

const wholePart = (value: Extended): Extended => signed(isNegative(value), fromInteger(x87.wholeOf(value, "trunc")));

const functions: ReadonlyMap<string, (value: Extended) => Extended> = new Map([
  ["Int", wholePart],
  ["Frac", (value) => x87.subtract(value, wholePart(value))],
  ["Exp", exp],
  ["Ln", ln],
  ["Sin", (value) => turnedSine(value, 0n)],
  ["Cos", (value) => turnedSine(value, 1n)],
  ["ArcTan", arcTan],
]);

/** What a function of System gives for a finite constant. */
export const foldRealFunction = (name: string, value: Extended): Extended | undefined =>
  isOrdinary(value) ? functions.get(name)?.(value) : undefined;
