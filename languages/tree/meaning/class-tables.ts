/**
 * What a `ClassTable` means: the memory that the runtime and virtual calls expect to find at a class reference. It is
 * worked out here from the layouts in `facts`, and not by `lower-classes`, which it is there to check.
 */

import { classWords, interfaceWords } from "../../facts/classes.ts";
import { entryKinds } from "../../facts/descriptors.ts";
import { littleEndian } from "../../facts/numbers.ts";
import { type HandleType, isHandle, isManaged, type Types } from "../../facts/representation.ts";
import type { ClassTable } from "../../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import type { StaticData } from "../../machine/symbols.ts";
import { rowsIn } from "../parts.ts";
import type { TreeMachine } from "./frame.ts";

/** The GUID, the offset and the interface's own table. */
const wordsPerListedInterface = 3;

export function classTable(machine: TreeMachine, types: Types, table: ClassTable, inRuntime: boolean): StaticData {
  const { memory, symbols } = machine;
  const { className, parent, instance, methods, interfaces } = table;
  const constant = (bytes: string): number => symbols.constant(bytes, bytes.length);
  const list = classWords.methods + methods.length;
  const afterList = list + 1 + wordsPerListedInterface * interfaces.length;
  const words = interfaces.reduce((end, each) => end + interfaceWords.methods + each.methods.length, afterList);

  function initialize(address: number): void {
    const addressOf = (word: number): number => address + word * memory.pointerSize;
    const put = (word: number, value: number): void => memory.storePointer(addressOf(word), value);
    const putMethods = (first: number, names: readonly string[]): void => {
      for (const [slot, name] of names.entries()) put(first + slot, symbols.addressOf(name));
    };

    put(classWords.parent, parent === null ? 0 : symbols.addressOf(parent));
    put(classWords.instanceSize, types[instance].size);
    put(classWords.name, constant(String.fromCharCode(className.length) + className));
    put(classWords.descriptor, constant(describeHandles(types, instance)));
    put(classWords.interfaces, addressOf(list));
    putMethods(classWords.methods, methods);

    put(list, interfaces.length);
    let ownTable = afterList;
    for (const [index, { guid, offset, methods: implementing }] of interfaces.entries()) {
      const entry = list + 1 + wordsPerListedInterface * index;
      put(entry, constant(guid));
      put(entry + 1, offset);
      put(entry + 2, addressOf(ownTable));
      put(ownTable + interfaceWords.offset, offset);
      putMethods(ownTable + interfaceWords.methods, implementing);
      ownTable += interfaceWords.methods + implementing.length;
    }
  }

  return { kind: "data", size: words * memory.pointerSize, align: memory.pointerSize, inRuntime, initialize };
}

interface Entry {
  readonly offset: Quantity;
  readonly repeat: number;
  readonly stride: Quantity;
  readonly kind: number;
  /** The type whose descriptor the entry links to, if any. */
  readonly linked?: TypeId;
}

function entryOfHandle(type: HandleType): Pick<Entry, "kind" | "linked"> {
  switch (type.kind) {
    case "StringType":
      return { kind: entryKinds.string };
    case "DynamicArrayType":
      return { kind: entryKinds.array, linked: type.element };
    case "InterfaceType":
      return { kind: entryKinds.interface };
  }
}

/** One level at a time: a record or array has an entry for each part that holds handles, and a handle one for itself. */
function entriesOf(types: Types, id: TypeId): Entry[] {
  const type = types[id];
  if (isHandle(type)) return [{ offset: 0, repeat: 1, stride: 0, ...entryOfHandle(type) }];
  return rowsIn(types[id])
    .filter((row) => isManaged(types, row.type))
    .map(({ offset, count, type: linked }) => ({
      offset,
      repeat: count,
      stride: types[linked].size,
      kind: entryKinds.part,
      linked,
    }));
}

const [headingBytes, entryBytes] = [8, 20];

/** The descriptor by which the runtime releases an instance's fields, followed by those that it links to. */
function describeHandles(types: Types, root: TypeId): string {
  const starts = new Map<number, number>();
  const reached = new Set([root]);
  let end = 0;
  for (const id of reached) {
    const entries = entriesOf(types, id);
    starts.set(id, end);
    end += headingBytes + entryBytes * entries.length;
    for (const { linked } of entries) if (linked !== undefined) reached.add(linked);
  }
  const numbers = [...starts].flatMap(([id, start]) => {
    const entries = entriesOf(types, id).map(({ offset, repeat, stride, kind, linked }, index) => {
      const here = start + headingBytes + entryBytes * index;
      return [offset, repeat, stride, kind, (starts.get(linked ?? -1) ?? here) - here];
    });
    return [types[id].size, entries.length, ...entries.flat()];
  });
  return numbers.map((number) => littleEndian(number, 4)).join("");
}
