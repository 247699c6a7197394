/** The rules for the table of types. Every other rule relies on them. */

import { expectAlignment, expectBetween, expectSize, isInRange, stackAlignment } from "../../data/check/numbers.ts";
import { builtinTypes } from "../../facts/builtin-types.ts";
import { scalarOf, type Types } from "../../facts/representation.ts";
import { pointerSize, type Target } from "../../facts/target.ts";
import type { Program, Type } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { inDefinition, reject } from "../../kit/rejection.ts";
import { rowsIn } from "../parts.ts";

interface Table {
  readonly types: Types;
  readonly wordSize: number;
}

type OfKind<Kind> = Extract<Type, { kind: Kind }>;
type TypeRules = { readonly [Kind in Type["kind"]]: (type: OfKind<Kind>, table: Table) => void };

function expectSizeAmong(type: Type, ...sizes: number[]): void {
  if (!sizes.includes(type.size)) reject(type, `the size is ${type.size}, but must be ${sizes.join(" or ")}`);
}

function ordinal(type: OfKind<"IntegerType" | "BooleanType" | "CharType" | "EnumType">): void {
  expectSizeAmong(type, 1, 2, 4, 8);
  const { low, high, size } = type;
  const isHeld = [low, high].every((bound) => isInRange(bound, 8 * size, scalarOf(type)?.signed === true));
  if (!isHeld || BigInt(low) > BigInt(high)) reject(type, `${low}..${high} is not a range of ${size}-byte values`);
}

const oneWord = (type: Type, { wordSize }: Table): void => expectSizeAmong(type, wordSize);

function record(type: OfKind<"RecordType" | "ManagedRecordType">, { types }: Table): void {
  for (const field of type.fields)
    expectBetween(field, `the offset of ${field.name}`, field.offset, 0, type.size - types[field.type].size);
}

const rules: TypeRules = {
  VoidType: (type) => expectSizeAmong(type, 0),
  IntegerType: ordinal,
  BooleanType: ordinal,
  CharType: ordinal,
  EnumType: ordinal,
  RealType: (type) => expectSizeAmong(type, 4, 8, 10),
  PointerType: oneWord,
  InterfaceType: oneWord,
  DynamicArrayType: oneWord,
  ClosureType: (type, { wordSize }) => expectSizeAmong(type, 2 * wordSize),
  SetType(type) {
    expectSizeAmong(type, ...Array.from({ length: 32 }, (_, less) => less + 1).filter((size) => size !== 3));
    if (type.first % 8 !== 0 || type.first < 0 || type.first > 255)
      reject(type, `${type.name} starts at the ordinal ${type.first}`);
  },
  ShortStringType: (type) => expectBetween(type, "the size", type.size, 1, 256),
  StringType(type, table) {
    oneWord(type, table);
    const { kind, name, size } = table.types[type.element];
    if (kind !== "CharType" || size > 4) reject(type, `the element is ${name}, but a character is expected`);
  },
  RecordType: record,
  ManagedRecordType: record,
  ArrayType(type, { types }) {
    const { low, high, size, element } = type;
    const length = BigInt(high) - BigInt(low) + 1n;
    if (length < 0n || !isInRange(low, 64, BigInt(low) < 0n) || !isInRange(high, 64, BigInt(high) < 0n))
      reject(type, `${low}..${high} is not a range of indices`);
    const needed = length * BigInt(types[element].size);
    if (needed !== BigInt(size)) reject(type, `the size is ${size}, but the elements take ${needed} bytes`);
  },
  OpenArrayType(type, { types }) {
    const copy = types[type.copy];
    if (copy.kind !== "DynamicArrayType" || types[copy.element].size !== types[type.element].size)
      reject(type, `a copy is ${copy.name}, but a dynamic array of ${types[type.element].name} is expected`);
  },
};

function checkType<Kind extends Type["kind"]>(kind: Kind, type: OfKind<Kind>, table: Table): void {
  rules[kind](type, table);
}

/** Passes name the built-in types by their ids. */
function checkBuiltins(program: Program, target: Target): void {
  for (const [id, wanted] of builtinTypes(target).entries()) {
    const found = program.types.at(id) ?? reject(program, `the table of types lacks ${wanted.name}`);
    const differs = ([field, value]: [string, unknown]): boolean =>
      field !== "span" && field !== "name" && Reflect.get(found, field) !== value;
    if (Object.entries(wanted).some(differs)) reject(found, `type ${id} must be the built-in ${wanted.name}`);
  }
}

/** An open array owns no elements, but is made of them all the same. */
function partsOf(type: Type): TypeId[] {
  return type.kind === "OpenArrayType" ? [type.element] : rowsIn(type).map((row) => row.type);
}

/** A type may refer to itself only through a handle or a pointer. */
function checkNoCycle(types: Types): void {
  const states = new Array<"entered" | "finished" | undefined>(types.length);
  function visit(id: TypeId): void {
    if (states[id] === "entered") reject(types[id], `the type ${types[id].name} contains itself`);
    if (states[id] === "finished") return;
    states[id] = "entered";
    partsOf(types[id]).forEach(visit);
    states[id] = "finished";
  }
  for (const id of types.keys()) visit(id);
}

export function checkTypeTable(program: Program, target: Target): void {
  const { types } = program;
  const table = { types, wordSize: pointerSize(target) };
  checkBuiltins(program, target);
  for (const type of types) {
    inDefinition({ name: `the type ${type.name}` }, () => {
      expectSize(type, "the size", type.size);
      expectAlignment(type, "a value", type.align, stackAlignment);
      checkType(type.kind, type, table);
    });
  }
  checkNoCycle(types);
}
