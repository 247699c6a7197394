/** What identifies an interface that is being declared. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { textOf } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { parseGuid } from "../conversions/guids.ts";
import { constantOf } from "../expressions/compile-time.ts";

/** A CORBA interface is identified by any text. Its GUID is `<corba/>`, for the runtime, then the text's FNV-1a hash. */
function hashed(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  const bytes = Array.from({ length: 8 }, (_, at) => Number((hash >> BigInt(8 * at)) & 255n));
  return `<corba/>${String.fromCharCode(...bytes)}`;
}

export function identify(cx: Context, of: Class, node: syntax.Expr): void {
  const { text } = textOf(constantOf(cx, node)) ?? fail("type-mismatch", "an interface is identified by a string");
  of.guid = of.isCounted ? parseGuid(text) : hashed(text);
  if (!of.isCounted) of.corbaName = text;
}
