/** The properties that a class publishes, and the thunks by which TypInfo reads and writes them. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { Bool } from "../../../shared/types/standard.ts";
import { type Class, isCount, isString, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { assign } from "../operations/assign.ts";
import { readProperty, writeProperty } from "../operations/properties.ts";
import { type Access, type Accessor, lineageOf, type Property, type StorageAccessor } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import { noDefault } from "../symbols/reflection.ts";
import { descriptionOf } from "./naming.ts";
import { defineThunk } from "./thunks.ts";

/** In the order of their declarations. A key with a space is an alias that no program can spell. */
export const ownMembersOf = ({ members }: Class): [key: string, member: Entity][] =>
  [...members.entities].filter(([key]) => !key.includes(" "));

export const isPublished = ({ members }: Class, key: string): boolean =>
  members.visibilities.get(key)?.level === "published";

const propertiesOf = (of: Class): Property[] =>
  ownMembersOf(of).flatMap(([key, member]) =>
    member.kind === "property" && member.parameters.length === 0 && isPublished(of, key) ? member : [],
  );

function offsetOf({ root, path }: StorageAccessor): number {
  if (root.kind !== "field") return 0;
  let { offset, type }: { offset: number; type: Type } = root.field;
  for (const step of path) {
    if (step.kind === "record-field") [offset, type] = [offset + step.field.offset, step.field.type];
    else if (step.kind === "element" && step.index.kind === "ordinal" && type.kind === "array")
      [offset, type] = [offset + (Number(step.index.value) - Number(type.index.low)) * type.element.size, type.element];
  }
  return offset;
}

function accessorFor(accessor: Accessor, thunk: string): tree.Accessor {
  if (accessor.kind === "storage") return tree.FieldAccessor(offsetOf(accessor), thunk);
  const { symbol, method } = accessor.routine;
  const slot = method?.slot ?? null;
  return slot === null ? tree.StaticAccessor(symbol, thunk) : tree.VirtualAccessor(slot, thunk);
}

/** Empty text and 0.0 are defaults without saying so. */
const unstatedDefaultOf = (type: Type): number =>
  isString(type) || (type.kind === "real" && !isCount(type)) ? 0 : noDefault;

/** The reader, the writer and what `stored` names, each with its thunk. */
function accessorsOf(cx: Context, of: Class, property: Property): (tree.Accessor | null)[] {
  const { name, reader, writer, stored } = property;
  function through(role: string, accessor: Accessor, used: Property): tree.Accessor {
    const thunk = defineThunk(cx, `${of.symbol}.${name}$${role}`, [of.type, used.type], (self, value) => {
      const access: Access = { kind: "access", property: used, receiver: { of, self, how: "named" }, indices: [] };
      return role === "write" ? writeProperty(cx, access, value) : assign(cx, value, readProperty(cx, access));
    });
    return accessorFor(accessor, thunk);
  }
  return [
    reader && through("read", reader, property),
    writer && through("write", writer, property),
    typeof stored === "object" ? through("stored", stored, { ...property, type: Bool, reader: stored }) : null,
  ];
}

function publishedProperty(cx: Context, of: Class, property: Property, position: number): tree.PublishedProperty {
  const { name, type, index, stored = true, defaultValue = unstatedDefaultOf(type) } = property;
  const [reader, writer, test] = of.flavour === "class" ? accessorsOf(cx, of, property) : [null, null, null];
  const number = index?.kind === "ordinal" ? Number(index.value) | 0 : null;
  const description = descriptionOf(cx, type);
  return tree.PublishedProperty(
    name,
    description,
    position,
    number,
    defaultValue,
    reader,
    writer,
    test,
    stored === true,
  );
}

/** How many there are with the ancestors', and its own. One that is published again keeps its position. */
function publishedBy(cx: Context, of: Class): [count: number, own: tree.PublishedProperty[]] {
  const all = lineageOf(of).reverse().flatMap(propertiesOf);
  const keys = new Set(all.map(({ name }) => name.toLowerCase()));
  const positions = new Map(Array.from(keys, (key, position) => [key, position]));
  const own = propertiesOf(of).map((property) =>
    publishedProperty(cx, of, property, positions.get(property.name.toLowerCase()) ?? 0),
  );
  return [keys.size, own];
}

export const classDetails = (cx: Context, of: Class, unit: string): tree.Details =>
  tree.ClassDetails(of.symbol, of.parent && descriptionOf(cx, of.parent.type), unit, ...publishedBy(cx, of));

export function helperDetails(cx: Context, of: Class, extended: Type, unit: string): tree.Details {
  const parent = of.parent && descriptionOf(cx, of.parent.type);
  return tree.HelperDetails(parent, descriptionOf(cx, extended), unit, ...publishedBy(cx, of));
}
