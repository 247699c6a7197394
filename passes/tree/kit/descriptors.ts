/** Lays out the descriptor of a type, in the format that `languages/facts/descriptors.ts` gives. */

import { entryKinds } from "../../../languages/facts/descriptors.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import { isManaged, type Types } from "../../../languages/facts/representation.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";

interface Entry {
  readonly offset: Quantity;
  readonly repeat: number;
  readonly stride: Quantity;
  readonly kind: number;
  readonly linked: number | null;
}

/** A larger field is described apart, and once, so that records of records do not multiply their entries. */
const largestRecordInPlace = 256;

function entriesOf(types: Types, id: TypeId, offset: Quantity): Entry[] {
  const type = types[id];
  const once = { offset, repeat: 1, stride: type.size };
  if (type.kind === "StringType") return [{ ...once, kind: entryKinds.string, linked: null }];
  if (type.kind === "InterfaceType") return [{ ...once, kind: entryKinds.interface, linked: null }];
  if (type.kind === "DynamicArrayType") return [{ ...once, kind: entryKinds.array, linked: type.element }];
  if (!isManaged(types, id)) return [];
  if (type.kind === "RecordType") {
    return type.fields.flatMap((field) => {
      const { kind, size } = types[field.type];
      const isLinked = kind === "RecordType" && size > largestRecordInPlace && isManaged(types, field.type);
      if (!isLinked) return entriesOf(types, field.type, offset + field.offset);
      return [{ offset: offset + field.offset, repeat: 1, stride: size, kind: entryKinds.part, linked: field.type }];
    });
  }
  if (type.kind !== "ArrayType") return [];
  const stride = types[type.element].size;
  return [{ offset, repeat: type.size / stride, stride, kind: entryKinds.part, linked: type.element }];
}

export function descriptorOf(types: Types, root: number): string {
  const words: number[] = [];
  const starts = new Map<number, number>();
  const describe = (id: number): number => {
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
