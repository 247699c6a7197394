/** An integer of up to 64 bits: a number whenever that is exact, so that the common case is fast and `===` works. */
export type Word = number | bigint;

export function toWord(value: bigint): Word {
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) ? rounded : value;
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

export const low32 = (value: Word): number =>
  typeof value === "number" ? value | 0 : Number(BigInt.asIntN(32, value));
