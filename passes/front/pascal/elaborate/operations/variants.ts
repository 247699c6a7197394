/** Operators and indices, where an operand is a Variant. The other operand becomes one too. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { materialize, writable } from "../../../shared/building/nodes.ts";
import { list, type Value } from "../../../shared/constants/values.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { byVariants, fromVariants } from "../conversions/variants.ts";
import { systemType } from "../names/lookup.ts";
import { fitsInVariant, isVariant } from "../rules/variants.ts";
import type { Access } from "../symbols/classes.ts";

const operators: Partial<Record<syntax.BinaryOperator, tree.VariantOperator>> = {
  ...{ "+": "add", "-": "sub", "*": "mul", "/": "realDiv", "**": "power", div: "div", mod: "mod" },
  ...{ and: "and", or: "or", xor: "xor", shl: "shl", shr: "shr" },
};

export const areVariantOperands = ({ type: a }: Value, { type: b }: Value): boolean =>
  (isVariant(a) && fitsInVariant(b)) || (isVariant(b) && fitsInVariant(a));

const operandOf = (cx: Context, value: Value): tree.Place =>
  materialize(cx, convert(cx, value, systemType(cx, "Variant"))).place;

export const variantComparison = (cx: Context, relation: tree.Relation, left: Value, right: Value): Value =>
  byVariants(cx, tree.VariantCompare(relation, operandOf(cx, left), operandOf(cx, right), builtin.Boolean), Bool);

export function variantOperation(cx: Context, symbol: syntax.BinaryOperator, left: Value, right: Value): Value | null {
  const [operator, type] = [operators[symbol], systemType(cx, "Variant")];
  if (!operator) return null;
  return byVariants(cx, tree.VariantBinary(operator, operandOf(cx, left), operandOf(cx, right), cx.id(type)), type);
}

export function variantUnary(cx: Context, symbol: "-" | "not", value: Value): Value {
  const type = systemType(cx, "Variant");
  return byVariants(cx, tree.VariantUnary(symbol === "-" ? "neg" : "not", operandOf(cx, value), cx.id(type)), type);
}

const elementProperty = "VariantElement";

/** The property's setter could change any array, so the variable that holds this one must allow that. */
export function checkElementTarget({ property, indices }: Access): void {
  const array = property.name === elementProperty && !property.owner ? indices?.[0] : undefined;
  if (array?.kind === "variable" && isVariant(array.type)) writable(array, "assign to this element");
}

/** An element of a Variant array is read and written through a property, which takes any number of indices. */
export function variantElement(cx: Context, array: Value, indices: readonly Value[]): Access {
  const property = fromVariants(cx, elementProperty);
  if (property.kind !== "property") throw new Error(`${elementProperty} is not a property`);
  return {
    kind: "access",
    property,
    receiver: null,
    indices: [array, list(indices.map((low) => ({ low, high: null })))],
  };
}
