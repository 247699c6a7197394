import { builtin } from "../../../languages/facts/builtin-types.ts";
import { type Integer, littleEndian } from "../../../languages/facts/numbers.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import { Data, Relocation } from "../../../languages/generated/TreeForms.ts";

/** Writes a block of static data from front to back, with no padding. */
export class DataWriter {
  readonly wordSize: number;
  private readonly name: string;
  private bytes = "";
  private readonly pointers: Relocation[] = [];
  private readonly deferred: { readonly pointerAt: number; readonly write: () => unknown }[] = [];

  constructor(name: string, types: Types) {
    this.name = name;
    this.wordSize = types[builtin.Pointer].size;
  }

  raw(bytes: string): this {
    this.bytes += bytes;
    return this;
  }

  integer(value: Integer | bigint, size: number): this {
    return this.raw(littleEndian(value, size));
  }

  word(value: number): this {
    return this.integer(value, this.wordSize);
  }

  shortString(text: string): this {
    return this.integer(text.length, 1).raw(text);
  }

  pointer(symbol: string | null, addend = 0): this {
    if (symbol !== null) this.pointers.push(Relocation(this.bytes.length, symbol, addend));
    return this.word(0);
  }

  /** A pointer to what `write` will add at the end of the block. */
  pointerToLater(write: () => unknown): this {
    this.deferred.push({ pointerAt: this.bytes.length, write });
    return this.word(0);
  }

  finish(): Data<Relocation> {
    // What is deferred may defer more, which the loop then reaches.
    for (const { pointerAt, write } of this.deferred) {
      this.pointers.push(Relocation(pointerAt, this.name, this.bytes.length));
      write();
    }
    const pointers = this.pointers.toSorted((a, b) => a.offset - b.offset);
    return Data(this.name, this.bytes.length, this.wordSize, this.bytes, pointers);
  }
}
