/**
 * What the cache keeps of a program: its last build. An entry is lines of text. The first is an index, and the others
 * are parsed only if they are needed.
 */
import type { Type } from "../../../languages/generated/Typed.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import type { Findings } from "../../warnings/analyse.ts";
import type { BodyNote } from "./body-log.ts";

/** A short text that stands for a long one: equal digests mean equal texts. */
export type Digest = (text: string) => string;

/** Where entries are kept. It gives back what was saved under a key by this very compiler, whole, or else nothing. */
export interface Cache {
  readonly digest: Digest;
  load(key: string): ((line: number) => string) | undefined;
  /** It may fail, or soon drop the entry, without a word. */
  save(key: string, lines: Iterable<string>): void;
}

/** Where some bytes of a file are, and the stable span of the first. */
export type Stretch = readonly [offset: number, length: number, stable: number];

export interface StoredFile {
  readonly path: string;
  readonly digest: string;
  readonly stretches: readonly Stretch[];
  text(): string;
}

export interface StoredSources {
  readonly files: readonly StoredFile[];
  /** No stable span from here on has been used. */
  readonly unused: number;
}

/** A program's syntax, as digests. */
export interface Outline {
  /** Of all but the bodies. */
  readonly declarations: string;
  /** In the order of the source. The body of a generic has no note. */
  readonly bodies: readonly { readonly digest: string; readonly note?: BodyNote }[];
  readonly facts: string;
  readonly hasSpecialisations: boolean;
}

/** What the search for warnings found in a definition, and a digest of the routines known not to return before that. */
export interface StoredFindings extends Findings {
  readonly known: string;
}

/** A definition of `Typed`, apart from its program. */
export interface Subject {
  readonly symbol: string;
  /** A digest of `typed` and of its types. */
  readonly fingerprint: string;
  /** The types that it names, in the order in which `typed` numbers them. */
  readonly types: readonly TypeId[];
  readonly mayNameSpecialisation: boolean;
  /** Flattened, with stable spans. */
  typed(): string;
}

/** What the passes made of a definition. */
export interface Outcome {
  /** The symbols whose notes they asked for, and a digest of the answers. */
  readonly reads: readonly string[];
  readonly answers: string;
  /** The symbols on which they left notes, each with a digest of those. */
  readonly writes: readonly (readonly [symbol: string, digest: string])[];
  /** Those notes, as JSON. */
  notes(): string;
  /** Flattened, with stable spans. */
  code(): string;
}

export interface StoredDefinition {
  readonly subject: Subject;
  readonly outcome: Outcome;
  readonly findings?: StoredFindings;
}

export interface Entry {
  readonly sources: StoredSources;
  /** Only Pascal has one. */
  readonly outline?: Outline;
  readonly types: readonly Type[];
  /** The fingerprint of the program's other tables, on which any definition's code may depend. */
  readonly tables: string;
  readonly definitions: readonly StoredDefinition[];
}

const linesPerDefinition = 3;

/** JSON leaves the methods out of the index. What they give follows it. */
export function* linesOf(entry: Entry): Generator<string> {
  yield JSON.stringify(entry);
  for (const { subject, outcome } of entry.definitions) yield* [subject.typed(), outcome.notes(), outcome.code()];
  for (const file of entry.sources.files) yield JSON.stringify(file.text());
}

export function entryOf(line: (number: number) => string): Entry {
  const entry: Entry = JSON.parse(line(0));
  entry.definitions.forEach(({ subject, outcome }, at) => {
    const first = 1 + linesPerDefinition * at;
    subject.typed = () => line(first);
    outcome.notes = () => line(first + 1);
    outcome.code = () => line(first + 2);
  });
  entry.sources.files.forEach((file, at) => {
    file.text = () => JSON.parse(line(1 + linesPerDefinition * entry.definitions.length + at));
  });
  return entry;
}
