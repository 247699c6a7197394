/** The 16 bytes that identify an interface. */

import { littleEndian } from "../../../../../languages/facts/numbers.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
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

export function guidValue(cx: Context, bytes: string): Variable {
  const type = systemType(cx, "TGuid");
  return variable(tree.Constant(bytes, cx.id(type)), type, "it is a constant");
}

export const identityOf = (cx: Context, { guid, name }: Class): Variable =>
  guidValue(cx, guid ?? fail("missing-guid", `${name} has no GUID to be found by; give it one, as in ['{...}']`));
