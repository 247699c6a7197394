/** Which variable, and which of its bytes, a place stands for. */
import type { Types } from "../../../languages/facts/representation.ts";
import type * as tree from "../../../languages/generated/Typed.ts";
import type { LocalId, TypeId } from "../../../languages/kit/ids.ts";

export type Root = tree.Local | tree.Referent | tree.Outer | tree.Global | tree.ThreadGlobal;

/** Within one routine: the number of a local, or a name for any other variable. */
export type VariableKey = LocalId | string;

export const keyOf = (root: Root): VariableKey =>
  "name" in root ? root.name : root.kind === "Outer" ? `${root.up}^${root.local}` : root.local;

/** A variable, or a field of one. */
export interface Part {
  readonly root: Root;
  readonly variable: VariableKey;
  /** Such as `.corner.x`; empty for the whole variable. */
  readonly fields: string;
  readonly offset: number;
  readonly size: number;
  readonly type: TypeId;
  /** False for a place that is only somewhere within the part, as an element is within its array. */
  readonly isExact: boolean;
}

export const overlap = (a: Part, b: Part): boolean => a.offset < b.offset + b.size && b.offset < a.offset + a.size;

/** The parts that one routine mentions. Equal parts are one object. */
export class Parts {
  /** What each `with` has found. */
  readonly aliases = new Map<LocalId, Part | null>();
  private readonly types: Types;
  private readonly known = new Map<VariableKey, Part>();

  constructor(types: Types) {
    this.types = types;
  }

  /** Null for a place that is in no variable, such as one on the heap. */
  of(place: tree.Place): Part | null {
    switch (place.kind) {
      case "Local":
      case "Referent":
      case "Outer":
      case "Global":
      case "ThreadGlobal":
        return this.whole(place);
      case "Alias":
        return this.aliases.get(place.local) ?? null;
      case "Field":
        return this.field(this.of(place.record), place);
      case "Bounded":
        return this.of(place.element);
      case "Index":
      case "OpenString":
        return this.within(place.array);
      case "View":
        return this.within(place.place);
      case "PropertyField":
        return this.within(place.owner);
      case "UniqueElement":
        return this.within(place.string);
      case "Constant":
      case "Materialized":
      case "Deref":
      case "ArrayElement":
      case "StringElement":
        return null;
    }
  }

  within(place: tree.Place): Part | null {
    const part = this.of(place);
    if (!part?.isExact) return part;
    const key = `${part.variable}${part.fields}[]`;
    return this.known.get(key) ?? this.add(key, { ...part, isExact: false });
  }

  whole(root: Root): Part {
    const [variable, { type }] = [keyOf(root), root];
    return (
      this.known.get(variable) ??
      this.add(variable, { root, variable, fields: "", offset: 0, size: this.types[type].size, type, isExact: true })
    );
  }

  private field(record: Part | null, { name, offset, type }: tree.Field): Part | null {
    if (!record?.isExact) return record;
    const fields = `${record.fields}.${name}`;
    const key = `${record.variable}${fields}+${offset}`;
    return (
      this.known.get(key) ??
      this.add(key, { ...record, fields, offset: record.offset + offset, size: this.types[type].size, type })
    );
  }

  private add(key: VariableKey, part: Part): Part {
    this.known.set(key, part);
    return part;
  }
}
