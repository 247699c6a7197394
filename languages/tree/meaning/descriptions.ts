/**
 * What a `TypeDescription` means: the memory that unit TypInfo's records expect. It is worked out here, and not by
 * `lay-out-descriptions`, which it is there to check.
 */

import { classWords } from "../../facts/classes.ts";
import { type Integer, littleEndian } from "../../facts/numbers.ts";
import { hasOperators, isManaged, type Types } from "../../facts/representation.ts";
import * as facts from "../../facts/type-information.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { describeInstance } from "./descriptors.ts";
import type { TreeMachine } from "./frame.ts";
import { type Part, type Parts, pointerTo, shortString } from "./packed-data.ts";

const byte = (value: number): string => littleEndian(value, 1);
const short = (value: number): string => littleEndian(value, 2);
const long = (value: Integer): string => littleEndian(value, 4);
const nil = pointerTo(null);

/** TOrdType goes up by size, signed before unsigned. */
const ordinalKind = (size: number, signed: boolean): string => byte(2 * Math.log2(size) + (signed ? 0 : 1));

function ordinalRange(type: tree.Type): string {
  if (!("low" in type)) throw new Error(`${type.name} has no bounds`);
  // An integer range is called signed whenever it could be.
  const couldBeSigned = BigInt.asIntN(8 * type.size, BigInt(type.high)) === BigInt(type.high);
  const signed = type.kind === "IntegerType" ? couldBeSigned : Number(type.low) < 0;
  const width = Math.max(type.size, 4);
  // Any bits are a value of ByteBool and its kin.
  const limit = 1n << BigInt(8 * width - 1);
  const bounds = type.kind === "BooleanType" && signed ? [-limit, limit - 1n] : [type.low, type.high];
  return ordinalKind(type.size, signed) + bounds.map((bound) => littleEndian(bound, width)).join("");
}

function memberNames(type: tree.Type): string[] {
  if (type.kind !== "EnumType") return [];
  const members = type.members.filter(({ value }) => Number(type.low) <= value && value <= Number(type.high));
  return members.map(({ name }) => shortString(name));
}

function propertyParts(property: tree.PublishedProperty, wordSize: number): Parts {
  const { reader, writer, stored, isStored, index } = property;
  function access(accessor: tree.Accessor | null, constant: number): [kind: number, procedure: Part] {
    const word = (value: number): string => littleEndian(value, wordSize);
    if (!accessor) return [facts.accessKinds.constant, word(constant)];
    switch (accessor.kind) {
      case "FieldAccessor":
        return [facts.accessKinds.field, word(accessor.offset)];
      case "StaticAccessor":
        return [facts.accessKinds.static, pointerTo(accessor.method)];
      case "VirtualAccessor":
        return [facts.accessKinds.virtual, word((classWords.methods + accessor.slot) * wordSize)];
    }
  }
  const accesses = [access(reader, 0), access(writer, 0), access(stored, Number(isStored))];
  const kinds = accesses.reduceRight((later, [kind]) => 4 * later + kind, 0);
  return [
    pointerTo(property.description),
    ...accesses.map(([, procedure]) => procedure),
    long(index ?? 0) + long(property.defaultValue) + short(property.position),
    byte(kinds + (index === null ? 0 : facts.indexedProperty)),
    ...[reader, writer, stored].map((accessor) => pointerTo(accessor?.thunk ?? null)),
    shortString(property.propertyName),
  ];
}

function routineParts({ convention, parameters, result, resultName }: tree.RoutineDetails, isMethod: boolean): Parts {
  const called = byte(facts.callingConventions.indexOf(convention));
  const flagsOf = ({ flags }: tree.DescribedParameter): string =>
    short(flags.reduce((bits, flag) => bits + 2 ** facts.parameterFlags.indexOf(flag), 0));
  if (!isMethod) {
    const listed = parameters.flatMap((it) => [flagsOf(it), pointerTo(it.description), shortString(it.parameterName)]);
    return [byte(0), called, pointerTo(result), byte(parameters.length), ...listed];
  }
  return [
    byte(result === null ? 0 : 1) + byte(parameters.length),
    ...parameters.map((it) => flagsOf(it) + shortString(it.parameterName) + shortString(it.typeName)),
    ...(result === null ? [] : [shortString(resultName), pointerTo(result)]),
    called,
    ...parameters.map(({ description }) => pointerTo(description)),
  ];
}

