/** DWARF's numbers, texts and expressions, as strings with one character for each byte. */

import { type Integer, latin1, littleEndian } from "../../../../languages/facts/numbers.ts";
import { ByteWriter } from "../../../../languages/wasm/byte-writer.ts";

export const bytes = String.fromCharCode;
export const u16 = (value: number): string => littleEndian(value, 2);
export const u32 = (value: number): string => littleEndian(value, 4);
export const u64 = (value: number): string => littleEndian(value, 8);

const scratch = new ByteWriter();

export function uleb(value: number): string {
  if (value < 0x80) return bytes(value);
  scratch.unsigned(value);
  return scratch.take();
}

export function sleb(value: Integer): string {
  scratch.signedWide(BigInt(value));
  return scratch.take();
}

/** In UTF-8, ended by a zero. */
export const text = (value: string): string =>
  `${/^[ -~]*$/.test(value) ? value : latin1(new TextEncoder().encode(value))}\0`;

export const afterItsLength = (contents: string): string => u32(contents.length) + contents;

/** The operations of the stack machine with which a debugger works out addresses and bounds. */
export const op = {
  address: (value: number): string => bytes(0x03) + u64(value),
  constant: (value: number): string => bytes(0x11) + sleb(value),
  plus: (value: number): string => (value === 0 ? "" : bytes(0x11) + sleb(value) + bytes(0x22)),
  fromRegister: (register: number, offset: number): string => bytes(0x70 + register) + sleb(offset),
  fromFrameBase: (offset: number): string => bytes(0x91) + sleb(offset),
  load: bytes(0x06),
  divide: bytes(0x1b),
  equals: bytes(0x29),
  /** The address of the value whose type the expression is part of. */
  object: bytes(0x97),
  /** The word above the return address. */
  frameAddress: bytes(0x9c),
  choose(test: string, ifTrue: string, ifZero: string): string {
    const otherwise = ifZero + bytes(0x2f) + u16(ifTrue.length);
    return test + bytes(0x28) + u16(otherwise.length) + otherwise + ifTrue;
  },
} as const;

/** From an address up to another. */
export type Range = readonly [start: number, end: number];

/** The same addresses, with each range that ends where the next starts joined to it. */
export function joined(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges) {
    const last = result.at(-1);
    if (last?.[1] === start) result[result.length - 1] = [last[0], end];
    else if (start < end) result.push([start, end]);
  }
  return result;
}

/** A section that others point into. */
export class Section {
  contents = "";

  /** Gives the offset of what it adds. */
  add(part: string): number {
    this.contents += part;
    return this.contents.length - part.length;
  }
}
