/** Sizes, alignments and offsets. */
import { alignUp } from "../../../languages/facts/numbers.ts";
import { fail } from "./errors.ts";
import { Int64 } from "./standard.ts";
import type { ArrayType, OrdinalType, SetType, Type } from "./types.ts";
import { calculate, type Whole } from "./whole.ts";

/** The most that a type, a routine's variables, or all static data may take. */
const maxBytes = 2 ** 30;

export function checkSize(size: number, what: string, span?: number): void {
  if (size <= maxBytes) return;
  fail("too-large", `${what} would take ${size} bytes, and the limit is 1 GiB; use a dynamic array instead`, span);
}

export const countOf = ({ low, high }: OrdinalType): Whole => calculate("add", calculate("sub", high, low), 1);

/** It may be too large to have variables: such a type is still good for pointers to index. */
export function arrayOf(
  index: OrdinalType,
  element: Type,
  name = `array[${index.name}] of ${element.name}`,
): ArrayType {
  return { kind: "array", name, size: Number(countOf(index)) * element.size, align: element.align, index, element };
}

/** An array of `count` elements, from 0. */
export const rowOf = (count: number, element: Type): ArrayType =>
  arrayOf({ ...Int64, name: `0..${count - 1}`, low: 0, high: count - 1 }, element);

/** `granule` is the least size that is wanted. Bit n always stands for ordinal n. */
export function setOf(element: OrdinalType, granule: number, name = `set of ${element.name}`): SetType {
  const size = [1, 2, 4].find((bytes) => bytes >= Math.min(granule, 4) && element.high < 8 * bytes) ?? 32;
  return { kind: "set", name, size, align: Math.min(size, 8), element };
}

/** Places fields one after another, with no alignment above `maxAlign`. */
export class RecordLayout {
  end = 0;
  align = 1;
  readonly maxAlign: number;

  constructor(maxAlign: number) {
    this.maxAlign = maxAlign;
  }

  /** Makes room, and gives its offset. */
  place(size: number, natural: number): number {
    const align = Math.min(natural, this.maxAlign);
    const offset = alignUp(this.end, align);
    // The last field may be a huge array, for pointers to index.
    checkSize(offset + 1, "the fields of this record");
    this.end = offset + size;
    this.align = Math.max(this.align, align);
    return offset;
  }

  get size(): number {
    return alignUp(this.end, this.align);
  }
}
