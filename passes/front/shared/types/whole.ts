/** Integer constants. Most are small, so they are bigints only when a number would not be exact. */

import type { Integer } from "../../../../languages/facts/numbers.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";

/** A safe integer is always a number, so `===` compares values. `<` works between numbers and bigints. */
export type Whole = number | bigint;

export function whole(value: bigint | Integer): Whole {
  if (typeof value === "number") return value;
  const rounded = Number(value);
  return Number.isSafeInteger(rounded) ? rounded : BigInt(value);
}

/** As a node holds it: JSON has no bigints. */
export const stored = (value: Whole): Integer => (typeof value === "number" ? value : value.toString());

interface Storage {
  readonly size: Quantity;
  readonly signed: boolean;
}

/** The value that remains when only `size` bytes are kept. */
export function wrap(value: Whole, { size, signed }: Storage): Whole {
  if (typeof value === "number" && value >= 0 && (size === 8 || value <= 0x7fffffff >> (32 - 8 * size))) return value;
  return whole(signed ? BigInt.asIntN(8 * size, BigInt(value)) : BigInt.asUintN(8 * size, BigInt(value)));
}

/** Whether every value that fits `inner` also fits `outer`. */
export const holds = (outer: Storage, inner: Storage): boolean =>
  outer.signed === inner.signed ? outer.size >= inner.size : outer.signed && outer.size > inner.size;

/** Exact arithmetic, with `div` truncating. Shifts work on 64 bits, and `shr` brings in zeros. */
export const exactly = {
  add: (a: bigint, b: bigint): bigint => a + b,
  sub: (a: bigint, b: bigint): bigint => a - b,
  mul: (a: bigint, b: bigint): bigint => a * b,
  div: (a: bigint, b: bigint): bigint => a / b,
  mod: (a: bigint, b: bigint): bigint => a % b,
  and: (a: bigint, b: bigint): bigint => a & b,
  or: (a: bigint, b: bigint): bigint => a | b,
  xor: (a: bigint, b: bigint): bigint => a ^ b,
  shl: (a: bigint, b: bigint): bigint => a << (b & 63n),
  shr: (a: bigint, b: bigint): bigint => BigInt.asUintN(64, a) >> (b & 63n),
};

export type Arithmetic = keyof typeof exactly;

export const calculate = (operator: Arithmetic, a: Whole, b: Whole): Whole =>
  whole(exactly[operator](BigInt(a), BigInt(b)));

export function related<T>(relation: "eq" | "ne" | "lt" | "le" | "gt" | "ge", a: T, b: T): boolean {
  return { eq: a === b, ne: a !== b, lt: a < b, le: a <= b, gt: a > b, ge: a >= b }[relation];
}
