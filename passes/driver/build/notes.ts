/** The tables of `Summaries`, kept so that the cache can tell which notes a definition read, and store those that it wrote. */
import type { Summaries } from "../pass.ts";

/** A note as text, with the symbol that it is about. */
export type Note = readonly [symbol: string, text: string];

/** What the passes did with notes while they compiled one definition. */
export interface Trace {
  /** The symbols that they asked about, with or without an answer. */
  readonly reads: readonly string[];
  readonly notes: readonly Note[];
}

export const joinTraces = (first: Trace, second: Trace): Trace => ({
  reads: [...new Set([...first.reads, ...second.reads])],
  notes: [...first.notes, ...second.notes],
});

export class Notes {
  private readonly tables = new Map<string, Map<string, unknown>>();
  /** By symbol: how to get the notes of definitions that the cache had. Most are never asked for. */
  private readonly stored = new Map<string, (() => readonly Note[])[]>();
  private readonly reads = new Set<string>();
  /** The tables that have a new note, by its symbol. */
  private readonly written = new Map<string, Set<string>>();

  summaries<Summary>(name: string): Summaries<Summary>;
  summaries(name: string): Summaries<unknown> {
    const table = this.table(name);
    return {
      get: (symbol) => {
        this.reads.add(symbol);
        this.load(symbol);
        return table.get(symbol);
      },
      set: (symbol, summary) => {
        this.load(symbol);
        this.written.set(symbol, (this.written.get(symbol) ?? new Set<string>()).add(name));
        table.set(symbol, summary);
      },
    };
  }

  /** All that has happened since the last call. */
  takeTrace(): Trace {
    const notes = [...this.written].flatMap(([symbol, names]) =>
      Array.from(names, (name): Note => [symbol, JSON.stringify([name, this.table(name).get(symbol)], toJson)]),
    );
    const reads = [...this.reads];
    this.reads.clear();
    this.written.clear();
    return { reads, notes };
  }

  /** Makes it as if a definition had been compiled, and had left a note on this symbol among its `notes`. */
  restore(symbol: string, notes: () => readonly Note[]): void {
    this.stored.set(symbol, [...(this.stored.get(symbol) ?? []), notes]);
  }

  private load(wanted: string): void {
    const stored = this.stored.get(wanted);
    if (!stored) return;
    this.stored.delete(wanted);
    for (const [symbol, text] of stored.flatMap((notes) => notes())) {
      if (symbol !== wanted) continue;
      const [name, summary]: [string, unknown] = JSON.parse(text, fromJson);
      this.table(name).set(symbol, summary);
    }
  }

  private table(name: string): Map<string, unknown> {
    const table = this.tables.get(name) ?? new Map();
    this.tables.set(name, table);
    return table;
  }
}

/** What JSON lacks becomes an object with one field, whose name no note has. */
function toJson(_: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : { $number: `${value}` };
  if (typeof value === "bigint") return { $bigint: `${value}` };
  if (typeof value === "function") throw new Error("a note holds a function, and so cannot be stored");
  if (typeof value !== "object" || value === null || Array.isArray(value) || value.constructor === Object) return value;
  if (value instanceof Set) return { $set: [...value] };
  if (value instanceof Map) return { $map: [...value] };
  throw new Error(`a note holds a ${value.constructor.name}, and so cannot be stored`);
}

function fromJson(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$number" in value) return Number(value.$number);
  if ("$bigint" in value) return BigInt(`${value.$bigint}`);
  if ("$set" in value && Array.isArray(value.$set)) return new Set(value.$set);
  return "$map" in value && Array.isArray(value.$map) ? new Map(value.$map) : value;
}
