/**
 * 'hi', tagged 0, of 2 bytes  =>  @literal1 + 24, where literal1 is [meta][-1][2]hi#0
 *
 * A literal is an ordinary block whose count says "never free". Equal literals share one.
 */

import { elementsOf, header, literalCount, metaShift } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { Advance, Data, Global, Pooled } from "../../../languages/generated/Pooled.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";
import { addressOf, int } from "../kit/build.ts";
import { typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const word = (value: number | string): string => littleEndian(value, 8);

/** FNV-1a, 64 bits. */
const fingerprint = (bytes: string): string =>
  [...bytes]
    .reduce(
      (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte.charCodeAt(0))) * 0x100000001b3n),
      0xcbf29ce484222325n,
    )
    .toString(16);

export const poolLiterals = rewritingPass({
  name: "pool-literals",
  summary: "Turns string literals and constant bytes into named static data.",
  to: Pooled,
  rules({ types, setting, define }) {
    const pool = new Map<string, string>();

    function pooled(bytes: string, size: Quantity, type: TypeId): Global {
      const key = `${size}:${bytes}`;
      let name = pool.get(key);
      if (name === undefined) {
        // Inlined code names the runtime's literals, and snapshots keep it, so those names must not shift.
        name = setting.isRuntime ? `runtime.literal${fingerprint(key)}` : `program.literal${pool.size + 1}`;
        pool.set(key, name);
        define(Data(name, size, 8, bytes, []));
      }
      return Global(name, type);
    }

    return {
      Constant: ({ bytes, type }) => pooled(bytes, Math.max(bytes.length, types[type].size), type),
      Text({ text, length, tag, type }) {
        if (length.value.kind !== "Int") throw new Error("a literal's length is not constant");
        const width = types[typeAs(types, type, "StringType").element].size;
        const data =
          width === 1
            ? text
            : elementsOf(text, width)
                .map((element) => littleEndian(element, width))
                .join("");
        const bytes = word(tag.code << metaShift.tag) + word(literalCount) + word(length.value.value) + data;
        return Advance(addressOf(pooled(bytes, bytes.length + width, builtin.Void)), int(header.size), 1, type);
      },
    };
  },
});
