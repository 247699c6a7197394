/**
 * What a register holds. An integer is a signed `Word`. A real is a number, but a NaN that came from memory or from an
 * integer is the bigint of its bits: JavaScript does not promise to keep those, and a register must.
 */

import type { ValueType } from "../../generated/AnyGraph.ts";
import { toWord, type Word } from "../../machine/word.ts";
import { numberOf } from "../../reals/literals.ts";

export type Frame = Word[];

export const real = (value: Word): number => (typeof value === "number" ? value : numberOf("NaN"));

const scratch = new DataView(new ArrayBuffer(8));

export function realOfBits(bits: Word, type: ValueType): Word {
  if (type === "f32") scratch.setInt32(0, Number(bits));
  else scratch.setBigInt64(0, BigInt(bits));
  const value = type === "f32" ? scratch.getFloat32(0) : scratch.getFloat64(0);
  return Number.isNaN(value) ? BigInt(bits) : value;
}

export function bitsOfReal(value: Word, type: ValueType): Word {
  if (typeof value === "bigint") return toWord(value);
  if (type === "i32") scratch.setFloat32(0, value);
  else scratch.setFloat64(0, value);
  return type === "i32" ? scratch.getInt32(0) : toWord(scratch.getBigInt64(0));
}
