/**
 * How a value of each kind of type is represented, initialised, copied and finalised. tsc asks for an entry for each.
 *
 * A handle starts as nil, is retained when it is copied, and is released at the end of its life. A value with parts is
 * treated part by part. Anything else is plain bytes: it starts undefined, and needs no finalising.
 */
import type { Type } from "../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../kit/ids.ts";
import { entryKinds } from "./descriptors.ts";

export type Types = readonly Type[];

export interface Scalar {
  readonly real: boolean;
  readonly bits: number;
  readonly signed: boolean;
}

/** `count` values in a row, inside another value. */
export interface Part {
  readonly name: string;
  readonly offset: Quantity;
  readonly type: TypeId;
  readonly count: Quantity;
}

export interface Handle<T = Type> {
  /** Routines of `runtime/system/compiler-calls.inc`, which take the handle. */
  readonly retain: string;
  readonly release: string;
  /** What a descriptor calls it. */
  readonly entryKind: number;
  /** The type of the values that die with its last reference; `release` also takes their descriptor. */
  contents(type: T): TypeId | null;
  /** Whether releasing it may run the program's own code, which can be seen and may raise. */
  readonly runsDestructor: boolean;
}

export interface KindFacts<T = Type> {
  /** How it fits a register; null if it lives in memory. Equal representations are one object. */
  scalar(type: T): Scalar | null;
  /** How its references are counted; null if it is not a handle. */
  readonly handle: Handle<T> | null;
  /** The values that lie inside it; null if the kind has none. */
  readonly parts: { of(type: T, types: Types): readonly Part[] } | null;
  /** "by length": only the first byte and as many more as that says. */
  readonly copied: "whole" | "by length";
}

const bySize = (real: boolean, signed: boolean): Scalar[] =>
  Array.from({ length: 11 }, (_, size) => ({ real, bits: 8 * size, signed }));
const [unsigned, signed, real] = [bySize(false, false), bySize(false, true), bySize(true, true)];

const asUnsigned = ({ size }: Type): Scalar => unsigned[size];
const inMemory = (): null => null;
const plain = { handle: null, parts: null, copied: "whole" } as const;
const record: KindFacts<Extract<Type, { fields: unknown }>> & { handle: null } = {
  ...plain,
  scalar: inMemory,
  parts: {
    of: ({ fields }) => fields.map(({ name, offset, type }) => ({ name, offset, type, count: 1 })),
  },
};

const kinds = {
  VoidType: { ...plain, scalar: inMemory },
  IntegerType: { ...plain, scalar: (type) => (type.signed ? signed : unsigned)[type.size] },
  BooleanType: { ...plain, scalar: (type) => (type.signed ? signed : unsigned)[type.size] },
  CharType: { ...plain, scalar: asUnsigned },
  EnumType: { ...plain, scalar: ({ low, size }) => (Number(low) < 0 ? signed : unsigned)[size] },
  RealType: { ...plain, scalar: ({ size }) => real[size] },
  PointerType: { ...plain, scalar: asUnsigned },
  ClosureType: { ...plain, scalar: inMemory },
  SetType: { ...plain, scalar: ({ size }) => (size <= 4 ? unsigned[size] : null) },
  ShortStringType: { ...plain, scalar: inMemory, copied: "by length" },
  // Its elements are the caller's, or those of a dynamic array.
  OpenArrayType: { ...plain, scalar: inMemory },
  RecordType: record,
  // Forms of their own run its operators.
  ManagedRecordType: record,
  ArrayType: {
    ...plain,
    scalar: inMemory,
    parts: {
      of: ({ size, element }, types) => [
        { name: "element", offset: 0, type: element, count: size === 0 ? 0 : size / types[element].size },
      ],
    },
  },
  StringType: {
    ...plain,
    scalar: asUnsigned,
    handle: {
      retain: "Retain",
      release: "StringRelease",
      entryKind: entryKinds.string,
      contents: () => null,
      runsDestructor: false,
    },
  },
  DynamicArrayType: {
    ...plain,
    scalar: asUnsigned,
    handle: {
      retain: "Retain",
      release: "ArrayRelease",
      entryKind: entryKinds.array,
      contents: ({ element }) => element,
      runsDestructor: false,
    },
  },
  InterfaceType: {
    ...plain,
    scalar: asUnsigned,
    handle: {
      retain: "InterfaceRetain",
      release: "InterfaceRelease",
      entryKind: entryKinds.interface,
      contents: () => null,
      runsDestructor: true,
    },
  },
} satisfies { readonly [T in Type as T["kind"]]: KindFacts<T> };

type HandleKind = { [Kind in keyof typeof kinds]: (typeof kinds)[Kind]["handle"] extends null ? never : Kind };

export type HandleType = Extract<Type, { kind: HandleKind[keyof HandleKind] }>;

/** For the passes. The checks and interpreters know routines and layouts for themselves, so as to catch a fault here. */
export const factsOf = (type: Type): KindFacts => kinds[type.kind];
