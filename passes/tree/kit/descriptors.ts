/** Lays out the descriptor of a type, in the format that `languages/facts/descriptors.ts` gives. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { entryKinds } from "../../../languages/facts/descriptors.ts";
import { alignUp, littleEndian } from "../../../languages/facts/numbers.ts";
import { hasOperators, isManaged, type Types } from "../../../languages/facts/representation.ts";
import { factsOf, type Part } from "../../../languages/facts/type-kinds.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";
import type { NewSummaries } from "../../driver/pass.ts";
import { hashOf } from "../memory/literal-symbols.ts";
import { addressOf, int, staticBytes } from "./build.ts";

/** A variable has its operators run by the routine that owns it, so only its `handles` are described. */
type Extent = "handles" | "operators" | "instance" | "fresh instance";

interface Entry {
  readonly offset: Quantity;
  readonly repeat: number;
  readonly stride: Quantity;
  readonly kind: number;
  /** Another descriptor, or an operator's symbol. */
  readonly linked: readonly [TypeId, Extent] | string | null;
}

/** A larger value is described apart, and once, so that records of records do not multiply their entries. */
const largestInPlace = 256;

const partsOf = (types: Types, id: TypeId): readonly Part[] => factsOf(types[id]).parts?.of(types[id], types) ?? [];

function entriesOfPart(types: Types, part: Part, offset: Quantity, extent: Extent): Entry[] {
  if (!isManaged(types, part.type) && (extent === "handles" || !hasOperators(types, part.type))) return [];
  const [start, stride] = [offset + part.offset, types[part.type].size];
  const isInPlace = part.count === 1 && (stride <= largestInPlace || partsOf(types, part.type).length === 1);
  if (isInPlace) return entriesOf(types, part.type, start, extent);
  return [{ offset: start, repeat: part.count, stride, kind: entryKinds.part, linked: [part.type, extent] }];
}

function entriesOf(types: Types, id: TypeId, offset: Quantity, extent: Extent): Entry[] {
  const type = types[id];
  const single = { offset, repeat: 1, stride: type.size };
  const { handle } = factsOf(type);
  if (handle) {
    const contents = handle.contents(type);
    return [{ ...single, kind: handle.entryKind, linked: contents === null ? null : [contents, "operators"] }];
  }
  if (extent === "instance") {
    const fresh: Entry = { ...single, repeat: 0, kind: entryKinds.fresh, linked: [id, "fresh instance"] };
    return [fresh, ...entriesOf(types, id, offset, "operators")];
  }
  if (extent === "fresh instance") {
    const inOrder = partsOf(types, id).toSorted((a, b) => a.offset - b.offset);
    return inOrder.flatMap((part) => entriesOfPart(types, part, offset, "operators"));
  }
  const operator = (name: forms.Management): Entry[] =>
    type.kind === "ManagedRecordType" && extent === "operators" && type[name]
      ? [{ ...single, kind: entryKinds[name], linked: type[name] }]
      : [];
  const parts = partsOf(types, id).flatMap((part) => entriesOfPart(types, part, offset, extent));
  return [...operator("finalize"), ...parts, ...operator("addRef"), ...operator("initialize")];
}

/** The descriptor's LongInts, and the operators whose addresses follow them, 8 bytes apart. */
function layOut(types: Types, root: TypeId, rootExtent: Extent): { words: number[]; operators: string[] } {
  const words: number[] = [];
  const starts = new Map<string, number>();
  const calls: { readonly entry: number; readonly symbol: string }[] = [];
  const describe = (id: TypeId, wanted: Extent): number => {
    const extent = hasOperators(types, id) ? wanted : "handles";
    const known = starts.get(`${id} ${extent}`);
    if (known !== undefined) return known;
    const start = words.length;
    starts.set(`${id} ${extent}`, start);
    const entries = entriesOf(types, id, 0, extent);
    words.push(types[id].size, entries.length);
    for (const { offset, repeat, stride, kind } of entries) words.push(offset, repeat, stride, kind, 0);
    entries.forEach(({ linked }, index) => {
      const entry = start + 2 + 5 * index;
      if (typeof linked === "string") calls.push({ entry, symbol: linked });
      else if (linked !== null) words[entry + 4] = 4 * (describe(...linked) - entry);
    });
    return start;
  };
  describe(root, rootExtent);
  const operators = [...new Set(calls.map(({ symbol }) => symbol))];
  for (const { entry, symbol } of calls)
    words[entry + 4] = alignUp(4 * words.length, 8) + 8 * operators.indexOf(symbol) - 4 * entry;
  return { words, operators };
}

export type Descriptor = forms.AddressOf<forms.Constant | forms.Global>;

export type Describe = (type: TypeId, extent: Exclude<Extent, "fresh instance">) => Descriptor;

type Definition = forms.GlobalVariable<forms.Cell<forms.Int | forms.RoutineAddress>>;

/** What it takes of a pass's context. */
interface Describing {
  readonly types: Types;
  readonly define: (descriptor: Definition) => void;
  readonly newSummaries: NewSummaries;
}

/**
 * A descriptor is constant bytes, unless it holds the addresses of operators. It is then a static variable, named after
 * its content and after its `purpose`, which tells it from those that other passes define.
 */
export function describer({ types, define, newSummaries }: Describing, purpose: string): Describe {
  const defined = newSummaries<true>("pool");
  return (type, extent) => {
    const { words, operators } = layOut(types, type, extent);
    if (operators.length === 0) return staticBytes(words.map((word) => littleEndian(word, 4)).join(""));
    const name = `${purpose}$${hashOf([...words, ...operators].join())}`;
    const numbers = words.map((word, at) => forms.Cell(4 * at, int(word, builtin.LongInt)));
    const addresses = operators.map((symbol, at) =>
      forms.Cell(alignUp(4 * words.length, 8) + 8 * at, forms.RoutineAddress(symbol, builtin.Pointer)),
    );
    if (!defined.get(name)) {
      defined.set(name, true);
      define(forms.GlobalVariable(name, builtin.Void, [...numbers, ...addresses]));
    }
    return addressOf(forms.Global(name, builtin.Void));
  };
}
