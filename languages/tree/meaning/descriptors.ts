/** The descriptor of an instance, worked out from the format in `facts`, and not by the passes that it is there to check. */

import { entryKinds } from "../../facts/descriptors.ts";
import { littleEndian } from "../../facts/numbers.ts";
import { type HandleType, hasOperators, isHandle, isManaged, type Types } from "../../facts/representation.ts";
import type { Management } from "../../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import { rowsIn } from "../parts.ts";
import type { TreeMachine } from "./frame.ts";

/** A type, or the root once more with its fields in the order in which they are initialized. */
type Described = TypeId | "fresh";

interface Entry {
  readonly offset: Quantity;
  readonly repeat: number;
  readonly stride: Quantity;
  readonly kind: number;
  /** What the entry links to, if anything: a descriptor, or an operator's address. */
  readonly linked?: Described;
  readonly operator?: string;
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

/** One level at a time: a record or array has an entry for each part that is managed, and a handle one for itself. */
function entriesOf(types: Types, id: TypeId): Entry[] {
  const type = types[id];
  const single = { offset: 0, repeat: 1, stride: 0 };
  if (isHandle(type)) return [{ ...single, ...entryOfHandle(type) }];
  const own = (name: Management): Entry[] => {
    const operator = type.kind === "ManagedRecordType" && type[name];
    return operator ? [{ ...single, kind: entryKinds[name], operator }] : [];
  };
  const parts = rowsIn(type)
    .filter((row) => isManaged(types, row.type) || hasOperators(types, row.type))
    .map(({ offset, count, type: linked }) => ({
      offset,
      repeat: count,
      stride: types[linked].size,
      kind: entryKinds.part,
      linked,
    }));
  return [...own("finalize"), ...parts, ...own("addRef"), ...own("initialize")];
}

const [headingBytes, entryBytes, addressBytes] = [8, 20, 8];

/** The descriptor by which the runtime releases an instance's fields, followed by what it links to. */
export function describeInstance({ symbols }: TreeMachine, types: Types, root: TypeId): string {
  function entriesFor(described: Described): Entry[] {
    if (described === "fresh") return entriesOf(types, root).toSorted((a, b) => a.offset - b.offset);
    const fresh: Entry = { offset: 0, repeat: 0, stride: 0, kind: entryKinds.fresh, linked: "fresh" };
    return [...(described === root && hasOperators(types, root) ? [fresh] : []), ...entriesOf(types, described)];
  }

  const starts = new Map<Described, number>();
  const reached = new Set<Described>([root]);
  let end = 0;
  for (const described of reached) {
    const entries = entriesFor(described);
    starts.set(described, end);
    end += headingBytes + entryBytes * entries.length;
    for (const { linked } of entries) if (linked !== undefined) reached.add(linked);
  }
  const addresses: number[] = [];
  const numbers = [...starts].flatMap(([described, start]) => {
    const entries = entriesFor(described).map(({ offset, repeat, stride, kind, linked, operator }, index) => {
      const here = start + headingBytes + entryBytes * index;
      const target = operator
        ? end + addressBytes * (addresses.push(symbols.addressOf(operator)) - 1)
        : starts.get(linked ?? -1);
      return [offset, repeat, stride, kind, (target ?? here) - here];
    });
    return [types[described === "fresh" ? root : described].size, entries.length, ...entries.flat()];
  });
  return [
    ...numbers.map((number) => littleEndian(number, 4)),
    ...addresses.map((address) => littleEndian(address, addressBytes)),
  ].join("");
}
