/** How type information classes a type. */

import type { TypeKind } from "../../../../../languages/generated/Typed.ts";
import { isCurrency, type Type } from "../../../shared/types/types.ts";
import { isVariant } from "./variants.ts";

export function typeKindOf(type: Type): TypeKind {
  switch (type.kind) {
    case "integer":
      return type.size < 8 ? "tkInteger" : type.signed ? "tkInt64" : "tkQWord";
    case "boolean":
      return "tkBool";
    case "char":
      return type.size === 1 ? "tkChar" : type.size === 2 ? "tkWChar" : "tkUChar";
    case "enum":
      return "tkEnumeration";
    case "real":
      return "tkFloat";
    case "set":
      return "tkSet";
    case "short":
      return "tkSString";
    case "string":
      return type.element.size === 1 ? "tkAString" : type.element.size === 2 ? "tkUString" : "tkUnknown";
    case "array":
    case "open":
    case "literal":
    case "untyped":
      return "tkArray";
    case "dynamic":
      return "tkDynArray";
    case "record":
      if (isVariant(type)) return "tkVariant";
      return type.of?.flavour === "object" ? "tkObject" : type.of?.flavour === "helper" ? "tkHelper" : "tkRecord";
    case "instance":
      return "tkClass";
    case "interface":
      return type.of.isCounted ? "tkInterface" : "tkInterfaceRaw";
    case "classref":
      return "tkClassRef";
    case "routine":
      return type.ofObject ? "tkMethod" : "tkProcVar";
    case "pointer":
    case "nil":
      return "tkPointer";
    case "bits":
    case "file":
    case "handle":
    case "void":
      return "tkUnknown";
  }
}

const variantTypes: Readonly<Record<string, number | undefined>> = {
  ...{ signed1: 16, unsigned1: 17, signed2: 2, unsigned2: 18, signed4: 3, unsigned4: 19, signed8: 20, unsigned8: 21 },
  ...{ real4: 4, real8: 5, currency: 6, date: 7, Boolean: 11, tkVariant: 12, tkAString: 256, tkUString: 258 },
};

function variantClassOf(type: Type): string {
  if (type.kind === "integer") return `${type.signed ? "signed" : "unsigned"}${type.size}`;
  if (type.kind === "boolean") return type.name;
  if (type.kind !== "real") return typeKindOf(type);
  if (type.symbol === "System.TDateTime") return "date";
  return isCurrency(type) ? "currency" : (type.storage ?? `real${type.size}`);
}

/** The code of a Variant that holds exactly this type, or -1. */
export const variantTypeOf = (type: Type): number => variantTypes[variantClassOf(type)] ?? -1;

/** Whether a property of this type can have a `default`. */
export const takesDefault = (type: Type): boolean =>
  ["integer", "boolean", "char", "enum", "instance", "classref", "pointer"].includes(type.kind) ||
  ((type.kind === "real" || type.kind === "set") && type.size <= 4);
