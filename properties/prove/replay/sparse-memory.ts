/** The memory of one version of a routine. It holds only what was written; the rest is asked for. */
import { nilZone, runErrors } from "../../../languages/facts/runtime.ts";
import type { CellType } from "../../../languages/generated/AnyGraph.ts";
import { cells } from "../../../languages/graph/values.ts";
import type { ScalarMemory } from "../../../languages/machine/core.ts";
import { type Monitor, Trap } from "../../../languages/machine/monitor.ts";
import { toWord, type Word } from "../../../languages/machine/word.ts";
import { contains, zones } from "./layout.ts";

export interface Access {
  readonly address: number;
  readonly cell: CellType;
}

/** What lies behind a memory. */
export interface Backing {
  initialByte(address: number): number;
  /** Hears of an access before it is made. */
  touch(access: Access): void;
}

export const isNil = (address: number): boolean => Math.abs(address) < nilZone;

const integerCells: Readonly<Record<number, CellType>> = { 1: "u8", 2: "u16", 4: "i32", 8: "i64" };
const scratch = new DataView(new ArrayBuffer(8));

export function bitsFrom(size: number, byteAt: (offset: number) => number): bigint {
  let bits = 0n;
  for (let offset = size - 1; offset >= 0; offset--) bits = (bits << 8n) | BigInt(byteAt(offset));
  return bits;
}

export const bytesOf = (bits: bigint, size: number): number[] =>
  Array.from({ length: size }, (_, offset) => Number(BigInt.asUintN(8, bits >> BigInt(8 * offset))));

export class SparseMemory implements ScalarMemory {
  /** The latest store to each byte outside the stack, since this was last cleared. */
  readonly stores = new Map<number, Access & { readonly span: number }>();
  /** How often a byte has got another value. */
  changes = 0;
  private readonly bytes = new Map<number, number>();
  private readonly pointerSize: number;
  private readonly monitor: Monitor;
  private readonly backing: Backing;

  constructor(pointerSize: number, monitor: Monitor, backing: Backing) {
    this.pointerSize = pointerSize;
    this.monitor = monitor;
    this.backing = backing;
  }

  reset(): void {
    this.bytes.clear();
    this.stores.clear();
  }

  byteAt(address: number): number {
    return this.bytes.get(address) ?? this.backing.initialByte(address);
  }

  setByte(address: number, byte: number): void {
    if (this.byteAt(address) !== byte) this.changes++;
    this.bytes.set(address, byte);
  }

  /** Looks without making an access. */
  bitsAt({ address, cell }: Access): bigint {
    return bitsFrom(cells[cell].size, (offset) => this.byteAt(address + offset));
  }

  /** A register plus an offset, which wraps as the target's addresses do. */
  wrapped(address: number): number {
    return this.pointerSize === 4 ? address | 0 : address;
  }

  load(address: number, size: number, signed: boolean): Word {
    const bits = this.bitsAt(this.reach(address, integerCells[size]));
    return toWord(signed ? BigInt.asIntN(8 * size, bits) : bits);
  }

  loadReal(address: number, size: number): number {
    scratch.setBigUint64(0, this.bitsAt(this.reach(address, size === 8 ? "f64" : "f32")), true);
    return size === 8 ? scratch.getFloat64(0, true) : scratch.getFloat32(0, true);
  }

  loadExtended(address: number): bigint {
    return this.bitsAt(this.reach(address, "f80"));
  }

  store(address: number, size: number, value: Word): void {
    this.write(this.reach(address, integerCells[size]), BigInt(value));
  }

  storeReal(address: number, size: number, value: number): void {
    const access = this.reach(address, size === 8 ? "f64" : "f32");
    if (size === 8) scratch.setFloat64(0, value, true);
    else scratch.setFloat32(0, value, true);
    this.write(access, scratch.getBigUint64(0, true));
  }

  loadVector(address: number): bigint {
    return (BigInt(this.load(address + 8, 8, false)) << 64n) | BigInt(this.load(address, 8, false));
  }

  storeVector(address: number, value: bigint): void {
    this.store(address, 8, BigInt.asIntN(64, value));
    this.store(address + 8, 8, BigInt.asIntN(64, value >> 64n));
  }

  storeExtended(address: number, value: bigint): void {
    this.write(this.reach(address, "f80"), value);
  }

  /** A new frame keeps what lay there, as on a real stack. */
  refresh(): void {}

  overflow(): never {
    return this.monitor.giveUp("the stack overflows");
  }

  private reach(unwrapped: number, cell: CellType): Access {
    const address = this.wrapped(unwrapped);
    if (address < nilZone || address >= zones.symbols.end) throw new Trap(runErrors.accessViolation);
    this.backing.touch({ address, cell });
    return { address, cell };
  }

  private write({ address, cell }: Access, bits: bigint): void {
    const store = contains(zones.stack, address) ? undefined : { address, cell, span: this.monitor.span };
    for (const [offset, byte] of bytesOf(bits, cells[cell].size).entries()) {
      this.setByte(address + offset, byte);
      if (store) this.stores.set(address + offset, store);
    }
  }
}
