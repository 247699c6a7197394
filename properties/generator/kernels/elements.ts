/** The types that a kernel's arrays hold, and how a value of one becomes a value of another. */
import type { Dice } from "../dice.ts";
import { boolean } from "../features/basics.ts";
import { IntegerType, longInt, widths } from "../features/integers.ts";
import { char } from "../features/ordinals.ts";
import { double, RealType, single } from "../features/reals.ts";
import { applied } from "../text.ts";
import type { Type } from "../type.ts";

export interface Operand {
  readonly text: string;
  readonly type: Type;
}

export const anElementType = (dice: Dice): Type =>
  dice.pick([...widths, longInt, single, single, double, double, char, boolean]);

export function asInteger({ text, type }: Operand): string {
  return type instanceof IntegerType ? text : applied(type instanceof RealType ? "Trunc" : "Ord", text);
}

/** A real is made of 32 bits at most, so that products of reals stay finite. */
export function fromInteger(type: Type, integer: string): string {
  if (type === char) return applied("Chr", applied("Byte", integer));
  return applied(type === boolean ? "Odd" : type instanceof RealType ? "LongInt" : type.name, integer);
}

export const converted = (operand: Operand, type: Type): string =>
  operand.type === type || (operand.type instanceof RealType && type instanceof RealType)
    ? operand.text
    : fromInteger(type, asInteger(operand));

/** An integer that holds every bit of a place. Sums of reals in another order differ only in the last ones. */
export const bitsOf = ({ text, type }: Operand): string =>
  type instanceof RealType ? `${type === single ? "PLongInt" : "PInt64"}(@${text})^` : asInteger({ text, type });

/** The multipliers of Fibonacci hashing, which spreads neighbouring numbers over all of 32 or 64 bits. */
const golden = { 32: "2654435769", 64: "(-7046029254386353131)" };

/** A value that looks random, made from an integer. Small ones are from 0 to 15. */
export function scattered(type: Type, integer: string, isSmall: boolean): string {
  const bits = isSmall ? 4 : type instanceof IntegerType ? type.bits : 16;
  const product = `(${integer}) * ${golden[bits === 64 ? 64 : 32]}`;
  const hash = bits < 32 ? `LongWord(${product}) shr ${32 - bits}` : product;
  return type instanceof RealType ? `SmallInt(${hash}) / 7` : fromInteger(type, hash);
}
