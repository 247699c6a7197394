/**
 * A directory leads from classes to their side tables, and must not be the reason that a class is linked. So a linker
 * follows an entry only once something else has reached its class, and leaves the other entries nil.
 */
import { isDirectorySymbol } from "../../../languages/facts/type-information.ts";
import type { Data, Relocation } from "../../../languages/generated/AnyTree.ts";

interface Named {
  readonly kind: string;
  readonly name: string;
}

export const isDirectory = <Definition extends Named>(definition: Definition): definition is Definition & Data =>
  definition.kind === "Data" && isDirectorySymbol(definition.name);

interface Parts {
  readonly entries: readonly { readonly table: Relocation; readonly value: Relocation }[];
  readonly further: readonly Relocation[];
}

/** It starts with the number of its entries. */
export function partsOfDirectory({ bytes, pointers }: Data): Parts {
  const count = [...bytes.slice(0, 4)].reduceRight((higher, byte) => 256 * higher + byte.charCodeAt(0), 0);
  const length = Math.min(count, Math.floor(pointers.length / 2));
  return {
    entries: Array.from({ length }, (_, at) => ({ table: pointers[2 * at], value: pointers[2 * at + 1] })),
    further: pointers.slice(2 * length),
  };
}

export function withEntriesOf<Directory extends Data>(
  directory: Directory,
  isLinked: (table: string) => boolean,
): Directory {
  const { entries, further } = partsOfDirectory(directory);
  const kept = entries.flatMap(({ table, value }) => (isLinked(table.symbol) ? [table, value] : []));
  return { ...directory, pointers: [...kept, ...further] };
}
