/** The 16 bytes that identify an interface. */

import { littleEndian } from "../../../../../languages/facts/numbers.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { textOf, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { constantOf } from "../expressions/expression.ts";
import { systemType } from "../names/lookup.ts";

export function parseGuid(text: string): string {
  if (!/^\{[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\}$/i.test(text)) {
    fail("invalid-literal", "a GUID is written '{01234567-89AB-CDEF-0123-456789ABCDEF}'");
  }
  const digits = text.replace(/[{}-]/g, "");
  const parts = [
    digits.slice(0, 8),
    digits.slice(8, 12),
    digits.slice(12, 16),
    ...(digits.slice(16).match(/../g) ?? []),
  ];
  return parts.map((part) => littleEndian(Number.parseInt(part, 16), part.length / 2)).join("");
}

/** A CORBA interface is identified by any text. Its GUID is a mark, by which the runtime knows it, and an FNV-1a hash. */
function hashed(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  const bytes = Array.from({ length: 8 }, (_, at) => Number((hash >> BigInt(8 * at)) & 255n));
  return `<corba/>${String.fromCharCode(...bytes)}`;
}

export function guidOf(cx: Context, node: syntax.Expr, isCounted: boolean): string {
  const { text } = textOf(constantOf(cx, node)) ?? fail("type-mismatch", "an interface is identified by a string");
  return isCounted ? parseGuid(text) : hashed(text);
}

export const isGuid = (cx: Context, type: Type): boolean => type.name === "TGuid" && type === systemType(cx, "TGuid");

export function guidValue(cx: Context, bytes: string): Variable {
  const type = systemType(cx, "TGuid");
  return variable(tree.Constant(bytes, cx.id(type)), type, "it is a constant");
}

export const identityOf = (cx: Context, { guid, name }: Class): Variable =>
  guidValue(cx, guid ?? fail("missing-guid", `${name} has no GUID to be found by; give it one, as in ['{...}']`));
