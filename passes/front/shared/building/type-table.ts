/** Builds `Program.types`. A type gets an entry when a node first names it. */

import { builtin, builtinTypes } from "../../../../languages/facts/builtin-types.ts";
import type { Target } from "../../../../languages/facts/target.ts";
import * as tree from "../../../../languages/generated/Typed.ts";
import type { TypeId } from "../../../../languages/kit/ids.ts";
import { Int64, type WordTypes } from "../types/standard.ts";
import type { RecordType, Type } from "../types/types.ts";
import { stored } from "../types/whole.ts";

export class TypeTable {
  readonly entries: tree.Type[];
  private readonly words: WordTypes;
  private readonly ids = new Map<Type, TypeId>();
  /** Types that would get equal entries share one. */
  private readonly idsByEntry = new Map<string, TypeId>();
  /** Records never share. These are from an earlier build, and no type has them yet. */
  private readonly spareRecords = new Map<string, TypeId>();

  /** `earlier` is a table from the cache, whose ids are to stay valid. */
  constructor(target: Target, words: WordTypes, earlier: readonly tree.Type[] = []) {
    this.words = words;
    this.entries = earlier.length > 0 ? [...earlier] : builtinTypes(target);
    for (const [id, entry] of this.entries.entries()) {
      const key = JSON.stringify(entry);
      this.idsByEntry.set(key, id);
      if (entry.kind === "RecordType") this.spareRecords.set(key, id);
    }
  }

  idOf(type: Type): TypeId {
    const known = this.ids.get(type);
    if (known !== undefined) return known;
    if (type.kind === "record") return this.addRecord(type);
    const entry = this.entryFor(type);
    const key = JSON.stringify(entry);
    const id = this.idsByEntry.get(key) ?? this.entries.push(entry) - 1;
    this.idsByEntry.set(key, id);
    this.ids.set(type, id);
    return id;
  }

  /** The id comes first, because a field may be a dynamic array of the record. */
  private addRecord(type: RecordType): TypeId {
    const id = this.entries.push(this.entries[builtin.Void]) - 1;
    this.ids.set(type, id);
    const inBytes = [...type.fields.values()].filter(({ bits }) => !bits);
    const fields = inBytes.map((at) => tree.RecordField(at.name, at.offset, this.idOf(at.type), 0));
    const layout = [type.name, type.size, type.align, fields] as const;
    const { initialize = null, finalize = null, addref = null, copy = null } = type.operators ?? {};
    this.entries[id] = type.operators
      ? tree.ManagedRecordType(...layout, initialize, finalize, addref, copy, 0)
      : tree.RecordType(...layout, 0);
    return this.spareRecords.size > 0 && id === this.entries.length - 1 ? this.tradeForSpare(type) : id;
  }

  /** Gives back the newest entry if the earlier build had its like, so that the table does not grow with every build. */
  private tradeForSpare(type: RecordType): TypeId {
    const newest = this.entries.length - 1;
    const key = JSON.stringify(this.entries[newest]);
    const spare = this.spareRecords.get(key);
    if (spare === undefined) return newest;
    this.spareRecords.delete(key);
    this.entries.pop();
    this.ids.set(type, spare);
    return spare;
  }

  private entryFor(type: Exclude<Type, RecordType>): tree.Type {
    const layout = [type.name, type.size, type.align] as const;
    switch (type.kind) {
      case "integer":
        return tree.IntegerType(...layout, stored(type.low), stored(type.high), type.signed, 0);
      case "boolean":
        return tree.BooleanType(...layout, stored(type.low), stored(type.high), type.signed, 0);
      case "char":
        return tree.CharType(...layout, stored(type.low), stored(type.high), 0);
      case "enum": {
        const members = type.members.map(({ name, value }) => tree.EnumMember(name, value, 0));
        return tree.EnumType(...layout, stored(type.low), stored(type.high), members, 0);
      }
      case "real":
        if (type.storage === "padded") return tree.RecordType(...layout, [], 0);
        if (type.storage) return tree.IntegerType(...layout, stored(Int64.low), stored(Int64.high), true, 0);
        if (type.size > 8) return tree.RealType("Extended", type.size, type.align, 0);
        return this.entries[type.size === 4 ? builtin.Single : builtin.Double];
      case "interface":
        return type.of.isCounted ? tree.InterfaceType(...layout, 0) : tree.PointerType(...layout, 0);
      case "pointer":
      case "instance":
      case "classref":
        return tree.PointerType(...layout, 0);
      case "nil":
      case "handle":
        return this.entries[builtin.Pointer];
      case "routine":
        if (type.ofObject) {
          const fields = ["Code", "Data"].map((name, at) =>
            tree.RecordField(name, at * this.words.size, builtin.Pointer, 0),
          );
          return tree.RecordType("method pointer", type.size, type.align, fields, 0);
        }
        return type.nested ? tree.ClosureType(...layout, 0) : tree.PointerType(...layout, 0);
      case "set":
        return tree.SetType(...layout, this.idOf(type.element), type.first, 0);
      case "array":
        return tree.ArrayType(...layout, stored(type.index.low), stored(type.index.high), this.idOf(type.element), 0);
      case "open":
        return tree.OpenArrayType(
          ...layout,
          this.idOf(type.element),
          this.idOf(this.words.dynamicArrayOf(type.element)),
          0,
        );
      case "dynamic":
        return tree.DynamicArrayType(...layout, this.idOf(type.element), 0);
      case "short":
        return tree.ShortStringType(...layout, 0);
      case "string":
        return tree.StringType(...layout, this.idOf(type.element), type.utf8, 0);
      case "file":
      case "bits":
        return tree.RecordType(...layout, [], 0);
      case "void":
      case "literal":
      case "untyped":
        return this.entries[builtin.Void];
    }
  }
}
