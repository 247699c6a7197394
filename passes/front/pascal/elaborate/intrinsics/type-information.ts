/** TypeInfo and GetTypeKind. Neither evaluates its argument. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { descriptionWords, typeKinds } from "../../../../../languages/facts/type-information.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { computed, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { systemType } from "../names/lookup.ts";
import { typeKindOf } from "../rules/type-kinds.ts";
import { ofSubject, type Subject } from "./intrinsic.ts";

function describable({ type }: Subject): Type {
  if (type.kind !== "enum" || !type.isSparse) return type;
  return fail("type-mismatch", `the values of ${type.name} are not 0, 1, 2 and so on, so it has no type information`);
}

function typeInfo(cx: Context, subject: Subject): Value {
  const { Void, Pointer } = builtin;
  const symbol = cx.reflection.describe(describable(subject), cx.section.module.name, origin.span);
  const offset = descriptionWords.information * cx.words.size;
  const information = tree.Field(tree.Global(symbol, Void), "information", offset, Void);
  return computed(tree.AddressOf(information, Pointer), cx.words.Pointer);
}

const getTypeKind = (cx: Context, subject: Subject): Value =>
  ordinal(typeKinds.indexOf(typeKindOf(describable(subject))), systemType(cx, "TTypeKind"));

export const typeInformation = [
  ofSubject("TypeInfo", "subject", typeInfo),
  ofSubject("GetTypeKind", "subject", getTypeKind),
];
