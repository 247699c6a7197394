/** When two types are the same to a program, whatever they are called. */

import type { OrdinalType, Signature, Type } from "./types.ts";

export const areAlike = (a: Type, b: Type): boolean => a.likeness !== undefined && a.likeness === b.likeness;

/** Whether values of the two ordinal types can be compared or mixed. Char and WideChar can; UChar stands apart. */
export function sameFamily(a: OrdinalType, b: OrdinalType): boolean {
  if (a.kind === "enum") return b.kind === "enum" && (a.members === b.members || areAlike(a, b));
  return a.kind === b.kind && (a.kind !== "char" || (a.size === 4) === (b.size === 4));
}

/** `assumed` holds the pointers that are being compared further up, since a pointer may lead back to itself. */
export function sameType(a: Type, b: Type, assumed: readonly Type[] = []): boolean {
  if (a === b || areAlike(a, b)) return true;
  if (a.size !== b.size) return false;
  switch (a.kind) {
    case "integer":
    case "boolean":
    case "char":
    case "enum":
      return b.kind === a.kind && sameFamily(a, b) && a.signed === b.signed;
    case "pointer":
      return b.kind === a.kind && (assumed.includes(a) || sameType(a.target, b.target, [...assumed, a]));
    case "routine":
      return (
        b.kind === a.kind &&
        a.nested === b.nested &&
        !a.ofObject === !b.ofObject &&
        sameSignature(a.signature, b.signature, assumed)
      );
    case "instance":
    case "interface":
      return b.kind === a.kind && a.of === b.of;
    case "classref":
      return b.kind === a.kind && (a.target === b.target || areAlike(a.target.type, b.target.type));
    case "set":
      return b.kind === a.kind && a.first === b.first && sameFamily(a.element, b.element);
    case "record":
      return b.kind === a.kind && a.fields === b.fields;
    case "array":
      return b.kind === a.kind && a.index.low === b.index.low && sameType(a.element, b.element, assumed);
    case "bits":
      return (
        b.kind === a.kind &&
        a.index.low === b.index.low &&
        a.index.high === b.index.high &&
        a.width === b.width &&
        sameType(a.element, b.element)
      );
    case "open":
    case "dynamic":
      return b.kind === a.kind && sameType(a.element, b.element, assumed);
    case "string":
      return b.kind === a.kind && a.element === b.element && a.utf8 === b.utf8 && a.page === b.page;
    case "short":
      return b.kind === a.kind && !a.open === !b.open;
    case "file":
      if (b.kind !== a.kind || a.of !== b.of || a.size !== b.size) return false;
      return a.element && b.element ? sameType(a.element, b.element, assumed) : a.element === b.element;
    case "real":
      return b.kind === a.kind && a.storage === b.storage;
    case "literal":
    case "handle":
    case "nil":
    case "untyped":
    case "void":
      return b.kind === a.kind;
  }
}

export function sameSignature(a: Signature, b: Signature, assumed: readonly Type[] = []): boolean {
  return (
    a.parameters.length === b.parameters.length &&
    sameType(a.result, b.result, assumed) &&
    a.parameters.every(
      ({ passing, type }, at) => passing === b.parameters[at].passing && sameType(type, b.parameters[at].type, assumed),
    )
  );
}
