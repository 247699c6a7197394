/** The numbers that the schemas leave unbounded: constants, sizes, offsets and alignments. */
import { type Integer, toInteger } from "../../facts/numbers.ts";
import type { Node } from "../../kit/node.ts";
import { reject } from "../../kit/rejection.ts";

/** Sizes and offsets become 32-bit constants on both targets. */
export const largestSize = 2 ** 31 - 1;

/** The stack is aligned to this, and so no slot can be to more. */
export const stackAlignment = 16;

/** A page. */
export const largestAlignment = 4096;

export function isInRange(value: Integer, bits: number, signed: boolean): boolean {
  const limit = 2 ** (signed ? bits - 1 : bits);
  // Comparing a bigint with a number is exact.
  const exact = typeof value === "number" ? value : BigInt(value);
  return exact < limit && exact >= (signed ? -limit : 0);
}

/** Whether an integer is a number when that is exact and digits otherwise, as passes that compare constants assume. */
export const isCanonical = (value: Integer): boolean => toInteger(BigInt(value)) === value;

export function expectBetween(node: Node, what: string, value: number, low: number, high: number): void {
  if (value < low || value > high) reject(node, `${what} is ${value}, but must be from ${low} to ${high}`);
}

export const expectSize = (node: Node, what: string, size: number): void =>
  expectBetween(node, what, size, 0, largestSize);

export const expectOffset = (node: Node, what: string, offset: number): void =>
  expectBetween(node, what, offset, -largestSize - 1, largestSize);

export function expectAlignment(node: Node, owner: string, align: number, largest: number): void {
  if (align < 1 || align > largest || (align & (align - 1)) !== 0)
    reject(node, `the alignment of ${owner} is ${align}, but must be a power of two up to ${largest}`);
}

interface Slot extends Node {
  readonly name: string;
  readonly size: number;
  readonly align: number;
}

export function checkSlot(slot: Slot): void {
  expectSize(slot, `the size of the slot ${slot.name}`, slot.size);
  expectAlignment(slot, `the slot ${slot.name}`, slot.align, stackAlignment);
}

/** Digits stand for an Extended, and for no smaller real. */
export function isExactReal(value: number | string, size: number): boolean {
  if (size > 8) return true;
  if (typeof value === "string") return /^(-0|-?Infinity|NaN)$/.test(value);
  return size === 8 || Math.fround(value) === value;
}
