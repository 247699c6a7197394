/** The shape that x86-64 instructions share: prefixes, REX, opcode, ModRM, SIB, displacement, immediate. */

import { Reference } from "../../../../languages/generated/Encoded.ts";
import type { Memory, Place } from "../../../../languages/generated/Ordered.ts";
import type { Quantity, RegisterId } from "../../../../languages/kit/ids.ts";

/** Modifiers of an opcode. */
export const wide = 1;
/** The register in ModRM's reg field, or the one in its r/m field, is a byte: spl to dil then need a REX prefix. */
export const byteInReg = 2;
export const byteInRm = 4;

const noIndex = 4;
const noBase = 5;
const sibFollows = 4;

export const fitsByte = (value: number): boolean => value >= -128 && value <= 127;

/** A growing run of machine code. */
export class Assembler {
  bytes = new Uint8Array(4096);
  length = 0;
  references: Reference[] = [];

  reset(): void {
    this.length = 0;
    this.references = [];
  }

  /** Makes room. The methods that write assume it. */
  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  /** The low `size` bytes of a 32-bit value. */
  integer(value: number, size: Quantity): void {
    for (let index = 0; index < size; index++) this.byte(value >> (8 * index));
  }

  address(symbol: string, addend: number, relative: boolean): void {
    this.references.push(Reference(this.length, symbol, relative, 0));
    this.integer(addend, 4);
  }

  /** An opcode that names a register in its low three bits. */
  short(opcode: number, modifiers: number, register: RegisterId): void {
    const rex = ((modifiers & wide) << 3) | ((register >> 3) & 1);
    if (rex !== 0) this.byte(0x40 | rex);
    this.byte(opcode | (register & 7));
  }

  /**
   * An opcode with a ModRM byte. `opcode` is written as the manuals do, any prefix first: 0xf20f58 is addsd. `reg` is a
   * register's number or the opcode's extension.
   */
  modrm(opcode: number, modifiers: number, reg: number, rm: Place): void {
    if (rm.kind === "Memory" && rm.base?.kind === "ThreadBase") this.byte(0x65);
    const second = (opcode >> 8) & 0xff;
    const prefix = second === 0x0f ? opcode >> 16 : second;
    if (prefix !== 0) this.byte(prefix);

    const base = rm.kind !== "Memory" ? rm.number : rm.base?.kind === "Physical" ? rm.base.number : 0;
    const index = rm.kind === "Memory" && rm.index !== null ? rm.index.number : 0;
    const rex = ((modifiers & wide) << 3) | ((reg & 8) >> 1) | ((index & 8) >> 2) | ((base & 8) >> 3);
    const namesLowByte =
      (modifiers & byteInReg && reg >= 4) || (modifiers & byteInRm && rm.kind !== "Memory" && base >= 4);
    if (rex !== 0 || namesLowByte) this.byte(0x40 | rex);

    if (second === 0x0f) this.byte(0x0f);
    this.byte(opcode);
    if (rm.kind === "Memory") this.memory(reg, rm);
    else this.fields(3, reg, base);
  }

  private memory(reg: number, { base, index, scale, symbol, offset }: Memory): void {
    const hasBase = base?.kind === "Physical";
    const baseBits = hasBase ? base.number & 7 : noBase;
    // rbp and r13 share their bits with "no base", so they always take a displacement.
    const size = !hasBase || symbol !== null || !fitsByte(offset) ? 4 : offset === 0 && baseBits !== noBase ? 0 : 1;
    const mode = !hasBase ? 0 : size === 4 ? 2 : size;
    if (hasBase && index === null && baseBits !== sibFollows) this.fields(mode, reg, baseBits);
    else {
      this.fields(mode, reg, sibFollows);
      this.fields(31 - Math.clz32(scale), index === null ? noIndex : index.number, baseBits);
    }
    if (symbol === null) this.integer(offset, size);
    else this.address(symbol, offset, false);
  }

  /** ModRM and SIB are both fields of two, three and three bits. */
  private fields(top: number, middle: number, low: number): void {
    this.byte((top << 6) | ((middle & 7) << 3) | (low & 7));
  }
}
