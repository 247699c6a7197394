/** The tags of a record's variants, for ISO's New and Dispose. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Variants } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { constantOf } from "../expressions/compile-time.ts";

export function variantsOf(cx: Context, { variantPart }: syntax.FieldList): Variants | undefined {
  if (!variantPart) return undefined;
  const arms = variantPart.variants.map(({ labels, fields }) => ({
    labels: labels.map((label) => constantOf(cx, label)).flatMap((it) => (it.kind === "ordinal" ? [it.value] : [])),
    inner: variantsOf(cx, fields),
  }));
  return { tag: variantPart.tag?.name.toLowerCase() ?? null, arms };
}
