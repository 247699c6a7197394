/** Classes, interfaces, Turbo Pascal objects and advanced records: types that have members. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import type { Routine } from "../../../shared/building/frame.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import type { Field, Parameter, RecordType, Type } from "../../../shared/types/types.ts";
import type { Context, Module } from "../context.ts";
import { type Entity, Names } from "./entities.ts";

export type Visibility = Pick<syntax.Visibility, "level" | "strict">;

export class Members extends Names {
  override readonly holdsMembers = true;
  readonly visibilities = new Map<string, Visibility>();
  /** That of the members being declared. */
  visibility: Visibility = { level: "public", strict: false };

  override set(name: string, entity: Entity): void {
    super.set(name, entity);
    this.visibilities.set(name.toLowerCase(), this.visibility);
  }
}

export class Class {
  readonly flavour: syntax.Flavour | "record";
  readonly name: string;
  /** Its table's, and the start of its members'. */
  readonly symbol: string;
  readonly module: Module;
  /** The class that it is nested in. */
  readonly outer: Class | null;
  readonly members = new Members();
  /** The fields of an instance, inherited ones too. */
  readonly record: RecordType;
  /** That of a variable declared with its name. */
  readonly type: Type;
  readonly reference: Type;

  /** The span of its forward declaration, until it is defined. */
  promisedAt: number | null = null;
  isSealed = false;
  parent: Class | null = null;
  /** The interfaces that its heading lists. */
  listed: readonly Class[] = [];
  /** Its own, and then its ancestors'. */
  implementations: readonly Implementation[] = [];
  /** The virtual methods. */
  slots: Routine[] = [];
  /** Where an instance points to the table, if it does. */
  tableOffset: number | null = null;
  defaultProperty: Property | null = null;
  /** For an interface: whether it counts references, and the 16 bytes that identify it. */
  isCounted = false;
  guid: string | null = null;
  /** The members of the runtime's classes wait until they are wanted. */
  readMembers: (() => void) | null = null;

  constructor(cx: Context, flavour: Class["flavour"], name: string) {
    const { size } = cx.words;
    this.flavour = flavour;
    this.module = cx.section.module;
    this.outer = cx.section.within ?? null;
    this.name = this.outer ? `${this.outer.name}.${name}` : name;
    this.symbol = cx.symbolFor(name);
    this.record = { kind: "record", name: this.name, size: 0, align: 1, complete: false, fields: new Map(), of: this };
    const word = { name: this.name, size, align: size };
    this.reference = { ...word, kind: "classref", name: `class of ${this.name}`, target: () => this };
    if (flavour === "object" || flavour === "record") this.type = this.record;
    else this.type = { ...word, kind: flavour === "class" ? "instance" : "interface", of: this };
  }

  /** The class, with its members read. */
  get opened(): Class {
    const read = this.readMembers;
    this.readMembers = null;
    read?.();
    return this;
  }

  /** Itself, then its ancestors. */
  get lineage(): Class[] {
    const all: Class[] = [];
    for (let each: Class | null = this.opened; each; each = each.parent) all.push(each);
    return all;
  }

  descendsFrom(ancestor: Class): boolean {
    let each: Class | null = this;
    while (each && each !== ancestor) each = each.parent;
    return each !== null;
  }
}

export const classOf = (type: Type): Class | null =>
  type.kind === "classref" ? type.target() : (type.kind !== "file" && "of" in type && type.of) || null;

/** What a routine has besides when it is a member. Its signature leaves out Self. */
export interface Method {
  readonly owner: Class;
  readonly role: syntax.Role;
  /** What Self is; a static method has none. */
  readonly receives: "instance" | "class" | "nothing";
  readonly visibility: Visibility;
  readonly slot: number | null;
}

export interface Implementation {
  readonly of: Class;
  readonly offset: Quantity;
  readonly methods: readonly Routine[];
}

export interface FieldMember {
  readonly kind: "field";
  readonly owner: Class;
  readonly field: Field;
}

export type Accessor =
  | { readonly kind: "routine"; readonly routine: Routine }
  | { readonly kind: "storage"; readonly find: (receiver: Receiver | null) => Variable };

export interface Property {
  readonly kind: "property";
  readonly name: string;
  /** Null for a unit's own. */
  readonly owner: Class | null;
  readonly isClass: boolean;
  readonly type: Type;
  readonly parameters: readonly Parameter[];
  /** Passed after the parameters. */
  readonly index: Value | null;
  readonly reader: Accessor | null;
  readonly writer: Accessor | null;
}

/** What a member is selected from. */
export interface Receiver {
  readonly of: Class;
  /** An instance or a class reference; null for the name of a record or object type. */
  readonly self: Value | null;
  /** `own` is a method's Self, and `inherited` is Self as one of its ancestors. */
  readonly how: "named" | "own" | "inherited";
}

/** A property that is yet to be read or written. */
export interface Access {
  readonly kind: "access";
  readonly property: Property;
  readonly receiver: Receiver | null;
  /** Null while they are still to come. */
  readonly indices: readonly Value[] | null;
}
