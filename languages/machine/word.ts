/** An integer of up to 64 bits: a number whenever that is exact, so that the common case is fast and `===` works. */
export type Word = number | bigint;

const [leastExact, mostExact] = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER].map(BigInt);

export const toWord = (value: bigint): Word => (value > mostExact || value < leastExact ? value : exactly(value));

/** V8 converts a bigint to a number far more slowly than it stores one. */
const whole = new BigInt64Array(1);
const halves = new Int32Array(whole.buffer);

function exactly(value: bigint): number {
  whole[0] = value;
  return halves[1] === halves[0] >> 31 ? halves[0] : halves[1] * 2 ** 32 + (halves[0] >>> 0);
}

/** Cuts an integer to a width. */
export function wrapper(bits: number, signed: boolean): (value: Word) => Word {
  if (bits === 64) {
    return signed
      ? (value) => (typeof value === "number" ? value : toWord(BigInt.asIntN(64, value)))
      : (value) => (typeof value === "number" && value >= 0 ? value : toWord(BigInt.asUintN(64, BigInt(value))));
  }
  const spare = 32 - bits;
  return signed ? (value) => (low32(value) << spare) >> spare : (value) => (low32(value) << spare) >>> spare;
}

export function low32(value: Word): number {
  if (typeof value === "number") return value | 0;
  whole[0] = value;
  return halves[0];
}