export function partsOfDescription(machine: TreeMachine, types: Types, description: tree.TypeDescription): Parts {
  const wordSize = machine.memory.pointerSize;
  const { name, typeKind, typeName, details } = description;
  const type = types[description.type];
  const word = (value: number): string => littleEndian(value, wordSize);
  const heading = byte(facts.typeKinds.indexOf(typeKind)) + shortString(typeName);
  const needsCare = (id: TypeId): boolean => isManaged(types, id) || hasOperators(types, id);
  const fieldList = (fields: readonly tree.DescribedField[]): Parts => [
    long(fields.length),
    ...fields.flatMap((field) => [pointerTo(field.description), word(field.offset)]),
  ];

  function partsOf(details: tree.Details): Parts {
    switch (details.kind) {
      case "OrdinalDetails":
        return [ordinalRange(type)];
      case "EnumDetails":
        return [ordinalRange(type), pointerTo(details.base), ...memberNames(type), shortString(details.unit), byte(0)];
      case "SetDetails": {
        const storage = ordinalKind(type.size <= 4 ? type.size : 1, false) + word(type.size);
        return [storage, pointerTo(details.element), byte(type.kind === "SetType" ? type.first : 0)];
      }
      case "RealDetails":
        return [byte(facts.realFormats.indexOf(details.format))];
      case "ShortStringDetails":
        return [byte(type.size - 1)];
      case "AnsiStringDetails":
        return [short(details.codePage)];
      case "ArrayDetails": {
        const { count, element, dimensions } = details;
        const indices = dimensions.map((index) => pointerTo(index));
        return [word(type.size), word(count), pointerTo(element), byte(indices.length), ...indices];
      }
      case "DynamicArrayDetails": {
        if (type.kind !== "DynamicArrayType") throw new Error(`${type.name} is not a dynamic array`);
        const element = pointerTo(details.element);
        const managed = needsCare(type.element) ? element : nil;
        return [word(types[type.element].size), element, long(details.variantType), managed, shortString(details.unit)];
      }
      case "RecordDetails": {
        const managed = details.fields.filter((field) => needsCare(field.type));
        const forInitializing = [heading, nil, long(type.size), nil, nil, ...fieldList(managed)];
        return [{ apart: forInitializing }, long(type.size), ...fieldList(details.fields)];
      }
      case "ClassDetails":
      case "HelperDetails": {
        const { parent, propertyCount, unit, properties } = details;
        const links = details.kind === "ClassDetails" ? [details.table, parent] : [parent, details.extended];
        const counts = short(propertyCount) + shortString(unit) + short(properties.length);
        return [
          ...links.map((link) => pointerTo(link)),
          counts,
          ...properties.flatMap((it) => propertyParts(it, wordSize)),
        ];
      }
      case "InterfaceDetails": {
        const { parent, guid, corbaName, unit, methodCount } = details;
        const flags = (guid ? facts.interfaceFlags.hasGuid : 0) + (corbaName ? facts.interfaceFlags.hasName : 0);
        const names = typeKind === "tkInterfaceRaw" ? [unit, corbaName] : [unit];
        const undescribedMembers = short(0) + short(methodCount) + short(-1);
        return [pointerTo(parent), byte(flags), guid ?? "\0".repeat(16), ...names.map(shortString), undescribedMembers];
      }
      case "RoutineDetails":
        return routineParts(details, typeKind === "tkMethod");
      case "TargetDetails":
        return [pointerTo(details.pointee)];
    }
  }

  return [
    pointerTo(name, facts.descriptionWords.information),
    { apart: [describeInstance(machine, types, description.type)] },
    pointerTo(description.copy),
    heading,
    ...(details ? partsOf(details) : []),
  ];
}
