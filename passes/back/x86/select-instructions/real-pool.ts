import { Data, type MachineType, Memory, type X87Cell } from "../../../../languages/generated/Selected.ts";
import { bitsOfBytes } from "../../../../languages/graph/vectors.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { extendedSize } from "../../../../languages/reals/extended.ts";
import { type Literal, realBytes } from "../../../../languages/reals/literals.ts";
import { sizeOf } from "../../../../languages/x86/registers.ts";
import type { Summaries } from "../../../driver/pass.ts";

/** Reals and vectors that are constant, which x86 takes only from memory. Each becomes one block of data, named after its value. */
export class RealPool {
  private readonly known: Summaries<true>;
  private added: Data[] = [];

  constructor(known: Summaries<true>) {
    this.known = known;
  }

  constant(type: MachineType | X87Cell, value: Literal): Memory {
    const bytes = realBytes(value, type === "f80" ? extendedSize : sizeOf[type]);
    return this.pooled(`${type}(${value})`, type === "f80" ? 16 : bytes.length, bytes);
  }

  /** A real's top bit, or all the others. `xorps` and `andps` read 16 aligned bytes. */
  mask(type: MachineType, part: "sign" | "magnitude"): Memory {
    const [low, top] = part === "sign" ? ["\x00", "\x80"] : ["\xff", "\x7f"];
    return this.pooled(`${type}(${part})`, 16, low.repeat(sizeOf[type] - 1) + top);
  }

  /** The 64-bit integer whose top bits are ones, as many as a Double's exponent has. */
  exponentOfDouble(): Memory {
    return this.pooled("f64(exponent)", sizeOf.f64, `${"\x00".repeat(6)}\xe0\xff`);
  }

  /** Named after its bits. */
  vector(bytes: string): Memory {
    return this.pooled(`v128(0x${bitsOfBytes(bytes).toString(16)})`, sizeOf.v128, bytes);
  }

  /** The constants that are new since the last call. */
  takeAdded(): Data[] {
    const { added } = this;
    this.added = [];
    return added;
  }

  private pooled(description: string, size: Quantity, bytes: string): Memory {
    const name = `real.${description}`;
    if (!this.known.get(name)) {
      this.known.set(name, true);
      this.added.push(Data(name, size, size, bytes, []));
    }
    return Memory(null, null, 1, name, 0);
  }
}
