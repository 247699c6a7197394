/** The bytes of TypInfo's TTypeInfo and TTypeData, for each kind of type. */
import { classWords } from "../../../languages/facts/classes.ts";
import { hasOperators, isManaged, type Types } from "../../../languages/facts/representation.ts";
import * as facts from "../../../languages/facts/type-information.ts";
import type * as tree from "../../../languages/generated/SideTableFree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { typeAs } from "../kit/inspect.ts";
import type { DataWriter } from "./data-writer.ts";

const guidSize = 16;

/** In place of a count of methods, it says that none of them is described. */
const undescribed = 0xffff;

const isInitialized = (types: Types, type: TypeId): boolean => hasOperators(types, type) || isManaged(types, type);

export function writeHeading(data: DataWriter, { typeKind, typeName }: tree.TypeDescription): void {
  data.integer(facts.typeKinds.indexOf(typeKind), 1).shortString(typeName);
}

/** TOrdType. */
const ordinalCode = (size: number, signed: boolean): number => 2 * [1, 2, 4, 8].indexOf(size) + Number(!signed);

function writeRange(data: DataWriter, type: tree.Type): void {
  if (!("low" in type)) throw new Error(`${type.name} is not an ordinal type`);
  const fitsSigned = BigInt(type.high) < 2n ** BigInt(8 * type.size - 1);
  const signed = BigInt(type.low) < 0n || (type.kind === "IntegerType" && fitsSigned);
  const size = type.size === 8 ? 8 : 4;
  data.integer(ordinalCode(type.size, signed), 1);
  if (type.kind !== "BooleanType" || !signed) data.integer(type.low, size).integer(type.high, size);
  else {
    const largest = 2n ** BigInt(8 * size - 1) - 1n;
    data.integer(-largest - 1n, size).integer(largest, size);
  }
}

function writeEnumeration(data: DataWriter, { base, unit }: tree.EnumDetails, type: tree.EnumType): void {
  writeRange(data, type);
  data.pointer(base);
  for (const { name, value } of type.members)
    if (value >= Number(type.low) && value <= Number(type.high)) data.shortString(name);
  data.shortString(unit).shortString("");
}

function writeFields(data: DataWriter, fields: readonly tree.DescribedField[]): void {
  data.integer(fields.length, 4);
  for (const { description, offset } of fields) data.pointer(description).word(offset);
}

/** A record points to a second description, with only its managed fields. */
function writeRecord(
  data: DataWriter,
  { fields }: tree.RecordDetails,
  whole: tree.TypeDescription,
  types: Types,
): void {
  const { size } = types[whole.type];
  const managed = fields.filter(({ type }) => isInitialized(types, type));
  data.pointerToLater(() => {
    writeHeading(data, whole);
    writeFields(data.pointer(null).integer(size, 4).pointer(null).pointer(null), managed);
  });
  writeFields(data.integer(size, 4), fields);
}

/** Writes GetProc, SetProc or StoredProc, and gives its two bits of PropProcs. */
function writeAccessor(data: DataWriter, accessor: tree.Accessor | null, otherwise: boolean): number {
  switch (accessor?.kind) {
    case "FieldAccessor":
      data.word(accessor.offset);
      return facts.accessKinds.field;
    case "StaticAccessor":
      data.pointer(accessor.method);
      return facts.accessKinds.static;
    case "VirtualAccessor":
      data.word(data.wordSize * (classWords.methods + accessor.slot));
      return facts.accessKinds.virtual;
    case undefined:
      data.word(otherwise ? 1 : 0);
      return facts.accessKinds.constant;
  }
}

function writeProperty(data: DataWriter, property: tree.PublishedProperty): void {
  const { propertyName, description, position, index, defaultValue, reader, writer, stored, isStored } = property;
  data.pointer(description);
  let procs = index === null ? 0 : facts.indexedProperty;
  procs |= writeAccessor(data, reader, false);
  procs |= writeAccessor(data, writer, false) << 2;
  procs |= writeAccessor(data, stored, isStored) << 4;
  data.integer(index ?? 0, 4).integer(defaultValue, 4);
  data.integer(position, 2).integer(procs, 1);
  for (const accessor of [reader, writer, stored]) data.pointer(accessor ? accessor.thunk : null);
  data.shortString(propertyName);
}

