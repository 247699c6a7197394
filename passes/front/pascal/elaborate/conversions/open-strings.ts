/** An open string is passed as an open array of its length byte and its characters, so High of that is its capacity. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { computed, integer, type Value, type Variable } from "../../../shared/constants/values.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { Char, Int64 } from "../../../shared/types/standard.ts";
import type { Context } from "../context.ts";

/** How many characters a ShortString variable has room for. */
export const capacityOf = ({ place, type }: Variable): Value =>
  place.kind === "OpenString" ? computed(tree.OpenHigh(place.array, builtin.Int64), Int64) : integer(type.size - 1);

export function asOpenString(cx: Context, { place, type }: Variable): tree.Argument {
  if (place.kind === "OpenString") return tree.WholeArray(place.array);
  return tree.WholeArray(tree.View(place, cx.id(rowOf(type.size, Char))));
}
