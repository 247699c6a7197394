/** The integers at which arithmetic goes wrong. */
import type { Dice } from "./dice.ts";

/** The exponents at which some width has its least or greatest value. */
export const widthExponents = [7, 8, 15, 16, 31, 32, 63];

interface Range {
  readonly low: bigint;
  readonly high: bigint;
}

const isIn = ({ low, high }: Range, value: bigint): boolean => low <= value && value <= high;

/** Mostly one of the constants that plug-ins ask for, or else a neighbour. Nothing if none of them is in range. */
export function requested(dice: Dice, range: Range, chance: number): bigint | undefined {
  const fitting = dice.constants.filter((value) => isIn(range, value));
  if (fitting.length === 0 || !dice.percent(chance)) return undefined;
  const value = dice.pick(fitting);
  const near = value + dice.pick([0n, 0n, 0n, 0n, -1n, 1n]);
  return isIn(range, near) ? near : value;
}

/** 0, ±1, a power of two or its neighbour, an end of some width, or a requested constant. The range must hold 1. */
export function anEdge(dice: Dice, range: Range): bigint {
  const nearPower = (exponent: number): bigint =>
    dice.pick([1n, 1n, -1n]) * (1n << BigInt(exponent)) + BigInt(dice.between(-1, 1));
  for (;;) {
    const value =
      requested(dice, range, 40) ??
      dice.either(
        () => BigInt(dice.between(-1, 2)),
        () => dice.pick([range.low, range.low, range.high, range.high, range.low + 1n, range.high - 1n]),
        () => nearPower(dice.pick(widthExponents)),
        () => nearPower(dice.below(range.high.toString(2).length)),
      );
    if (isIn(range, value)) return value;
  }
}
