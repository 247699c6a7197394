/**
 * Length(w)  =>  ByteLength(w) shr 1
 * w[i]       =>  (w + (i - 1) shl 1)^
 *
 * The static type gives the divisor, so the tag is never read. Only `--checked` reads it, to assert that they agree.
 *
 * This comes after `count-lengths-in-bytes`, which makes `len` a number of bytes.
 */

import { header, metaShift } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { runErrors } from "../../../languages/facts/runtime.ts";
import { ByteLength, Conditional, Deref, Divided, type Expr, Guarded } from "../../../languages/generated/Divided.ts";
import { binary, bool, bytesAfter, compare, convert, int, load, nil } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { encodingOf } from "./encodings.ts";

function hasTag(string: Expr, tag: number): Expr {
  const handle = convert(string, builtin.Pointer);
  const stamped = load(Deref(bytesAfter(handle, int(header.meta + metaShift.tag / 8)), builtin.Byte));
  return Conditional(
    compare("eq", handle, nil()),
    bool(true),
    compare("eq", stamped, int(tag, builtin.Byte)),
    builtin.Boolean,
  );
}

export const applyEncodingDivisor = rewritingPass({
  name: "apply-encoding-divisor",
  summary: "Computes Length from bytes, and element addresses from indices, with a constant shift.",
  to: Divided,
  rules({ types, setting }) {
    function shifted(operator: "shl" | "shr", value: Expr, string: Expr): Expr {
      const { shift } = encodingOf(types, string.type);
      return shift === 0 ? value : binary(operator, value, int(shift));
    }

    function trusting(string: Expr, value: Expr): Expr {
      if (!setting.options.checked) return value;
      return Guarded(hasTag(string, encodingOf(types, string.type).tag), runErrors.wrongEncoding, value, value.type);
    }

    return {
      Length: ({ string, type }) => trusting(string, shifted("shr", ByteLength(string, type), string)),
      StringElement({ string, index, type }) {
        const offset = shifted("shl", binary("sub", index, int(1)), string);
        return Deref(trusting(string, bytesAfter(convert(string, builtin.Pointer), offset)), type);
      },
    };
  },
});
