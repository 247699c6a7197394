/**
 * What the runtime's default comparers ask about a type. Only the runtime sees these, and they are constants, so a
 * container costs its items no type information.
 */

import { ordinal } from "../../../shared/constants/values.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import { isCount, isOrdinal, type Type } from "../../../shared/types/types.ts";
import { lookUp } from "../names/lookup.ts";
import { isVariant } from "../rules/variants.ts";
import { ofSubject } from "./intrinsic.ts";

/** One of System's constants of TItemKind. */
function kindOf(type: Type): string {
  if (isOrdinal(type)) return type.low < 0 ? "ikSigned" : "ikUnsigned";
  if (type.kind === "real") return isCount(type) ? "ikSigned" : "ikReal";
  if (type.kind === "short") return "ikShortString";
  if (type.kind === "string") return "ikString";
  if (type.kind === "dynamic") return "ikDynamicArray";
  if (isVariant(type)) return "ikVariant";
  return [1, 2, 4, 8].includes(type.size) ? "ikUnsigned" : "ikBytes";
}

function unitSizeOf(type: Type): number {
  if (type.kind === "short") return 1;
  return type.kind === "string" || type.kind === "dynamic" ? type.element.size : type.size;
}

export const itemKinds = [
  ofSubject("ItemKindOf", "measured", (cx, { type }) => {
    const member = lookUp(cx, kindOf(type));
    if (member.kind !== "constant") throw new Error(`${kindOf(type)} is not a constant`);
    return member.value;
  }),

  /** That of one element, for a string or a dynamic array. */
  ofSubject("UnitSizeOf", "measured", (_, { type }) => ordinal(unitSizeOf(type), Int64)),
];
