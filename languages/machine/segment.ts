import { giveBack, roundSize, takeBytes } from "./spare-bytes.ts";

/** What is known of each byte, besides its value. */
export const marks = { usable: 0, undefined: 1, readOnly: 2, unmapped: 3, disposed: 4, released: 5 } as const;

export type Mark = (typeof marks)[keyof typeof marks];

/** Up to this many bytes, a loop is quicker than a call of `fill`. */
const fewBytes = 256;
const noBytes = new Uint8Array(0);
const noView = new DataView(noBytes.buffer);

function fill(bytes: Uint8Array, view: DataView, start: number, count: number, byte: number): void {
  const end = start + count;
  if (count > fewBytes) return void bytes.fill(byte, start, end);
  let at = start;
  for (const four = Math.imul(byte, 0x01010101); at + 4 <= end; at += 4) view.setInt32(at, four, true);
  for (; at < end; at++) bytes[at] = byte;
}

/** A range of addresses. Only the part that is in use has bytes behind it, so a large range costs nothing. */
export class Segment {
  readonly start: number;
  readonly end: number;
  /** A stack is used from its end, and all of it may be touched. */
  readonly isStack: boolean;
  /** The address of `bytes[0]`. */
  base: number;
  size = 0;
  bytes: Uint8Array = noBytes;
  view: DataView = noView;
  marks: Uint8Array = noBytes;
  private markView: DataView = noView;
  private readonly junk: number;

  constructor(start: number, end: number, isStack: boolean, junk: number) {
    this.junk = junk;
    this.start = start;
    this.end = end;
    this.isStack = isStack;
    this.base = isStack ? end : start;
  }

  /** Grows until it has bytes for these addresses. */
  cover(address: number, count: number): void {
    const needed = this.isStack ? this.end - address : address + count - this.start;
    if (needed <= this.size) return;
    const size = Math.min(roundSize(needed), this.end - this.start);
    const base = this.isStack ? this.end - size : this.start;
    const grown = (old: Uint8Array, fresh: number): Uint8Array => {
      const array = takeBytes(size).fill(fresh);
      array.set(old, this.base - base);
      giveBack(old);
      return array;
    };
    this.bytes = grown(this.bytes, this.junk);
    this.marks = grown(this.marks, this.isStack ? marks.usable : marks.unmapped);
    this.view = new DataView(this.bytes.buffer);
    this.markView = new DataView(this.marks.buffer);
    this.base = base;
    this.size = size;
  }

  close(): void {
    for (const array of [this.bytes, this.marks]) giveBack(array);
    this.bytes = this.marks = noBytes;
    this.view = this.markView = noView;
    this.size = 0;
  }

  setBytes(at: number, count: number, byte: number): void {
    fill(this.bytes, this.view, at, count, byte);
  }

  setMarks(at: number, count: number, mark: Mark): void {
    fill(this.marks, this.markView, at, count, mark);
  }

  /** A copy of these marks, unless the bytes are all defined alike. */
  undefinedMarks(at: number, count: number): Uint8Array | null {
    if (this.marks[at] !== marks.undefined && this.endOfRun(at, at + count) === at + count) return null;
    return this.marks.slice(at, at + count);
  }

  /** The offset at which a run of equal marks stops, or `end`. */
  endOfRun(start: number, end: number): number {
    const mark = this.marks[start];
    let at = start;
    while (at + 4 <= end && this.markView.getInt32(at, true) === mark * 0x01010101) at += 4;
    while (at < end && this.marks[at] === mark) at++;
    return at;
  }
}
