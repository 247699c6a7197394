/**
 * What the operations on Variants mean for the usual values: Null, Booleans, integers, finite Doubles and ASCII text.
 * Each gives undefined for any other case, such as one that fails or that depends on the settings of the library.
 */
import type * as tree from "../../generated/AnyTree.ts";
import { relations } from "./arithmetic.ts";
import { exactly } from "./integers.ts";

export const integerTypes = {
  ShortInt: { bits: 8, signed: true },
  Byte: { bits: 8, signed: false },
  SmallInt: { bits: 16, signed: true },
  Word: { bits: 16, signed: false },
  Integer: { bits: 32, signed: true },
  LongWord: { bits: 32, signed: false },
  Int64: { bits: 64, signed: true },
} as const;

export type Whole = { readonly varType: keyof typeof integerTypes; readonly value: bigint };

export type Held =
  | Whole
  | { readonly varType: "Null"; readonly value?: undefined }
  | { readonly varType: "Boolean"; readonly value: boolean }
  | { readonly varType: "Double"; readonly value: number }
  | { readonly varType: "String"; readonly value: string };

export const isWhole = (held: Held): held is Whole => typeof held.value === "bigint";

const needs64Bits = ({ varType }: Whole): boolean => varType === "LongWord" || varType === "Int64";

const fits = (value: bigint, bits: number): boolean => BigInt.asIntN(bits, value) === value;

export const numberOf = (held: Held): number | undefined =>
  isWhole(held) || held.varType === "Double" ? Number(held.value) : undefined;

export const wholeOf = (held: Held): bigint | undefined =>
  isWhole(held) ? held.value : held.varType === "Boolean" ? -BigInt(held.value) : undefined;

export const truthOf = (held: Held): boolean | undefined =>
  held.varType === "Null" || held.varType === "String" ? undefined : Boolean(held.value);

export function textOf(held: Held): string | undefined {
  if (held.varType === "Boolean") return held.value ? "True" : "False";
  return isWhole(held) || held.varType === "String" ? String(held.value) : undefined;
}

const ofDoubles: Partial<Record<tree.VariantOperator, (a: number, b: number) => number>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  realDiv: (a, b) => a / b,
};

function realResult(operator: tree.VariantOperator, left: Held, right: Held): Held | undefined {
  const value = ofDoubles[operator]?.(numberOf(left) ?? NaN, numberOf(right) ?? NaN) ?? NaN;
  return Number.isFinite(value) ? { varType: "Double", value } : undefined;
}

/** A sum, difference or product takes the first of Integer, Int64 and Double that holds it. The others wrap. */
function wholeResult(operator: tree.BinaryOperator & tree.VariantOperator, a: Whole, b: Whole): Held | undefined {
  if ((operator === "div" || operator === "mod") && (b.value === 0n || b.value === -1n)) return undefined;
  const bits = needs64Bits(a) || needs64Bits(b) ? 64 : 32;
  const exact = exactly[operator](a.value, b.value, bits);
  const value = operator in ofDoubles ? exact : BigInt.asIntN(bits, exact);
  if (!fits(value, 64)) return realResult(operator, a, b);
  return { varType: bits === 32 && fits(value, 32) ? "Integer" : "Int64", value };
}

export function combined(operator: tree.VariantOperator, left: Held, right: Held): Held | undefined {
  if (left.varType === "Null" || right.varType === "Null")
    return operator === "and" || operator === "or" ? undefined : { varType: "Null" };
  if (left.varType === "String" && right.varType === "String")
    return operator === "add" ? { varType: "String", value: left.value + right.value } : undefined;
  if (left.varType === "Boolean" && right.varType === "Boolean") {
    if (operator !== "and" && operator !== "or" && operator !== "xor") return undefined;
    return { varType: "Boolean", value: exactly[operator](BigInt(left.value), BigInt(right.value), 8) !== 0n };
  }
  const staysWhole = isWhole(left) && isWhole(right) && operator !== "realDiv" && operator !== "power";
  return staysWhole ? wholeResult(operator, left, right) : realResult(operator, left, right);
}

function signedTypeFor({ varType, value }: Whole): Whole["varType"] {
  if (varType === "LongWord") return fits(value, 32) ? "Integer" : "Int64";
  return varType === "Byte" ? "SmallInt" : varType === "Word" ? "Integer" : varType;
}

/** An integer wraps in its type when it is stored. */
export function inverted(operator: tree.VariantUnaryOperator, held: Held): Held | undefined {
  if (held.varType === "Null") return held;
  if (held.varType === "Boolean" && operator === "not") return { ...held, value: !held.value };
  if (held.varType === "Double" && operator === "neg") return { ...held, value: -held.value };
  if (!isWhole(held)) return undefined;
  return operator === "not" ? { ...held, value: ~held.value } : { varType: signedTypeFor(held), value: -held.value };
}

export function compared(relation: tree.Relation, left: Held, right: Held): number | undefined {
  const holds = relations[relation];
  if (isWhole(left) && isWhole(right)) return holds(left.value, right.value);
  if (left.varType === "String" && right.varType === "String") return holds(left.value, right.value);
  if (left.varType === "Boolean" && right.varType === "Boolean") return holds(Number(left.value), Number(right.value));
  const [a, b] = [numberOf(left), numberOf(right)];
  return a === undefined || b === undefined ? undefined : holds(a, b);
}
