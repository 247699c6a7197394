import { builtin } from "../../../languages/facts/builtin-types.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import type * as forms from "../../../languages/generated/TreeForms.ts";
import { binary, compare, convert, int, type Typed } from "./build.ts";
import type { Range } from "./inspect.ts";

type Unsigned<E> = E | forms.Convert<E> | forms.Int;
type Distance<E> = Unsigned<E> | forms.Binary<Unsigned<E>>;

/** How far an ordinal is above `low`, unsigned, so that whatever is below `low` comes out huge. */
export function distanceFrom<E extends Typed>(types: Types, value: E, low: bigint): Distance<E> {
  const wide = types[value.type].size > 4;
  const unsigned = convert(value, wide ? builtin.QWord : builtin.LongWord);
  if (low === 0n) return unsigned;
  return binary(low < 0n ? "add" : "sub", unsigned, int(low < 0n ? -low : low, unsigned.type));
}

/** `low <= value <= high` in one comparison. The range must lie within the value's representation. */
export function within<E extends Typed>(types: Types, value: E, { low, high }: Range): forms.Compare<Distance<E>> {
  if (low === high) return compare("eq", value, int(low, value.type));
  const distance = distanceFrom(types, value, low);
  return compare("le", distance, int(high - low, distance.type));
}
