/** A property's declaration. Its `read` and `write` parts are checked here, once. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { LongInt, Void } from "../../../shared/types/standard.ts";
import type { Parameter } from "../../../shared/types/types.ts";
import { isOrdinal, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { constantOf } from "../expressions/compile-time.ts";
import { declare, lookUp } from "../names/lookup.ts";
import { fieldNamed, findMember, memberNamed } from "../names/members.ts";
import { conversionCost } from "../overloads/costs.ts";
import { cost } from "../rules/ranks.ts";
import { isVariant } from "../rules/variants.ts";
import type { Accessor, Property, StorageAccessor } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import { bind } from "../symbols/names.ts";
import { type Routine, takesSelf } from "../symbols/routines.ts";
import { parametersOf } from "./signatures.ts";
import { typeOf } from "./types.ts";

type Heading = Omit<Property, "reader" | "writer">;

type TypedAccessor = StorageAccessor & { readonly type: Type };

const invalid = (message: string, span?: number): never => fail("invalid-property", message, span);

function entityFor(cx: Context, { owner }: Heading, { name }: syntax.Name): Entity {
  return owner ? memberNamed(cx, owner, name) : lookUp(cx, name);
}

/** The span of the name that `FBox.Corners[1]` starts with. */
const startOf = (node: syntax.Expr): number =>
  node.kind === "Select" || node.kind === "Index" ? startOf(node.base) : node.span;

function elementIn(array: TypedAccessor, index: Value): TypedAccessor {
  const { type, path } = array;
  if (type.kind !== "array" && type.kind !== "bits")
    return invalid(`a property can index only a static array, not ${type.name}`, index.span);
  return { ...array, type: type.element, path: [...path, { kind: "element", index }] };
}

/** A field or variable, or a part of one, as in `FBox.Corners[1].X`. */
function storageOf(cx: Context, heading: Heading, node: syntax.Expr): TypedAccessor {
  if (node.kind === "Index") {
    const array = storageOf(cx, heading, node.base);
    return node.indices.reduce((storage, index) => elementIn(storage, constantOf(cx, index)), array);
  }
  if (node.kind === "Select") {
    const record = storageOf(cx, heading, node.base);
    const { type, path } = record;
    const field = fieldNamed(type, node.name);
    if (!field) return invalid(`${type.name} is not a record with a field ${node.name}`);
    return { ...record, type: field.type, path: [...path, { kind: "record-field", field }] };
  }
  const entity = node.kind === "Name" ? entityFor(cx, heading, node) : null;
  if (entity?.kind === "field" && !heading.isClass) {
    return { kind: "storage", root: entity, path: [], type: entity.field.type };
  }
  if (entity?.kind === "declared") return { kind: "storage", root: entity, path: [], type: entity.type };
  return invalid(
    `${heading.name} must name ${heading.isClass ? "a class var or a static method" : "a field or a method"}`,
  );
}

const asDeclared = (type: Type): Type =>
  type.kind === "short" && type.declared ? { ...type, size: type.declared } : type;

/** Only `const` and passing by value can stand for each other. */
const passingOf = ({ passing }: Parameter): Parameter["passing"] => (passing === "const" ? "value" : passing);

const takesIndex = (cx: Context, index: Value, { type }: Parameter): boolean =>
  index.type.kind === "integer" ? sameType(type, LongInt) : conversionCost(cx, index, type) < cost.never;

function fits(cx: Context, routine: Routine, { parameters, index, type, isClass }: Heading, writes: boolean): boolean {
  const { parameters: taken, result } = routine.signature;
  const count = parameters.length + (index ? 1 : 0);
  return (
    !(isClass && takesSelf(routine)) &&
    sameType(result, writes ? Void : type) &&
    taken.length === count + (writes ? 1 : 0) &&
    parameters.every((parameter, at) => sameType(asDeclared(parameter.type), asDeclared(taken[at].type))) &&
    parameters.every((parameter, at) => passingOf(parameter) === passingOf(taken[at])) &&
    (!index || takesIndex(cx, index, taken[count - 1])) &&
    (!writes || (sameType(type, asDeclared(taken[count].type)) && !["out", "constref"].includes(taken[count].passing)))
  );
}

