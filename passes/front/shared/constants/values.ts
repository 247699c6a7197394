/** What an expression turns out to be. Constants stay constants until a context asks for a node of some type. */

import type * as tree from "../../../../languages/generated/Typed.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { type Extended, fromInteger, narrowed } from "../../../../languages/reals/extended.ts";
import { fail } from "../errors.ts";
import { Bool, integerFor, literalOf, openArrayOf, untyped } from "../types/standard.ts";
import type {
  CharType,
  LiteralType,
  OpenArrayType,
  RealType,
  ShortStringType,
  StringType,
  Type,
} from "../types/types.ts";
import type { Whole } from "../types/whole.ts";

interface Typed<Kind extends string, T extends Type = Type> {
  readonly kind: Kind;
  readonly type: T;
  readonly span: number;
}

export type Computed = Typed<"computed"> & { readonly expr: tree.Expr };
export type Variable = Typed<"variable"> & {
  readonly place: tree.Place;
  /** Why it cannot be written, as in "it is a const parameter". */
  readonly locked: string | null;
  /** What reads it, where that is not a `Load` of the place: a typecast variable is read by a conversion. */
  readonly reading: tree.Expr | null;
  /** For a part of something bitpacked: where it really is. */
  readonly bits?: tree.Bits;
};
/** An ordinal, or a pointer such as nil. */
export type OrdinalConstant = Typed<"ordinal"> & { readonly value: Whole };
export type RealConstant = Typed<"real", RealType> & { readonly value: Extended };
/** One character of `text` for each element; for UChars, a surrogate pair is one. */
export type TextConstant = Typed<"text", LiteralType | StringType | ShortStringType> & {
  readonly text: string;
  /** The text as wide characters, where that is not its bytes read as UTF-8: `#233` stays 233, also in a sum. */
  readonly widened?: string;
  /** The code page that narrow text has been put in. */
  readonly page?: number;
};
/** `[a, b..c]`: a set or an array, as its context decides. */
export type List = Typed<"list"> & { readonly items: readonly Item[] };
/** A routine's name as a value. The front end adds which routines it may mean, by declaration merging. */
export interface RoutineValue extends Typed<"routine"> {}

/** Part of an array. It can only be passed, as an open array. */
export type Slice = Typed<"slice", OpenArrayType> & {
  readonly array: Variable;
  readonly first: tree.Expr;
  readonly last: tree.Expr;
};

export interface Item {
  readonly low: Value;
  readonly high: Value | null;
}

export type Value = Computed | Variable | OrdinalConstant | RealConstant | TextConstant | List | RoutineValue | Slice;

export const computed = (expr: tree.Expr, type: Type): Computed => ({
  kind: "computed",
  type,
  span: origin.span,
  expr,
});

export function variable(
  place: tree.Place,
  type: Type,
  locked: string | null,
  reading: tree.Expr | null = null,
): Variable {
  return { kind: "variable", type, span: origin.span, place, locked, reading };
}

export const ordinal = (value: Whole, type: Type): OrdinalConstant => ({
  kind: "ordinal",
  type,
  span: origin.span,
  value,
});

export const truth = (value: boolean): OrdinalConstant => ordinal(value ? 1 : 0, Bool);

/** An integer constant has the smallest type that holds it. */
export const integer = (value: Whole): OrdinalConstant =>
  ordinal(value, integerFor(value, value) ?? fail("out-of-range", `the constant ${value} does not fit in 64 bits`));

/** A constant of Currency or Comp is not rounded until it becomes a node. */
export function real(value: Extended, type: RealType): RealConstant {
  return { kind: "real", type, span: origin.span, value: type.storage ? value : narrowed(value, type.size) };
}

export const text = (text: string, type: TextConstant["type"]): TextConstant => ({
  kind: "text",
  type,
  span: origin.span,
  text,
});

export const literal = (characters: string, element: CharType): TextConstant => text(characters, literalOf(element));

const listType = untyped("a [...] list");

export const list = (items: readonly Item[]): List => ({ kind: "list", type: listType, span: origin.span, items });

export function slice(array: Variable, element: Type, first: tree.Expr, last: tree.Expr): Slice {
  return { kind: "slice", type: openArrayOf(element), span: origin.span, array, first, last };
}

export function isConstant(value: Value): boolean {
  if (value.kind === "list")
    return value.items.every(({ low, high }) => isConstant(low) && (!high || isConstant(high)));
  return value.kind === "ordinal" || value.kind === "real" || value.kind === "text";
}

/** A constant number as a real. */
export function realOf(value: Value): Extended | null {
  if (value.kind === "real") return value.value;
  return value.kind === "ordinal" && value.type.kind === "integer" ? fromInteger(BigInt(value.value)) : null;
}

/** A constant character or string as a string. */
export function textOf(value: Value): TextConstant | null {
  if (value.kind === "text") return value;
  if (value.kind !== "ordinal" || value.type.kind !== "char") return null;
  const character = String.fromCodePoint(Math.min(Number(value.value), 0x10ffff));
  return { ...literal(character, value.type), widened: character };
}
