import { toWord, type Word } from "../../machine/word.ts";

const twoTo32 = 2 ** 32;
/** What a register holds when nothing may rely on it: a wild address, and an unlikely number of any type. */
const junk = 0x5bad_f00d;
const junkUpper = 0x5bad_f00d_5bad_f00dn;

/** Registers of 64 bits, by number, each of which can be seen as two halves or as a real. */
export class Cells {
  halves = new Int32Array(1024);
  private wholes = new BigInt64Array(this.halves.buffer);
  private doubles = new Float64Array(this.halves.buffer);
  private singles = new Float32Array(this.halves.buffer);

  /** What an SSE register holds above its 64 bits. Few do, and scalar instructions leave it alone. */
  private readonly uppers: (bigint | undefined)[] = [];

  reserve(count: number): void {
    if (2 * count <= this.halves.length) return;
    const larger = new Int32Array(4 * count);
    larger.set(this.halves);
    this.halves = larger;
    this.wholes = new BigInt64Array(larger.buffer);
    this.doubles = new Float64Array(larger.buffer);
    this.singles = new Float32Array(larger.buffer);
  }

  low(cell: number): number {
    return this.halves[2 * cell];
  }

  high(cell: number): number {
    return this.halves[2 * cell + 1];
  }

  set(cell: number, low: number, high: number): void {
    this.halves[2 * cell] = low;
    this.halves[2 * cell + 1] = high;
  }

  spoil(cell: number): void {
    this.set(cell, junk, junk);
    this.spoilUpper(cell);
  }

  spoilUpper(cell: number): void {
    if (cell < this.uppers.length) this.uppers[cell] = undefined;
  }

  /** All 128 bits, unsigned. */
  vector(cell: number): bigint {
    return ((this.uppers[cell] ?? junkUpper) << 64n) | BigInt.asUintN(64, this.big(cell));
  }

  setVector(cell: number, value: bigint): void {
    this.setWord(cell, value);
    this.uppers[cell] = value >> 64n;
  }

  /** All 128 bits. */
  copy(to: number, from: number): void {
    this.set(to, this.low(from), this.high(from));
    this.uppers[to] = this.uppers[from];
  }

  clear(cell: number): void {
    this.set(cell, 0, 0);
    this.uppers[cell] = 0n;
  }

  /** The nearest number to a signed integer. */
  rounded(cell: number): number {
    const low = this.low(cell);
    const high = this.high(cell);
    return high === low >> 31 ? low : high * twoTo32 + (low >>> 0);
  }

  big(cell: number): bigint {
    return this.wholes[cell];
  }

  word(cell: number): Word {
    const rounded = this.rounded(cell);
    return Number.isSafeInteger(rounded) ? rounded : toWord(this.big(cell));
  }

  /** Keeps the low 64 bits. */
  setWord(cell: number, value: Word): void {
    if (typeof value === "number") this.set(cell, value, Math.floor(value / twoTo32));
    else this.wholes[cell] = value;
  }

  real(cell: number, isDouble: boolean): number {
    return isDouble ? this.doubles[cell] : this.singles[2 * cell];
  }

  setReal(cell: number, isDouble: boolean, value: number): void {
    if (isDouble) this.doubles[cell] = value;
    else this.singles[2 * cell] = value;
  }
}
