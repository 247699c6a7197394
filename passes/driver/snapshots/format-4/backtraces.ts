/** Machine code gained a table of its frame, which old code goes without; and `raise` kept its `at`, which was dropped. */
import type { Stored } from "../migrations.ts";

const addedFields: Readonly<Record<string, object | undefined>> = { Code: { frame: null }, Raise: { at: [] } };

/** Other families have forms of the same names. */
const languages = ["Syntax", "Decoded", "Encoded"];

export function withBacktraces(stored: Stored): Stored {
  if (!("language" in stored) || !languages.includes(String(stored.language))) return stored;
  const completed = (_: string, value: { readonly kind?: string } | null): unknown =>
    value?.kind && Object.hasOwn(addedFields, value.kind) ? { ...value, ...addedFields[value.kind] } : value;
  return JSON.parse(JSON.stringify(stored), completed);
}
