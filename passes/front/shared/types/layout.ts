/** Sizes, alignments and offsets. */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { fail } from "../errors.ts";
import { Interner } from "./interning.ts";
import { Int64 } from "./standard.ts";
import type { ArrayType, Field, OrdinalType, SetType, Type } from "./types.ts";
import { calculate, type Whole } from "./whole.ts";

/** The most that a type, a routine's variables, or all static data may take. */
const maxBytes = 2 ** 30;

export function checkSize(size: Quantity, what: string, span?: number): void {
  if (size <= maxBytes) return;
  fail("too-large", `${what} would take ${size} bytes, and the limit is 1 GiB; use a dynamic array instead`, span);
}

export const countOf = ({ low, high }: OrdinalType): Whole => calculate("add", calculate("sub", high, low), 1);

const subranges = new Interner<OrdinalType>();
const sets = new Interner<SetType>();
const arraysByIndex = new WeakMap<OrdinalType, Interner<ArrayType>>();

/** Some of the values of `base`, stored as `base` is unless `storage` is given. */
export function subrangeOf(
  base: OrdinalType,
  low: Whole,
  high: Whole,
  name?: string,
  storage?: Pick<OrdinalType, "size" | "align" | "signed">,
): OrdinalType {
  const written = base.kind === "integer" ? `${low}..${high}` : `${base.name}(${low}..${high})`;
  const type = { ...base, ...storage, name: name ?? written, symbol: undefined, low, high };
  return name ? type : subranges.intern(base, type);
}

/** It may be too large to have variables: such a type is still good for pointers to index. */
export function arrayOf(index: OrdinalType, element: Type, name?: string): ArrayType {
  const layout = { size: Number(countOf(index)) * element.size, align: element.align };
  const type: ArrayType = {
    kind: "array",
    name: name ?? `array[${index.name}] of ${element.name}`,
    ...layout,
    index,
    element,
  };
  if (name) return type;
  const arrays = arraysByIndex.get(index) ?? new Interner<ArrayType>();
  arraysByIndex.set(index, arrays);
  return arrays.intern(element, type);
}

/** An array of `count` elements, from 0. */
export const rowOf = (count: number, element: Type): ArrayType => arrayOf(subrangeOf(Int64, 0, count - 1), element);

/** With a `granule`, as {$packset} gives one, a set takes only the granules that its elements fall in. */
export function setOf(element: OrdinalType, granule: number = 0, name?: string): SetType {
  const [low, high, bits] = [Number(element.low), Math.min(Number(element.high), 255), 8 * granule];
  const first = granule === 0 ? 0 : low - (low % bits);
  const needed = granule === 0 ? (high < 32 ? 4 : 32) : granule * (Math.floor((high - first) / bits) + 1);
  const size = needed === 3 ? 4 : needed;
  const align = Math.min(2 ** Math.ceil(Math.log2(size)), 8);
  const type: SetType = { kind: "set", name: name ?? `set of ${element.name}`, size, align, element, first };
  return name ? type : sets.intern(element, type, first);
}

/** Places fields one after another, with no alignment above `maxAlign`. */
export class RecordLayout {
  end = 0;
  /** Even a packed record asks for the alignment that its fields' offsets would keep. */
  align = 1;
  readonly maxAlign: number;

  constructor(maxAlign: number) {
    this.maxAlign = maxAlign;
  }

  /** Makes room, and gives its offset. */
  place(size: Quantity, natural: number): number {
    const align = Math.min(natural, this.maxAlign);
    const offset = alignUp(this.end, align);
    // The last field may be a huge array, for pointers to index.
    checkSize(offset + 1, "the fields of this record");
    this.end = offset + size;
    this.note(offset, natural);
    return offset;
  }

  placeField(type: Type): Pick<Field, "offset" | "bits"> {
    return { offset: this.place(type.size, type.align) };
  }

  /** An empty layout of the same kind. */
  forVariant(): RecordLayout {
    return new RecordLayout(this.maxAlign);
  }

  /** Makes room for variants, whose fields' offsets count from the offset that it gives. */
  placeVariants(size: Quantity, natural: number, fields: readonly Field[]): number {
    const start = this.placeLast(size, natural);
    for (const { offset, type } of fields) this.note(start + offset, type.align);
    return start;
  }

  /** Makes room for variants, or for an object's table pointer. These get all of `maxAlign`, needed or not. */
  placeLast(size: Quantity, natural: number): number {
    const offset = alignUp(this.end, Number.isFinite(this.maxAlign) ? this.maxAlign : natural);
    this.end = offset + size;
    return offset;
  }

  /** Takes account of a field that is at this offset. */
  note(offset: Quantity, natural: number): void {
    this.align = Math.max(this.align, Math.min(natural, Math.abs(offset & -offset) || natural));
  }

  get size(): number {
    return alignUp(this.end, Math.min(this.align, this.maxAlign));
  }
}
