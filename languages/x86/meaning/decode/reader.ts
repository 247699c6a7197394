import * as x86 from "../../../generated/AnyX86.ts";
import { physical } from "../../registers.ts";

/** The bytes are not an instruction that this compiler emits. */
export class Undecodable extends Error {}

/** Reads the fields of instructions from a routine's bytes. */
export class Reader {
  offset = 0;
  /** 0x66, 0xf2, 0xf3 or 0. */
  prefix = 0;
  private rex = 0;
  private usesGs = false;
  private readonly code: x86.Code;
  private readonly references: ReadonlyMap<number, x86.Reference>;

  constructor(code: x86.Code) {
    this.code = code;
    this.references = new Map(code.references.map((reference) => [reference.offset, reference]));
  }

  fail(why: string): never {
    throw new Undecodable(`${this.code.name} has ${why} before offset ${this.offset}`);
  }

  /** Reads the prefixes and gives the opcode, with 0x0f00 added if it is escaped. */
  opcode(): number {
    this.prefix = this.rex = 0;
    this.usesGs = false;
    let byte = this.byte();
    for (; [0x65, 0x66, 0xf2, 0xf3].includes(byte); byte = this.byte()) {
      if (byte === 0x65) this.usesGs = true;
      else this.prefix = byte;
    }
    if (byte >> 4 === 4) [this.rex, byte] = [byte, this.byte()];
    return byte === 0x0f ? 0x0f00 + this.byte() : byte;
  }

  get integerType(): x86.MachineType {
    return this.rex & 8 ? "i64" : this.prefix === 0x66 ? "i16" : "i32";
  }

  byte(): number {
    return this.offset < this.code.bytes.length
      ? this.code.bytes.charCodeAt(this.offset++)
      : this.fail("no more bytes");
  }

  signed(size: number): number {
    let value = 0;
    for (let index = 0; index < size; index++) value |= this.byte() << (8 * index);
    return (value << (32 - 8 * size)) >> (32 - 8 * size);
  }

  /** The symbol that the linker will add to the next four bytes. */
  symbol(relative: boolean): string | null {
    const reference = this.references.get(this.offset);
    if (reference && reference.relative !== relative) this.fail("a reference of the wrong kind");
    return reference?.symbol ?? null;
  }

  constant(size: number, relative: boolean = false): x86.Immediate | x86.SymbolAddress {
    const symbol = this.symbol(relative);
    const value = this.signed(size);
    if (symbol === null) return x86.Immediate(value, 0);
    return value === 0 && size === 4
      ? x86.SymbolAddress(symbol, 0)
      : this.fail("an offset from a symbol as an immediate");
  }

  registerInOpcode(opcode: number): x86.Physical {
    return physical[(opcode & 7) + 8 * (this.rex & 1)];
  }

  /** Reads ModRM and what follows it. The banks are 0 for integer registers and 16 for SSE. */
  modrm(regBank: number = 0, rmBank: number = 0): { extension: number; reg: x86.Physical; rm: x86.Place } {
    const byte = this.byte();
    const [mode, extension, low] = [byte >> 6, (byte >> 3) & 7, byte & 7];
    const reg = physical[regBank + extension + 2 * (this.rex & 4)];
    return { extension, reg, rm: mode === 3 ? physical[rmBank + low + 8 * (this.rex & 1)] : this.memory(mode, low) };
  }

  /** Without a REX prefix, the byte registers 4 to 7 are ah to bh, which the compiler never means. */
  asByte<P extends x86.Place>(place: P): P {
    return place.kind === "Physical" && place.number >= 4 && this.rex === 0 ? this.fail("a high byte register") : place;
  }

  private memory(mode: number, low: number): x86.Memory {
    if (mode === 0 && low === 5) this.fail("an address relative to rip");
    const sib = low === 4 ? this.byte() : (4 << 3) + low;
    const index = ((sib >> 3) & 7) + 4 * (this.rex & 2);
    const hasBase = mode !== 0 || (sib & 7) !== 5;
    if (hasBase && this.usesGs) this.fail("both gs and a base");
    const base = hasBase ? physical[(sib & 7) + 8 * (this.rex & 1)] : this.usesGs ? x86.ThreadBase(0) : null;
    const size = mode === 2 || !hasBase ? 4 : mode;
    const symbol = size === 4 ? this.symbol(false) : null;
    return x86.Memory(
      base,
      index === 4 ? null : physical[index],
      2 ** (sib >> 6),
      symbol,
      size && this.signed(size),
      0,
    );
  }
}
