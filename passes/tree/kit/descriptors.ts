/** Lays out the descriptor of a type, in the format that `languages/facts/descriptors.ts` gives. */

import { entryKinds } from "../../../languages/facts/descriptors.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { isManaged, type Types } from "../../../languages/facts/representation.ts";
import { factsOf, type Part } from "../../../languages/facts/type-kinds.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";

interface Entry {
  readonly offset: Quantity;
  readonly repeat: number;
  readonly stride: Quantity;
  readonly kind: number;
  readonly linked: TypeId | null;
}

/** A larger value is described apart, and once, so that records of records do not multiply their entries. */
const largestInPlace = 256;

const partsOf = (types: Types, id: TypeId): readonly Part[] => factsOf(types[id]).parts?.of(types[id], types) ?? [];

function entriesOf(types: Types, id: TypeId, offset: Quantity): Entry[] {
  const type = types[id];
  const { handle } = factsOf(type);
  if (handle) return [{ offset, repeat: 1, stride: type.size, kind: handle.entryKind, linked: handle.contents(type) }];
  const managed = partsOf(types, id).filter((part) => isManaged(types, part.type));
  return managed.flatMap((part) => {
    const [start, stride] = [offset + part.offset, types[part.type].size];
    const isInPlace = part.count === 1 && (stride <= largestInPlace || partsOf(types, part.type).length === 1);
    if (isInPlace) return entriesOf(types, part.type, start);
    return [{ offset: start, repeat: part.count, stride, kind: entryKinds.part, linked: part.type }];
  });
}

export function descriptorOf(types: Types, root: TypeId): string {
  const words: number[] = [];
  const starts = new Map<TypeId, number>();
  const describe = (id: TypeId): number => {
    const known = starts.get(id);
    if (known !== undefined) return known;
    const start = words.length;
    starts.set(id, start);
    const entries = entriesOf(types, id, 0);
    words.push(types[id].size, entries.length);
    for (const { offset, repeat, stride, kind } of entries) words.push(offset, repeat, stride, kind, 0);
    entries.forEach(({ linked }, index) => {
      const entry = start + 2 + 5 * index;
      if (linked !== null) words[entry + 4] = 4 * (describe(linked) - entry);
    });
    return start;
  };
  describe(root);
  return words.map((word) => littleEndian(word, 4)).join("");
}
