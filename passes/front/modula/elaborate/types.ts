/** Modula-2's types, and when two of them are compatible. Two types are the same only if they are one object. */

import { setOf } from "../../shared/types/layout.ts";
import * as core from "../../shared/types/standard.ts";
import {
  type IntegerType,
  isOrdinal,
  type OrdinalType,
  type RealType,
  type Signature,
  type Type,
} from "../../shared/types/types.ts";
import type { Context } from "./context.ts";

/** A number type that takes on the type of what it is combined with. */
export const adaptable = <T extends IntegerType | RealType>(type: T): T => ({ ...type, adapts: true });

const adapts = (type: Type): boolean => "adapts" in type;

/** The types of constants. */
export const AnyWhole = adaptable(core.Int64);
export const AnyReal = adaptable(core.Extended);
/** The result of TRUNC and UORD, which compilers type in different ways. */
export const IntegerOrCardinal = adaptable(core.LongInt);

/** SYSTEM's units of storage, on which there is no arithmetic. */
export const WORD: IntegerType = { ...core.LongWord, name: "WORD" };
export const BYTE: IntegerType = { ...core.Byte, name: "BYTE" };
export const isStorageUnit = (type: Type): boolean => type === WORD || type === BYTE;

export const BITSET = setOf({ ...core.LongWord, name: "[0..31]", high: 31 }, 0, "BITSET");

export const basicTypes: Readonly<Record<string, Type>> = {
  BOOLEAN: core.Bool,
  CHAR: core.Char,
  UCHAR: core.UChar,
  INTEGER: core.LongInt,
  CARDINAL: core.LongWord,
  LONGINT: core.Int64,
  LONGCARD: core.QWord,
  SHORTINT: core.SmallInt,
  SHORTCARD: core.Word,
  REAL: core.Double,
  LONGREAL: core.Extended,
  SHORTREAL: core.Single,
  BITSET,
};

const spellings = new Map<Type, string>([
  ...Object.entries(basicTypes).map(([name, type]) => [type, name] as const),
  [AnyWhole, "a whole number"],
  [IntegerOrCardinal, "a whole number"],
  [AnyReal, "a real number"],
]);

/** A type as a Modula-2 programmer knows it. */
export function spell(type: Type): string {
  if (type.kind === "open") return `ARRAY OF ${spell(type.element)}`;
  if (type.kind === "pointer" && type.name === "Pointer") return "ADDRESS";
  return type.kind === "nil" ? "NIL" : (spellings.get(type) ?? type.name);
}

export const isWhole = (type: Type): type is IntegerType => type.kind === "integer" && !isStorageUnit(type);

/** What a subrange is a subrange of. */
export function hostOf(type: OrdinalType): OrdinalType {
  switch (type.kind) {
    case "integer":
      return core.integerOf(type.size, type.signed);
    case "char":
      return core.charOf(type.size);
    case "boolean":
      return core.Bool;
    case "enum":
      return type.low === 0 && type.high === type.members.length - 1
        ? type
        : { ...type, low: 0, high: type.members.length - 1 };
  }
}

function commonOrdinal(a: OrdinalType, b: OrdinalType): OrdinalType | null {
  if (isStorageUnit(a) || isStorageUnit(b)) return a === b ? a : null;
  if (a.kind !== b.kind) return null;
  if (adapts(a) || adapts(b)) return !adapts(a) ? hostOf(a) : !adapts(b) ? hostOf(b) : AnyWhole;
  if (a.kind === "enum" && b.kind === "enum" && a.members !== b.members) return null;
  return a.size === b.size && a.signed === b.signed ? hostOf(a) : null;
}

export function sameType(cx: Context, a: Type, b: Type): boolean {
  if (a.kind === "open" && b.kind === "open") return sameType(cx, a.element, b.element);
  return cx.actual(a) === cx.actual(b);
}

export const sameSignature = (cx: Context, a: Signature, b: Signature): boolean =>
  a.parameters.length === b.parameters.length &&
  sameType(cx, a.result, b.result) &&
  a.parameters.every(
    ({ passing, type }, at) => passing === b.parameters[at].passing && sameType(cx, type, b.parameters[at].type),
  );

/** The type in which values of the two may meet in an expression, if they may. */
export function commonType(cx: Context, a: Type, b: Type): Type | null {
  if (isOrdinal(a) && isOrdinal(b)) return commonOrdinal(a, b);
  if (sameType(cx, a, b)) return a;
  if (a.kind === "real" && b.kind === "real") return adapts(a) ? b : adapts(b) ? a : null;
  if (a.kind === "routine" && b.kind === "routine") return sameSignature(cx, a.signature, b.signature) ? a : null;
  const fitsAny = (loose: Type, other: Type): boolean =>
    loose.kind === "nil"
      ? other.kind === "pointer" || other.kind === "routine"
      : cx.actual(loose) === cx.words.Pointer && other.kind === "pointer";
  return fitsAny(a, b) ? b : fitsAny(b, a) ? a : null;
}

export function procedureType(cx: Context, name: string, signature: () => Signature): Type {
  const { size } = cx.words;
  return {
    kind: "routine",
    name,
    size,
    align: size,
    nested: false,
    get signature() {
      return signature();
    },
  };
}

export function spellSignature({ parameters, result }: Signature): string {
  const formals = parameters.map(({ passing, type }) => `${passing === "var" ? "VAR " : ""}${spell(type)}`);
  return `PROCEDURE (${formals.join(", ")})${result.kind === "void" ? "" : `: ${spell(result)}`}`;
}
