/** Pack and Unpack copy between all of a packed array and as many elements of another, from an index on. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, int64, materialize, temporary, withAlias } from "../../../shared/building/nodes.ts";
import { computed, integer, type Value, type Variable } from "../../../shared/constants/values.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { subrangeOf } from "../../../shared/types/layout.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import { type ArrayType, type BitArrayType, isOrdinal, type Type } from "../../../shared/types/types.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { assign } from "../operations/assign.ts";
import { element } from "../operations/places.ts";
import { isBitpacked } from "../rules/identity.ts";
import { changedBy, intrinsic, wrongType } from "./intrinsic.ts";

const arrayTypeOf = (name: string, value: Value): ArrayType | BitArrayType =>
  value.type.kind === "array" || value.type.kind === "bits" ? value.type : wrongType(name, "static arrays", value);

const isPacked = (type: Type): boolean =>
  type.kind === "bits" || isBitpacked(type) || (type.kind === "array" && type.isPackedText === true);

/** The element whose index has this ordinal number. */
function elementAt(cx: Context, name: string, array: Variable, position: Value): Variable {
  const type = arrayTypeOf(name, array);
  const index = subrangeOf(Int64, type.index.low, type.index.high);
  return materialize(cx, element(cx, { ...array, type: { ...type, index } }, position));
}

function transfer(cx: Context, name: "Pack" | "Unpack", packed: Variable, loose: Variable, start: Value): tree.Stmt {
  const { low, high } = arrayTypeOf(name, packed).index;
  const { index } = arrayTypeOf(name, loose);
  if (isPacked(loose.type)) wrongType(name, "one array that is not packed", loose);
  if (!isPacked(packed.type)) wrongType(name, "one array that is bitpacked", packed);
  if (!isOrdinal(start.type) || !sameFamily(start.type, index)) wrongType(name, `an index of ${index.name}`, start);
  // A constant index is checked as it would be in brackets.
  if (start.kind === "ordinal")
    for (const position of [start.value, calculate("add", start.value, calculate("sub", high, low))])
      elementAt(cx, name, loose, integer(position));

  const [there, here] = [temporary(cx, "loose", Int64), temporary(cx, "packed", Int64)];
  const next = tree.Binary("add", asInt64(cx, there), int64(1), there.place.type);
  return withAlias(cx, packed, (whole) =>
    withAlias(cx, loose, (part) => {
      const [one, other] = [elementAt(cx, name, whole, here), elementAt(cx, name, part, there)];
      const copy = name === "Pack" ? assign(cx, one, other) : assign(cx, other, one);
      const round = tree.Block([copy, assign(cx, there, computed(next, Int64))]);
      return tree.Block([
        tree.Assign(asInt64(cx, start), there.place),
        tree.For(here.place, int64(low), int64(high), false, round),
      ]);
    }),
  );
}

export const packing = [
  intrinsic("Pack", [3, 3], ["value", "value", "variable"], (cx, [loose, start, packed]) =>
    transfer(cx, "Pack", changedBy("Pack", packed), materialize(cx, loose), start),
  ),
  intrinsic("Unpack", [3, 3], ["value", "variable", "value"], (cx, [packed, loose, start]) =>
    transfer(cx, "Unpack", materialize(cx, packed), changedBy("Unpack", loose), start),
  ),
];
