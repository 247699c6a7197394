/**
 * 'hi', tagged 0, of 2 bytes  =>  @string$hi + 24, where string$hi is [meta][-1][2]hi#0
 *
 * A string literal is an ordinary block whose count says "never free". Equal literals have one symbol, and share it.
 * This comes after every pass that makes constant bytes: sets, ShortStrings, descriptors and aggregates.
 */

import { elementsOf, header, literalCount, metaShift, tags } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { Advance, Global, Pooled } from "../../../languages/generated/Pooled.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { addressOf, int } from "../kit/build.ts";
import { typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { LiteralPool } from "./literal-pool.ts";
import { hashedSymbol, spelledSymbol } from "./literal-symbols.ts";

const word = (value: number | string): string => littleEndian(value, 8);

function encoded(text: string, width: Quantity): string {
  if (width === 1) return text;
  const elements = elementsOf(text, width).map((element) => littleEndian(element, width));
  return elements.join("");
}

export const poolLiterals = rewritingPass({
  name: "pool-literals",
  summary: "Turns string literals and constant bytes into static data, named after their content.",
  to: Pooled,
  rules({ types, define, newSummaries }) {
    const pool = new LiteralPool(newSummaries("pool"), define);
    return {
      Constant({ bytes, type }) {
        const literal = { bytes, size: Math.max(bytes.length, types[type].size) };
        return Global(pool.add(hashedSymbol("bytes", bytes, literal), literal), type);
      },
      Text({ text, length, tag, type }) {
        if (length.value.kind !== "Int") throw new Error("a literal's length is not constant");
        const width = types[typeAs(types, type, "StringType").element].size;
        const heading = word(tag.code << metaShift.tag) + word(literalCount) + word(length.value.value);
        const bytes = heading + encoded(text, width);
        const literal = { bytes, size: bytes.length + width };
        const isAnsi = tag.code === tags.ansi && width === 1 && length.value.value === text.length;
        const symbol = (isAnsi && spelledSymbol(text)) || hashedSymbol("string", text, literal);
        return Advance(addressOf(Global(pool.add(symbol, literal), builtin.Void)), int(header.size), 1, type);
      },
    };
  },
});
