/** Brings a stored snapshot up to date, one format at a time. Nothing else knows an earlier format. */
import { fromFormat1 } from "./format-1.ts";
import { fromFormat2 } from "./format-2/index.ts";
import { fromFormat3 } from "./format-3/index.ts";
import { fromFormat4 } from "./format-4/index.ts";

/** A snapshot's JSON, of which nothing else is known until it is in today's format. */
export interface Stored {
  readonly format: number;
}

/** Takes a snapshot of one format to the next. It must not lean on today's grammars, which will change again. */
export type Migration = (stored: Stored) => Omit<Stored, "format">;

/** Format 6 only adds forms and languages. */
const fromFormat5: Migration = (stored) => stored;

/** The first takes format 1 to format 2. A change to any grammar, or to the built-in types, adds one. */
const migrations: readonly Migration[] = [fromFormat1, fromFormat2, fromFormat3, fromFormat4, fromFormat5];

export const snapshotFormat: number = migrations.length + 1;

export const migrate = (stored: Stored, chain: readonly Migration[] = migrations): Stored =>
  chain
    .slice(stored.format - 1)
    .reduce((older: Stored, migration) => ({ ...migration(older), format: older.format + 1 }), stored);
