import { Data } from "../../../languages/generated/Pooled.ts";
import type { Summaries } from "../../driver/pass.ts";
import { exactSymbol, type Literal } from "./literal-symbols.ts";

/** Defines each literal the first time that it is used. */
export class LiteralPool {
  private readonly defined: Summaries<Literal>;
  private readonly define: (data: Data) => void;

  constructor(defined: Summaries<Literal>, define: (data: Data) => void) {
    this.defined = defined;
    this.define = define;
  }

  /** The literal's symbol: the one proposed, unless other content already has it. */
  add(proposed: string, literal: Literal): string {
    const { bytes, size } = literal;
    const owner = this.defined.get(proposed);
    if (owner) return owner.bytes === bytes && owner.size === size ? proposed : this.add(exactSymbol(literal), literal);
    this.defined.set(proposed, literal);
    this.define(Data(proposed, size, 8, bytes, []));
    return proposed;
  }
}
