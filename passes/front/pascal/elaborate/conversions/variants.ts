/** Conversions to and from Variant and OleVariant. A program that has one uses the unit Variants, as in fpc. */

import { varTypes } from "../../../../../languages/facts/variants.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf, materialize, resize, temporary, viewAs } from "../../../shared/building/nodes.ts";
import { computed, integer, literal, type Value } from "../../../shared/constants/values.ts";
import { Bool, Char, Currency, Double, Int64, LongInt, QWord } from "../../../shared/types/standard.ts";
import { isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { systemType } from "../names/lookup.ts";
import { cost } from "../rules/ranks.ts";
import { elementTypeFor, isOleVariant, isVariant, variantCost, varTypeFor } from "../rules/variants.ts";
import type { Entity } from "../symbols/entities.ts";
import { entityIn } from "../symbols/names.ts";
import { callRoutine } from "./calls.ts";
import { coerce, convert } from "./convert.ts";

export const variantsUnit = "Variants";

/** One of the declarations in `runtime/variants/compiler-calls.inc`. */
export function fromVariants(cx: Context, name: string): Entity {
  const entity = entityIn(cx.impliedUnit(variantsUnit), name.toLowerCase(), true);
  if (!entity) throw new Error(`the runtime does not declare ${variantsUnit}.${name}`);
  return entity;
}

function callVariants(cx: Context, name: string, values: readonly Value[]): Value {
  const entity = fromVariants(cx, name);
  if (entity.kind !== "routines") throw new Error(`${variantsUnit}.${name} is not a routine`);
  return callRoutine(cx, entity.overloads, values);
}

/** The value of a node that needs the unit. */
export function byVariants(cx: Context, node: tree.Expr, type: Type): Value {
  cx.impliedUnit(variantsUnit);
  return computed(node, type);
}

/** The type that the forms take or give for what a Variant holds. */
function carrierOf(cx: Context, varType: tree.VarType): Type {
  const carriers: Partial<Record<tree.VarType, Type>> = {
    ...{ QWord, Double, Date: Double, Currency, Boolean: Bool },
    ...{ String: cx.words.AnsiString, OleStr: cx.words.UnicodeString },
  };
  return varType === "Unknown" ? systemType(cx, "IUnknown") : (carriers[varType] ?? Int64);
}

/** How many dimensions a dynamic array has, what a Variant array calls its elements, and their size. */
function shapeOf(type: Type, depth = 0): Value[] {
  if (type.kind === "dynamic") return shapeOf(type.element, depth + 1);
  return [depth, varTypes[elementTypeFor(type)], type.size].map(integer);
}

/** COM has one integer type of up to 32 bits, and only wide strings. */
function oleTypeFor(varType: tree.VarType, { kind, size }: Type): tree.VarType {
  return varType === "String" ? "OleStr" : kind === "integer" && size <= LongInt.size ? "Integer" : varType;
}

function toVariant(cx: Context, value: Value, to: Type): Value {
  const { type } = value;
  const natural = varTypeFor(type);
  if (!natural) return callVariants(cx, "VariantOfArray", [materialize(cx, value), ...shapeOf(type)]);
  if (type.kind === "nil") return toVariant(cx, convert(cx, literal("", Char), cx.words.UnicodeString), to);
  const varType = isOleVariant(to) ? oleTypeFor(natural, type) : natural;
  const carrier = carrierOf(cx, varType);
  const held = carrier === Int64 ? asInt64(cx, value) : coerce(cx, value, carrier);
  const Variant = systemType(cx, "Variant");
  const made = byVariants(cx, tree.ToVariant(varType, held, cx.id(Variant)), Variant);
  return isOleVariant(to) ? viewAs(cx, materialize(cx, made), to) : made;
}

function toDynamicArray(cx: Context, variant: Value, to: Type): Value {
  const row = temporary(cx, "row", to);
  const fill = tree.Evaluate(exprOf(cx, callVariants(cx, "VariantToArray", [variant, row, ...shapeOf(to)])));
  return computed(tree.Sequence(fill, exprOf(cx, row), cx.id(to)), to);
}

function wideTypeFor(to: Type): tree.WideVarType {
  const varType = varTypeFor(to);
  const wide = ["QWord", "Double", "Date", "Currency", "Boolean", "String", "OleStr", "Unknown"] as const;
  return wide.find((each) => each === varType) ?? "Int64";
}

/** As in fpc, an ordinal is cut to size without a check, and an interface is taken on trust. */
function fromVariant(cx: Context, variant: Value, to: Type): Value {
  if (to.kind === "dynamic") return toDynamicArray(cx, variant, to);
  if (to.kind === "char") return callVariants(cx, to.size === 1 ? "VariantToChar" : "VariantToWideChar", [variant]);
  const varType = wideTypeFor(to);
  const carrier = carrierOf(cx, varType);
  const held = byVariants(cx, tree.FromVariant(varType, materialize(cx, variant).place, cx.id(carrier)), carrier);
  if (to.kind === "interface") return computed(exprOf(cx, held), to);
  return isOrdinal(to) && to.kind !== "boolean" ? computed(resize(cx, held, to), to) : held;
}

/** Null if there is none. The result may need a built-in conversion as well. */
export function variantConversion(cx: Context, value: Value, to: Type): Value | null {
  if (variantCost(value.type, to) === cost.never) return null;
  if (!isVariant(value.type)) return toVariant(cx, value, to);
  if (!isVariant(to)) return fromVariant(cx, value, to);
  return isOleVariant(to) ? callVariants(cx, "VariantToOle", [value]) : viewAs(cx, materialize(cx, value), to);
}

/** A Variant as the one type that its context takes it for. Any other value stays as it is. */
export const variantAs = (cx: Context, value: Value, type: Type): Value =>
  isVariant(value.type) ? convert(cx, value, type) : value;
