/** Classes, interfaces, Turbo Pascal objects and advanced records: types that have members. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { areAlike, sameType } from "../../../shared/types/equality.ts";
import type { Class, Field, Parameter, RecordType, Type } from "../../../shared/types/types.ts";
import type { Declared, Selector } from "./entities.ts";
import { type Members, newNames } from "./names.ts";
import type { Routine } from "./routines.ts";

export type Visibility = Pick<syntax.Visibility, "level" | "strict">;

declare module "../../../shared/types/types.ts" {
  interface Class {
    readonly flavour: syntax.Flavour | "record" | "helper";
    /** The unit that declares it; empty for the program. */
    readonly unit: string;
    /** The class that it is nested in. */
    readonly outer: Class | null;
    readonly members: Members;
    /** The fields of an instance, inherited ones too. */
    readonly record: RecordType;
    /** That of a variable declared with its name. */
    readonly type: Type;
    readonly reference: Type;
    /** The span of its forward declaration, until it is defined. */
    forwardAt: number | null;
    isSealed: boolean;
    parent: Class | null;
    /** The interfaces that its heading lists. */
    listed: readonly Class[];
    /** Its own, and then its ancestors'. */
    implementations: readonly Implementation[];
    /** The virtual methods. */
    slots: Routine[];
    /** Where an instance points to the table, if it does. */
    tableOffset: Quantity | null;
    defaultProperty: Property | null;
    /** For an interface: the 16 bytes that identify it. */
    guid: string | null;
    /** The text that identifies a CORBA interface. */
    corbaName?: string;
    /** For a helper. */
    extension?: Extension;
  }
}

/** What a helper has besides its members. */
export interface Extension {
  readonly word: syntax.HelperWord;
  readonly extended: Type;
  /** Its own, if it is nested in another type. */
  readonly visibility: Visibility | null;
  /** The unit's previous helper for the same type, which is in force wherever this one cannot be seen. */
  readonly hides: Class | null;
}

/** A class with no ancestor and no members yet. */
export function newClass(
  heading: Pick<Class, "flavour" | "name" | "symbol" | "unit" | "outer">,
  wordSize: Quantity,
): Class {
  const { flavour, name, symbol } = heading;
  const record: RecordType = { kind: "record", name, symbol, size: 0, align: 1, complete: false, fields: new Map() };
  const of: Class = {
    ...heading,
    members: { ...newNames(), visibilities: new Map(), visibility: { level: "public", strict: false } },
    record,
    type: record,
    reference: record,
    forwardAt: null,
    isSealed: false,
    isCounted: false,
    parent: null,
    listed: [],
    implementations: [],
    slots: [],
    tableOffset: null,
    defaultProperty: null,
    guid: null,
  };
  // The class and its types point to one another.
  Object.assign(record, { of });
  const word = { size: wordSize, align: wordSize };
  const reference: Type = { ...word, kind: "classref", name: `class of ${name}`, target: of };
  if (flavour !== "class" && flavour !== "interface") return Object.assign(of, { reference });
  const type: Type = { ...word, kind: flavour === "class" ? "instance" : "interface", name, symbol, of };
  return Object.assign(of, { reference, type });
}

/** The class, then its ancestors. */
export function lineageOf(of: Class): Class[] {
  const lineage: Class[] = [];
  for (let each: Class | null = of; each; each = each.parent) lineage.push(each);
  return lineage;
}

export const rootOf = (of: Class): Class => (of.parent ? rootOf(of.parent) : of);

export function descendsFrom(descendant: Class, ancestor: Class): boolean {
  let each: Class | null = descendant;
  while (each && each !== ancestor && !areAlike(each.type, ancestor.type)) each = each.parent;
  return each !== null;
}

export const classOf = (type: Type): Class | null =>
  type.kind === "classref" ? type.target : (type.kind !== "file" && "of" in type && type.of) || null;

/** What a routine has besides when it is a member. Its signature leaves out Self. */
export interface Method {
  readonly owner: Class;
  readonly role: syntax.Role;
  /** What Self is; a static method has none. */
  readonly receives: "instance" | "class" | "nothing";
  readonly visibility: Visibility;
  readonly slot: number | null;
}

/** How a class implements an interface: by its own methods, or by a property, which the routine `finder` reads. */
export type Implementation =
  | { readonly of: Class; readonly offset: Quantity; readonly methods: readonly Routine[] }
  | { readonly of: Class; readonly property: Property; readonly finder: string };

export interface FieldMember {
  readonly kind: "field";
  readonly owner: Class;
  readonly field: Field;
}

export type Accessor = { readonly kind: "routine"; readonly routine: Routine } | StorageAccessor;

/** A field or variable, or a part of one, as in `read FBox.Corners[1].X`. */
export interface StorageAccessor {
  readonly kind: "storage";
  readonly root: FieldMember | Declared;
  readonly path: readonly Selector[];
}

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
  /** The helper whose members come first: the one that is named, or whose method this is. */
  readonly helper?: Class | undefined;
}

/** A property that is yet to be read or written. */
export interface Access {
  readonly kind: "access";
  readonly property: Property;
  readonly receiver: Receiver | null;
  /** Null while they are still to come. */
  readonly indices: readonly Value[] | null;
}

export const implementationIn = (of: Class, wanted: Class): Implementation | undefined =>
  of.implementations.find((implementation) => sameType(implementation.of.type, wanted.type));
