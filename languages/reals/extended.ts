/**
 * The x87's 80-bit format: a sign, 15 bits of exponent, and a mantissa of 64 bits whose leading one is stored. It holds
 * every Single, Double and 64-bit integer exactly.
 */

/** A value's 80 bits. */
export type Extended = bigint;

export const extendedSize = 10;

/** A finite value: the mantissa times two to the exponent. */
export interface Parts {
  readonly negative: boolean;
  readonly mantissa: bigint;
  readonly exponent: number;
}

interface Format {
  readonly precision: number;
  readonly bias: number;
}

/** By size in bytes. */
const formats: Readonly<Record<number, Format>> = {
  4: { precision: 24, bias: 127 },
  8: { precision: 53, bias: 1023 },
  10: { precision: 64, bias: 16383 },
};

const { bias } = formats[extendedSize];
const specialField = 0x7fff;
const leadingOne = 1n << 63n;

export const signBit = 1n << 79n;
export const quietBit = 1n << 62n;
export const infinity: Extended = (BigInt(specialField) << 64n) | leadingOne;
/** The NaN that an invalid operation gives. */
export const indefinite: Extended = signBit | infinity | quietBit;

const fieldOf = (value: Extended): number => Number(value >> 64n) & specialField;

export const mantissaOf = (value: Extended): bigint => BigInt.asUintN(64, value);
export const isNegative = (value: Extended): boolean => value >= signBit;
export const magnitude = (value: Extended): Extended => BigInt.asUintN(79, value);
export const signed = (negative: boolean, size: Extended): Extended => (negative ? size | signBit : size);
export const isZero = (value: Extended): boolean => magnitude(value) === 0n;
export const isInfinite = (value: Extended): boolean => magnitude(value) === infinity;

/** Bits that lack their leading one, outside the denormals, are no number to the x87. */
export const isMalformed = (value: Extended): boolean => fieldOf(value) !== 0 && (value & leadingOne) === 0n;
export const isNan = (value: Extended): boolean => magnitude(value) > infinity || isMalformed(value);
export const isOrdinary = (value: Extended): boolean => !isInfinite(value) && !isNan(value);

export function bitLength(value: bigint): number {
  const digits = value.toString(16);
  return 4 * (digits.length - 1) + 32 - Math.clz32(Number.parseInt(digits[0], 16));
}

export const partsOf = (value: Extended): Parts => ({
  negative: isNegative(value),
  mantissa: mantissaOf(value),
  exponent: Math.max(fieldOf(value), 1) - bias - 63,
});

/** Drops low bits, to nearest with ties to even. */
export function shiftRounding(value: bigint, count: number): bigint {
  if (count <= 0) return value << BigInt(-count);
  const kept = value >> BigInt(count);
  const excess = value - (kept << BigInt(count)) - (1n << BigInt(count - 1));
  return excess > 0n || (excess === 0n && kept % 2n === 1n) ? kept + 1n : kept;
}

/** The nearest value that a real of this size can hold. */
export function nearest({ negative, mantissa, exponent }: Parts, size: number = extendedSize): Extended {
  const format = formats[size];
  const lastBit = Math.max(exponent + bitLength(mantissa) - 1, 1 - format.bias) - (format.precision - 1);
  const kept = shiftRounding(mantissa, lastBit - exponent);
  const firstBit = lastBit + bitLength(kept) - 1;
  if (kept === 0n) return signed(negative, 0n);
  if (firstBit > format.bias) return signed(negative, infinity);
  if (firstBit < 1 - bias) return signed(negative, kept);
  return signed(negative, (BigInt(firstBit + bias) << 64n) | shiftRounding(kept, bitLength(kept) - 64));
}

/** Rounded to a real of this size. */
export const narrowed = (value: Extended, size: number): Extended =>
  size !== extendedSize && isOrdinary(value) ? nearest(partsOf(value), size) : value;

/** The largest finite value of a real of this size. */
export function largest(size: number): Extended {
  const { precision, bias } = formats[size];
  return nearest({ negative: false, mantissa: (1n << BigInt(precision)) - 1n, exponent: bias - precision + 1 });
}

export const fromInteger = (value: bigint): Extended =>
  nearest({ negative: value < 0n, mantissa: value < 0n ? -value : value, exponent: 0 });

const scratch = new DataView(new ArrayBuffer(8));

/** A Double, given by its bits. */
export function fromDoubleBits(bits: bigint): Extended {
  const [negative, field, fraction] = [
    BigInt.asIntN(64, bits) < 0n,
    Number(bits >> 52n) & 0x7ff,
    BigInt.asUintN(52, bits),
  ];
  if (field === 0x7ff) return signed(negative, infinity | (fraction << 11n) | (fraction === 0n ? 0n : quietBit));
  return nearest({ negative, mantissa: fraction + (field > 0 ? 1n << 52n : 0n), exponent: Math.max(field, 1) - 1075 });
}

export function fromNumber(value: number): Extended {
  scratch.setFloat64(0, value);
  return fromDoubleBits(scratch.getBigUint64(0));
}

/** The nearest Double, or with a size of 4 the nearest Single. A NaN keeps its sign and its first bits. */
export function toNumber(value: Extended, size: number = 8): number {
  const short = isMalformed(value) ? indefinite : isNan(value) ? value | quietBit : narrowed(value, size);
  const field = Math.min(fieldOf(short) - bias + 1023, 0x7ff);
  // The mantissa's leading one adds to the exponent field; a denormal has neither.
  const bits = (BigInt(Math.max(field - 1, 0)) << 52n) + (mantissaOf(short) >> BigInt(11 + Math.max(1 - field, 0)));
  scratch.setBigUint64(0, isNegative(short) ? bits | leadingOne : bits);
  return size === 4 ? Math.fround(scratch.getFloat64(0)) : scratch.getFloat64(0);
}
