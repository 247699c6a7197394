/**
 * r.f{3 bits at 2}       =>  r.byte shr 2 and 7
 * r.f{3 bits at 2} := v  =>  r.byte := r.byte and not (7 shl 2) or (v and 7) shl 2
 *
 * Bits are reached through an integer that holds them all, and that lies within their record or array. Where there may
 * be none, as for elements that straddle bytes, the runtime goes through the bytes.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import type * as before from "../../../languages/generated/CurrencyFree.ts";
import {
  Assign,
  ByRef,
  Deref,
  type Expr,
  Field,
  type Place,
  type Stmt,
  Unary,
  WholeBytes,
} from "../../../languages/generated/WholeBytes.ts";
import {
  addressOf,
  after,
  binary,
  bytesAfter,
  byValue,
  callRuntime,
  convert,
  evaluateRuntime,
  inOrder,
  int,
  load,
} from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, saved } from "../kit/sharing.ts";

/** Bits that start `shift` bits into a place. */
interface Location {
  readonly holder: Place;
  readonly shift: Expr;
  /** Whether the place is an integer that has them all. */
  readonly isInteger: boolean;
}

const holderTypes = [builtin.Byte, builtin.Word, builtin.LongWord, builtin.QWord];

const wide = (value: Expr): Expr => convert(value, builtin.Int64);
const ones = (width: number): Expr => int(BigInt.asIntN(64, (1n << BigInt(width)) - 1n));

function extended(value: Expr, { width, signed }: before.Bits): Expr {
  if (!signed) return binary("and", value, ones(width));
  return binary("sar", binary("shl", value, int(64 - width)), int(64 - width));
}

export const lowerBitFields = rewritingPass({
  name: "lower-bit-fields",
  summary: "Reads and writes the parts of bitpacked records and arrays with shifts and masks.",
  to: WholeBytes,
  optional: true,
  rules({ types, editor, rewrite }) {
    function locateField({ record, name, first, width }: before.BitField, setUp: Stmt[]): Location {
      const whole = pinned(editor, setUp, "record", rewrite(record));
      const room = types[whole.type].size;
      const type = holderTypes.find((id) => (first % 8) + width <= 8 * types[id].size && types[id].size <= room);
      if (type === undefined) return { holder: whole, shift: int(first), isInteger: false };
      const offset = Math.min(Math.floor(first / 8), room - types[type].size);
      return { holder: Field(whole, `bytesOf${name}`, offset, type), shift: int(first - 8 * offset), isInteger: true };
    }

    function locateElement({ array, index, low, width }: before.BitElement, setUp: Stmt[]): Location {
      const whole = pinned(editor, setUp, "array", rewrite(array));
      const position = binary("sub", wide(rewrite(index)), int(BigInt(low)));
      const first = saved(editor, setUp, "bit", binary("mul", position, int(width)));
      if (8 % width !== 0) return { holder: whole, shift: first, isInteger: false };
      const byte = Deref(bytesAfter(addressOf(whole), binary("sar", first, int(3))), builtin.Byte);
      return { holder: byte, shift: binary("and", first, int(7)), isInteger: true };
    }

    const locate = (bits: before.Bits, setUp: Stmt[]): Location =>
      bits.kind === "BitField" ? locateField(bits, setUp) : locateElement(bits, setUp);

    return {
      LoadBits: {
        topDown({ bits, type }) {
          const setUp: Stmt[] = [];
          const { holder, shift, isInteger } = locate(bits, setUp);
          const lowest = isInteger
            ? binary("shr", wide(load(holder)), shift)
            : callRuntime("BitsFrom", [ByRef(holder), ...byValue(shift, int(bits.width))], builtin.Int64);
          return after(setUp, convert(extended(lowest, bits), type));
        },
      },
      AssignBits: {
        topDown({ value, bits: target }) {
          const setUp: Stmt[] = [];
          const mask = ones(target.width);
          const bits = saved(editor, setUp, "bits", binary("and", wide(rewrite(value)), mask));
          const { holder, shift, isInteger } = locate(target, setUp);
          if (!isInteger)
            return inOrder([
              ...setUp,
              evaluateRuntime("PutBits", ByRef(holder), ...byValue(shift, int(target.width), bits)),
            ]);
          const others = binary(
            "and",
            wide(load(holder)),
            Unary("complement", binary("shl", mask, shift), builtin.Int64),
          );
          return inOrder([
            ...setUp,
            Assign(convert(binary("or", others, binary("shl", bits, shift)), holder.type), holder),
          ]);
        },
      },
    };
  },
});
