/**
 * SetLength(w, n elements)  =>  SetLength(w, n shl 1 bytes)
 *
 * With `len` in bytes, strings of every width share one block shape and one runtime. A count is clamped before it is
 * scaled, so that a huge or negative one stays huge or empty and never wraps into a plausible size.
 *
 * This comes after `name-temporaries`, because clamping repeats the count, and before the calls of the runtime are
 * made.
 */
import { match } from "ts-pattern";
import { impossibleLength } from "../../../languages/facts/blocks.ts";
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { ByteLengths, Bytes, Conditional, type Expr } from "../../../languages/generated/ByteLengths.ts";
import { binary, compare, convert, int } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { encodingOf } from "./encodings.ts";

function clamped(count: Expr): Expr {
  const isPossible = compare("lt", convert(count, builtin.QWord), int(impossibleLength, builtin.QWord));
  const extreme = Conditional(compare("lt", count, int(0)), int(0), int(impossibleLength), count.type);
  return Conditional(isPossible, count, extreme, count.type);
}

const scaled = (count: Expr, shift: number): Expr =>
  match(count)
    .with({ kind: "Int" }, ({ value }) => int(Math.min(Math.max(Number(value), 0), impossibleLength) * 2 ** shift))
    .otherwise(() => binary("shl", clamped(count), int(shift)));

export const countLengthsInBytes = rewritingPass({
  name: "count-lengths-in-bytes",
  summary: "Turns each string length that is stored or allocated into a number of bytes.",
  to: ByteLengths,
  rules: ({ types }) => ({
    Elements({ value, type }) {
      const { shift } = encodingOf(types, type);
      return Bytes(shift === 0 ? value : scaled(value, shift));
    },
  }),
});