function writeProperties(data: DataWriter, details: tree.ClassDetails | tree.HelperDetails): void {
  data.integer(details.propertyCount, 2).shortString(details.unit).integer(details.properties.length, 2);
  for (const property of details.properties) writeProperty(data, property);
}

function writeInterface(data: DataWriter, details: tree.InterfaceDetails, isCorba: boolean): void {
  const { parent, guid, corbaName, unit, methodCount } = details;
  const { hasGuid, hasName } = facts.interfaceFlags;
  data.pointer(parent).integer((guid === null ? 0 : hasGuid) | (corbaName === "" ? 0 : hasName), 1);
  data.raw((guid ?? "").padEnd(guidSize, "\0")).shortString(unit);
  if (isCorba) data.shortString(corbaName);
  data.integer(0, 2).integer(methodCount, 2).integer(undescribed, 2);
}

const flagBits = (flags: readonly string[]): number =>
  flags.reduce((bits, flag) => bits | (1 << facts.parameterFlags.indexOf(flag)), 0);

function writeMethod(data: DataWriter, { convention, parameters, result, resultName }: tree.RoutineDetails): void {
  data.integer(Number(result !== null), 1).integer(parameters.length, 1);
  for (const { flags, parameterName, typeName } of parameters)
    data.integer(flagBits(flags), 2).shortString(parameterName).shortString(typeName);
  if (result !== null) data.shortString(resultName).pointer(result);
  data.integer(facts.callingConventions.indexOf(convention), 1);
  for (const { description } of parameters) data.pointer(description);
}

function writeProcedure(data: DataWriter, { convention, parameters, result }: tree.RoutineDetails): void {
  data.integer(0, 1).integer(facts.callingConventions.indexOf(convention), 1);
  data.pointer(result).integer(parameters.length, 1);
  for (const { flags, description, parameterName } of parameters)
    data.integer(flagBits(flags), 2).pointer(description).shortString(parameterName);
}

export function writeDetails(data: DataWriter, details: tree.Details, whole: tree.TypeDescription, types: Types): void {
  const { size } = types[whole.type];
  switch (details.kind) {
    case "OrdinalDetails":
      writeRange(data, types[whole.type]);
      break;
    case "EnumDetails":
      writeEnumeration(data, details, typeAs(types, whole.type, "EnumType"));
      break;
    case "SetDetails":
      data.integer(ordinalCode(size > 4 ? 1 : size, false), 1);
      data.word(size).pointer(details.element);
      data.integer(typeAs(types, whole.type, "SetType").first, 1);
      break;
    case "RealDetails":
      data.integer(facts.realFormats.indexOf(details.format), 1);
      break;
    case "ShortStringDetails":
      data.integer(size - 1, 1);
      break;
    case "AnsiStringDetails":
      data.integer(details.codePage, 2);
      break;
    case "ArrayDetails":
      data.word(size).word(details.count).pointer(details.element).integer(details.dimensions.length, 1);
      for (const index of details.dimensions) data.pointer(index);
      break;
    case "DynamicArrayDetails": {
      const { element } = typeAs(types, whole.type, "DynamicArrayType");
      data.word(types[element].size).pointer(details.element).integer(details.variantType, 4);
      data.pointer(isInitialized(types, element) ? details.element : null).shortString(details.unit);
      break;
    }
    case "RecordDetails":
      writeRecord(data, details, whole, types);
      break;
    case "ClassDetails":
      writeProperties(data.pointer(details.table).pointer(details.parent), details);
      break;
    case "HelperDetails":
      writeProperties(data.pointer(details.parent).pointer(details.extended), details);
      break;
    case "InterfaceDetails":
      writeInterface(data, details, whole.typeKind === "tkInterfaceRaw");
      break;
    case "RoutineDetails":
      (whole.typeKind === "tkMethod" ? writeMethod : writeProcedure)(data, details);
      break;
    case "TargetDetails":
      data.pointer(details.pointee);
      break;
  }
}
