/**
 * TPersistent gained fields and virtual methods, which moved those of every list. A program that has been elaborated
 * knows where they were, so it keeps the unit as it was, in `runtime/format4classes.pas`.
 */
import type { Stored } from "../migrations.ts";

const holdingSymbols = ["name", "symbol", "parent", "methods"];

/** These have the old runtime linked in. */
const linked: readonly unknown[] = ["Executable", "WasiModule"];

const symbolFor = (old: unknown): unknown =>
  typeof old === "string" ? old.replace(/^Classes\./, "Format4Classes.") : old;

function migrated(field: string, value: unknown): unknown {
  if (!holdingSymbols.includes(field)) return value;
  return Array.isArray(value) ? value.map(symbolFor) : symbolFor(value);
}

export const withOldClasses = (stored: Stored): Stored =>
  "language" in stored && linked.includes(stored.language) ? stored : JSON.parse(JSON.stringify(stored, migrated));
