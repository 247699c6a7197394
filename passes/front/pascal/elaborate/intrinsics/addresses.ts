/** Hints about memory, and Turbo Pascal's segments, of which a flat address space has one. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, resize } from "../../../shared/building/nodes.ts";
import { computed, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { integerOf, LongInt } from "../../../shared/types/standard.ts";
import type { Context } from "../context.ts";
import { intrinsic } from "./intrinsic.ts";

function addressOfVariable(cx: Context, name: string, value: Value): Value {
  const { Pointer } = cx.words;
  if (value.kind === "variable") return computed(tree.AddressOf(value.place, cx.id(Pointer)), Pointer);
  return fail("not-a-variable", `${name} takes a variable; store the value in one first`, value.span);
}

export const addresses = [
  // Both targets read and write at any address, so these two are their argument, as a variable too.
  intrinsic("Unaligned", [1, 1], ["variable"], (_, [value]) => value),
  intrinsic("Aligned", [1, 1], ["variable"], (_, [value]) => value),

  // The address is found, for the sake of any calls in it, and nothing is read.
  intrinsic("Prefetch", [1, 1], ["variable"], (cx, [value]) =>
    tree.Evaluate(exprOf(cx, addressOfVariable(cx, "Prefetch", value))),
  ),

  intrinsic("Ofs", [1, 1], ["variable"], (cx, [value]) => {
    const type = integerOf(cx.words.size, false);
    return computed(resize(cx, addressOfVariable(cx, "Ofs", value), type), type);
  }),

  intrinsic("Seg", [1, 1], ["variable"], (cx, [value]) => {
    addressOfVariable(cx, "Seg", value);
    return ordinal(0, LongInt);
  }),
];
