/** Which types a Variant holds, and how overloads compete where a conversion goes to or from one. */

import type { varTypes } from "../../../../../languages/facts/variants.ts";
import type { VarType } from "../../../../../languages/generated/Typed.ts";
import { integerFor } from "../../../shared/types/standard.ts";
import { charactersOf, type IntegerType, isCurrency, isNumber, type Type } from "../../../shared/types/types.ts";
import { holds } from "../../../shared/types/whole.ts";
import { cost, costIf, nudge } from "./ranks.ts";

export const isOleVariant = (type: Type): boolean => type.kind === "record" && type.of?.symbol === "System.OleVariant";

/** Variant or OleVariant. Each is a record of System, whose management operators copy and clear it. */
export const isVariant = (type: Type): boolean =>
  isOleVariant(type) || (type.kind === "record" && type.of?.symbol === "System.Variant");

function integerVarType({ size, signed }: IntegerType): VarType {
  if (size === 1) return signed ? "ShortInt" : "Byte";
  if (size === 2) return signed ? "SmallInt" : "Word";
  if (size === 4) return signed ? "Integer" : "LongWord";
  return signed ? "Int64" : "QWord";
}

/** What a value of the type is inside a Variant, unless it is an array or cannot be there. */
export function varTypeFor(type: Type): VarType | null {
  if (type.kind === "integer") return integerVarType(integerFor(type.low, type.high) ?? type);
  if (type.kind === "enum") return "Int64";
  if (type.kind === "boolean") return "Boolean";
  if (type.kind === "real")
    return isCurrency(type) ? "Currency" : type.symbol === "System.TDateTime" ? "Date" : "Double";
  if (type.kind === "interface") return type.of.isCounted ? "Unknown" : null;
  if (type.kind === "string") return type.element.size === 1 && !type.utf8 ? "String" : "OleStr";
  if (type.kind === "nil") return "OleStr";
  const character =
    type.kind === "char" ? type : type.kind === "short" || type.kind === "literal" ? type.element : charactersOf(type);
  return character && (character.size === 1 ? "String" : "OleStr");
}

/** The same for the elements of a dynamic array, which keep their size. `Empty` is for those that do not fit an array. */
export function elementTypeFor(type: Type): keyof typeof varTypes {
  if (isVariant(type)) return "Variant";
  if (type.kind === "integer") return integerVarType(type);
  if (type.kind === "real" && !type.storage && type.size === 4) return "Single";
  const isDouble = type.kind === "real" && !type.storage && type.size === 8;
  const keepsSize = isDouble || isCurrency(type) || (type.kind === "boolean" && type.size === 1);
  return (keepsSize && varTypeFor(type)) || "Empty";
}

export const fitsInVariant = (type: Type): boolean =>
  isVariant(type) || type.kind === "dynamic" || varTypeFor(type) !== null;

/** fpc's order of preference for what a Variant is passed as. It has 64-bit integers after the strings. */
function preferenceFor(type: Type): number {
  if (type.kind === "integer") return type.size < 8 ? type.size : 40;
  if (type.kind === "real") return type.size === 4 ? 10 : type.size === 8 ? 11 : 12;
  if (type.kind === "boolean") return 20;
  if (type.kind === "string") return type.element.size === 2 ? 30 : varTypeFor(type) === "String" ? 31 : 32;
  if (type.kind === "short") return 33;
  if (type.kind === "char") return 40;
  return costIf(type.kind === "enum" || type.kind === "dynamic" || varTypeFor(type) === "Unknown", 50);
}

/** These conversions are as far-fetched as those by an overloaded operator. */
export function variantCost(from: Type, to: Type): number {
  if (!isVariant(from)) return costIf(isVariant(to) && fitsInVariant(from), cost.byOperator);
  if (isVariant(to)) return isOleVariant(to) ? cost.byOperator : cost.easy;
  return cost.byOperator + preferenceFor(to) * nudge;
}

/** Whether fpc sees no reason to pass a Variant as one of these types rather than the other. */
export function suitVariantAlike(a: Type, b: Type): boolean {
  if (a.kind === "integer" && b.kind === "integer" && a.size < 8 && b.size < 8) return holds(a, b) === holds(b, a);
  const isVague = ({ kind }: Type): boolean => kind === "boolean" || kind === "void";
  const isPreferred = (type: Type): boolean => isVague(type) || (isNumber(type) && preferenceFor(type) < 40);
  return (isVague(a) || isVague(b)) && isPreferred(a) && isPreferred(b);
}
