import { latin1 } from "../facts/numbers.ts";

/** Bytes as WebAssembly's binary format spells its values. Integers are LEB128: seven bits a byte, lowest first. */
export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(256);

  byte(value: number): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = value;
  }

  unsigned(value: number): void {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.byte((rest & 0x7f) | 0x80);
    this.byte(rest);
  }

  /** An i32. */
  signed(value: number): void {
    let rest = value | 0;
    for (; rest < -64 || rest > 63; rest >>= 7) this.byte((rest & 0x7f) | 0x80);
    this.byte(rest & 0x7f);
  }

  signedWide(value: bigint): void {
    let rest = value;
    for (; rest < -64n || rest > 63n; rest >>= 7n) this.byte(Number(rest & 0x7fn) | 0x80);
    this.byte(Number(rest & 0x7fn));
  }

  real(size: 4 | 8, value: number): void {
    this.reserve(size);
    const view = new DataView(this.bytes.buffer);
    if (size === 4) view.setFloat32(this.length, value, true);
    else view.setFloat64(this.length, value, true);
    this.length += size;
  }

  /** Part of a text that has one character for each byte. */
  raw(text: string, from: number = 0, to: number = text.length): void {
    this.reserve(to - from);
    const { bytes } = this;
    for (let index = from; index < to; index++) bytes[this.length++] = text.charCodeAt(index);
  }

  /** A name in UTF-8, after its length. */
  name(text: string): void {
    const bytes = /^[ -~]*$/.test(text) ? text : latin1(new TextEncoder().encode(text));
    this.unsigned(bytes.length);
    this.raw(bytes);
  }

  /** Items after their count. */
  vector<T>(items: readonly T[], write: (item: T, index: number) => void): void {
    this.unsigned(items.length);
    items.forEach(write);
  }

  /** Whatever `write` writes, after its length. */
  sized(write: () => void): void {
    const start = this.length;
    write();
    const end = this.length;
    this.unsigned(end - start);
    const prefix = this.bytes.slice(end, this.length);
    this.bytes.copyWithin(start + prefix.length, start, end);
    this.bytes.set(prefix, start);
  }

  /** All that was written, one character for each byte. The writer is then empty. */
  take(): string {
    const text = latin1(this.bytes.subarray(0, this.length));
    this.length = 0;
    return text;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
