/** Byte-addressed, little-endian memory. An address is a number; any number may be tried, and a wild one faults. */
import type { Extended } from "../reals/extended.ts";
import { type Accidents, AddressSpace } from "./address-space.ts";
import type { Monitor } from "./monitor.ts";
import { low32, type Word } from "./word.ts";

const twoTo32 = 2 ** 32;
/** Bulk operations cost fuel too, or a loop of them could run for hours. */
const bytesPerOperation = 16;

export class Memory extends AddressSpace {
  readonly pointerSize: 4 | 8;

  constructor(monitor: Monitor, pointerSize: 4 | 8, accidents: Accidents) {
    super(monitor, accidents);
    this.pointerSize = pointerSize;
  }

  /** An integer of 1, 2, 4 or 8 bytes. */
  load(address: number, size: number, signed: boolean): Word {
    const { view, base } = this.scalar(address, size, "read");
    const at = address - base;
    if (size === 4) return signed ? view.getInt32(at, true) : view.getUint32(at, true);
    if (size === 1) return signed ? view.getInt8(at) : view.getUint8(at);
    if (size === 2) return signed ? view.getInt16(at, true) : view.getUint16(at, true);
    const high = signed ? view.getInt32(at + 4, true) : view.getUint32(at + 4, true);
    const low = view.getInt32(at, true);
    if (high === low >> 31) return low;
    const rounded = high * twoTo32 + (low >>> 0);
    if (Number.isSafeInteger(rounded)) return rounded;
    return signed ? view.getBigInt64(at, true) : view.getBigUint64(at, true);
  }

  /** Stores the low 1, 2, 4 or 8 bytes of an integer. */
  store(address: number, size: number, value: Word): void {
    const { view, base } = this.scalar(address, size, "write");
    const at = address - base;
    if (size === 4) view.setInt32(at, low32(value), true);
    else if (size === 1) view.setInt8(at, low32(value));
    else if (size === 2) view.setInt16(at, low32(value), true);
    else if (typeof value === "bigint") view.setBigInt64(at, value, true);
    else {
      view.setInt32(at, value, true);
      view.setInt32(at + 4, Math.floor(value / twoTo32), true);
    }
  }

  /** A real of 4 or 8 bytes. */
  loadReal(address: number, size: number): number {
    const { view, base } = this.scalar(address, size, "read");
    return size === 8 ? view.getFloat64(address - base, true) : view.getFloat32(address - base, true);
  }

  storeReal(address: number, size: number, value: number): void {
    const { view, base } = this.scalar(address, size, "write");
    if (size === 8) view.setFloat64(address - base, value, true);
    else view.setFloat32(address - base, value, true);
  }

  loadExtended(address: number): Extended {
    const [mantissa, rest] = [this.load(address, 8, false), this.load(address + 8, 2, false)];
    return (BigInt(rest) << 64n) | BigInt(mantissa);
  }

  storeExtended(address: number, value: Extended): void {
    this.store(address, 8, value);
    this.store(address + 8, 2, value >> 64n);
  }

  /** Sixteen bytes, as an unsigned integer. */
  loadVector(address: number): bigint {
    const { view, base } = this.range(address, 16, "read");
    return (view.getBigUint64(address - base + 8, true) << 64n) | view.getBigUint64(address - base, true);
  }

  storeVector(address: number, value: bigint): void {
    const { view, base } = this.range(address, 16, "write");
    view.setBigUint64(address - base, value, true);
    view.setBigUint64(address - base + 8, value >> 64n, true);
  }

  loadPointer(address: number): number {
    return Number(this.load(address, this.pointerSize, false));
  }

  storePointer(address: number, value: Word): void {
    this.store(address, this.pointerSize, value);
  }

  /** The blocks may overlap. A count below 1 does nothing, here and below. */
  move(source: number, target: number, count: number): void {
    if (count <= 0) return;
    const from = this.range(source, count, "copy");
    const carried = this.monitor.tracksUnset ? from.undefinedMarks(source - from.base, count) : null;
    const to = this.range(target, count, "write");
    const [start, at] = [source - from.base, target - to.base];
    if (from === to) to.bytes.copyWithin(at, start, start + count);
    else to.bytes.set(from.bytes.subarray(start, start + count), at);
    if (carried) to.marks.set(carried, at);
    this.charge(count);
  }

  fill(address: number, count: number, byte: number): void {
    if (count <= 0) return;
    const { bytes, base } = this.range(address, count, "write");
    bytes.fill(byte, address - base, address - base + count);
    this.charge(count);
  }

  /** Bytes as text, one character each. */
  read(address: number, count: number): string {
    if (count <= 0) return "";
    const { bytes, base } = this.range(address, count, "read");
    this.charge(count);
    let text = "";
    for (let at = address - base, end = at + count; at < end; at++) text += String.fromCharCode(bytes[at]);
    return text;
  }

  write(address: number, text: string): void {
    if (text === "") return;
    const { bytes, base } = this.range(address, text.length, "write");
    for (let index = 0; index < text.length; index++) bytes[address - base + index] = text.charCodeAt(index);
    this.charge(text.length);
  }

  /** The bytes up to the first zero. */
  readTerminated(address: number): string {
    let count = 0;
    while (this.load(address + count, 1, false) !== 0) count++;
    return this.read(address, count);
  }

  private charge(bytes: number): void {
    this.monitor.spend(Math.floor(bytes / bytesPerOperation));
  }
}
