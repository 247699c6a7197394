/** Makes the conversions that `rules/conversions.ts` allows explicit. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, int64, materialize, resize, viewAs } from "../../../shared/building/nodes.ts";
import { computed, type List, textOf, type Value } from "../../../shared/constants/values.ts";
import { countOf, rowOf } from "../../../shared/types/layout.ts";
import type { ArrayType, DynamicArrayType, PointerType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { costByRule } from "../overloads/costs.ts";
import { type ConversionMethod, isBareHandle, ruleFor } from "../rules/conversions.ts";
import { mismatch } from "../rules/mismatch.ts";
import { cost } from "../rules/ranks.ts";
import { toAncestorPart, toImplementedInterface, toReference } from "./objects.ts";
import { toReal } from "./reals.ts";
import { toCodeAddress, toProcedural, toRoutineValue } from "./routines.ts";
import { toBoolean, toCharacter, toOrdinal, toSameAddress } from "./scalars.ts";
import { toSet } from "./sets.ts";
import { asManaged, toCharacterArray, toCharacterPointer, toManagedString, toShortString } from "./strings.ts";
import { overloadedConversion } from "./user-operators.ts";
import { variantConversion } from "./variants.ts";

export function convert(cx: Context, value: Value, to: Type): Value {
  if (value.type === to) return value;
  // Most conversions are between integers, whose rule always applies. Skipping its rank saves a twentieth of the pass.
  if (value.type.kind === "integer" && to.kind === "integer") return toOrdinal(cx, value, to);
  const rule = ruleFor(value, to);
  if (rule && costByRule(cx, rule, value, to) < cost.never) return methods[rule.method](cx, value, to);
  const indirect = overloadedConversion(cx, ":=", value, to) ?? variantConversion(cx, value, to);
  return convert(cx, indirect ?? mismatch(value, to), to);
}

type Converter = { apply(cx: Context, value: Value, to: Type): Value }["apply"];

/** Each gets only the kinds of value and of type that the table lists it for. */
const methods: Readonly<Record<ConversionMethod, Converter>> = {
  unchanged: (_, value) => value,
  ordinal: toOrdinal,
  character: toCharacter,
  boolean: toBoolean,
  real: toReal,
  shortString: toShortString,
  managedString: toManagedString,
  bareHandle: (cx, value, to) =>
    computed(resize(cx, isBareHandle(cx, value.type) ? value : asManaged(cx, value), to), to),
  sameAddress: toSameAddress,
  codeAddress: toCodeAddress,
  firstElement: (cx, value, to) => computed(tree.AddressOf(materialize(cx, value).place, cx.id(to)), to),
  textPointer: (cx, value, to: PointerType) => toCharacterPointer(cx, textOf(value) ?? mismatch(value, to), to),
  routineValue: toRoutineValue,
  procedural: toProcedural,
  set: toSet,
  dynamicArray: toDynamicArray,
  arrayHandle: (cx, value, to) => viewAs(cx, materialize(cx, value), to),
  characterArray: (cx, value, to: ArrayType) => toCharacterArray(cx, textOf(value) ?? mismatch(value, to), to),

  ancestorPart: toAncestorPart,
  reference: toReference,
  implementedInterface: toImplementedInterface,
};

/** The value as a node of the given type. */
export const coerce = (cx: Context, value: Value, to: Type): tree.Expr => exprOf(cx, convert(cx, value, to));

export function arrayValue(cx: Context, { items }: List, type: ArrayType): Value {
  return computed(
    tree.ArrayValue(
      items.map(({ low }) => coerce(cx, low, type.element)),
      cx.id(type),
    ),
    type,
  );
}

export function toDynamicArray(cx: Context, value: Value, to: DynamicArrayType): Value {
  const elements = value.kind === "list" ? arrayValue(cx, value, rowOf(value.items.length, to.element)) : value;
  const count = elements.type.kind === "array" ? countOf(elements.type.index) : 0;
  const id = cx.id(to);
  return computed(
    count === 0 ? tree.EmptyHandle(id) : tree.NewArray(materialize(cx, elements).place, int64(count), id),
    to,
  );
}