export function accessorOf(cx: Context, heading: Heading, node: syntax.Expr, writes: boolean): Accessor {
  const { name, type, parameters, isClass } = heading;
  const entity = node.kind === "Name" ? entityFor(cx, heading, node) : null;
  if (entity?.kind === "routines") {
    const routine = entity.overloads.find((candidate) => fits(cx, candidate, heading, writes));
    if (routine) return { kind: "routine", routine };
    const wanted = writes
      ? `procedure that takes its indices, then a ${type.name}`
      : `function from its indices to ${type.name}`;
    return invalid(`${name} needs a ${isClass ? "static " : ""}${wanted}`);
  }
  const storage = storageOf(cx, heading, node);
  if (parameters.length > 0) invalid(`${name} has indices, so it needs a method rather than a field`);
  if (!sameType(storage.type, type)) invalid(`${name} is ${type.name}, but this field is ${storage.type.name}`);
  return { kind: "storage", root: storage.root, path: storage.path };
}

/** What a property starts from: the type that it gives, or else its ancestor's property. */
function baseOf(cx: Context, node: syntax.Property): Property {
  const { name, isClass } = node;
  const owner = cx.section.within ?? null;
  if (node.type) {
    const [parameters, type] = [parametersOf(cx, node.parameters), typeOf(cx, node.type)];
    if (type.kind === "file") invalid("a property cannot be a file", node.type.span);
    if (!node.reader && !node.writer) invalid(`${name} needs a \`read\` or \`write\` part`, node.type.span);
    return { kind: "property", name, owner, isClass, type, parameters, index: null, reader: null, writer: null };
  }
  const inherited = owner?.parent && findMember(cx, owner.parent, name.toLowerCase());
  return inherited?.kind === "property" ? inherited : invalid(`no ancestor has a property ${name}; give it a type`);
}

function checkPublished(cx: Context, { isClass, parameters, type }: Property): void {
  if (isClass) invalid("a class property cannot be published");
  if (parameters.length > 0 && cx.switches.mode !== "delphi")
    invalid("a property with indices cannot be published; make it public");
  const isPlain = type.kind === "pointer" || (type.kind === "routine" && !type.ofObject);
  if (
    isPlain ||
    (type.kind === "record" && !isVariant(type)) ||
    type.kind === "array" ||
    (type.kind === "set" && type.size > 4)
  ) {
    invalid(`a property of type ${type.name} cannot be published; make it public`);
  }
}

export function declareProperty(cx: Context, node: syntax.Property): void {
  const owner = cx.section.within;
  if (cx.section.isLocal) invalid("a routine cannot declare a property; move it out");
  if (!owner && cx.isBorland) invalid(`in mode ${cx.switches.mode}, only a type can have a property; move it into one`);
  const base = baseOf(cx, node);
  if (owner?.members.visibility.level === "published") checkPublished(cx, base);
  const index = node.index ? constantOf(cx, node.index) : base.index;
  if (index && (!isOrdinal(index.type) || index.type.size > LongInt.size))
    invalid(`an index is an ordinal that fits a LongInt`, node.index?.span);
  const heading = { ...base, index, owner: owner ?? null };
  const accessor = (part: syntax.Expr, writes: boolean): Accessor =>
    cx.at(startOf(part), () => accessorOf(cx, heading, part, writes));
  const reader = node.reader ? accessor(node.reader, false) : base.reader;
  const writer = node.writer ? accessor(node.writer, true) : base.writer;
  const property: Property = { ...heading, reader, writer };

  declare(cx, node.name, property, node.span);
  if (node.directives.includes("enumerator current") && owner) bind(owner.members, "enumerator current", property);
  if (!node.directives.includes("default")) return;
  if (!owner || property.parameters.length === 0) invalid("only a member with indices can be the default property");
  else if (owner.defaultProperty?.owner === owner) invalid(`${owner.name} already has a default property`);
  else owner.defaultProperty = property;
}
