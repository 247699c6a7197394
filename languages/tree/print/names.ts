/** What ids and symbols are called in a listing. */

import type * as tree from "../../generated/AnyTree.ts";
import type { LabelId, LocalId } from "../../kit/ids.ts";
import { TypeNames } from "./types.ts";

export interface Names {
  readonly types: TypeNames;
  /** The start of the program's own symbols, which a listing leaves out. */
  readonly prefix: string;
  readonly locals: readonly string[];
  readonly labels: readonly string[];
  /** The locals of this routine and of those around it, in lower case. */
  readonly visible: ReadonlySet<string>;
  readonly parent: Names | null;
}

export function programNames({ name, types }: tree.Program): Names {
  return { types: new TypeNames(types), prefix: `${name}.`, locals: [], labels: [], visible: new Set(), parent: null };
}

export function routineNames(parent: Names, { locals, labels }: tree.Routine): Names {
  const visible = new Set(parent.visible);
  const localNames = distinct(
    locals.map(({ name }) => name),
    visible,
  );
  return { ...parent, locals: localNames, labels: distinct(labels, new Set()), visible, parent };
}

/** Those that passes like to name their locals after. */
const keywords: ReadonlySet<string> = new Set(["array", "case", "file", "record", "set", "string", "with"]);

/** The first of equal names keeps it; the others are numbered: `i`, `i_2`, `i_3`. */
function distinct(names: readonly string[], taken: Set<string>): string[] {
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let candidate = keywords.has(name) ? `${name}_` : name;
    while (taken.has(candidate.toLowerCase())) {
      const number = (lastNumber.get(name) ?? 1) + 1;
      lastNumber.set(name, number);
      candidate = `${name}_${number}`;
    }
    taken.add(candidate.toLowerCase());
    return candidate;
  });
}

export function symbolName({ prefix, visible }: Names, symbol: string): string {
  const short = symbol.startsWith(prefix) ? symbol.slice(prefix.length) : symbol;
  return visible.has(short.toLowerCase()) ? symbol : short;
}

export const localName = (names: Names, local: LocalId): string => names.locals[local] ?? `<local ${local}>`;

export const labelName = (names: Names, label: LabelId): string => names.labels[label] ?? `<label ${label}>`;

export const outerName = (names: Names, up: number, local: LocalId): string =>
  up > 0 && names.parent ? outerName(names.parent, up - 1, local) : localName(names, local);
