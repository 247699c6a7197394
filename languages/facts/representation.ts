/** What a type is to the machine. */

import type { Type } from "../generated/AnyTree.ts";
import type { TypeId } from "../kit/ids.ts";

export type Types = readonly Type[];

export interface Scalar {
  readonly real: boolean;
  readonly bits: number;
  readonly signed: boolean;
}

const scalars = (real: boolean, signed: boolean): Scalar[] =>
  Array.from({ length: 11 }, (_, size) => ({ real, bits: 8 * size, signed }));
const [unsigned, signed, real] = [scalars(false, false), scalars(false, true), scalars(true, true)];

/** How a value of the type fits a register; null for aggregates and Void. Equal representations are one object. */
export function scalarOf(type: Type): Scalar | null {
  switch (type.kind) {
    case "IntegerType":
    case "BooleanType":
      return (type.signed ? signed : unsigned)[type.size];
    case "EnumType":
      return (Number(type.low) < 0 ? signed : unsigned)[type.size];
    case "CharType":
    case "PointerType":
    case "StringType":
    case "DynamicArrayType":
    case "InterfaceType":
      return unsigned[type.size];
    case "SetType":
      return type.size <= 4 ? unsigned[type.size] : null;
    case "RealType":
      return real[type.size];
    default:
      return null;
  }
}

export const isAggregate = (type: Type): boolean => type.kind !== "VoidType" && scalarOf(type) === null;

export const isHandle = (type: Type): boolean =>
  type.kind === "StringType" || type.kind === "DynamicArrayType" || type.kind === "InterfaceType";

/** A record of records can have exponentially many fields. */
const managedRecords = new WeakMap<Type, boolean>();

/** Whether a value of the type holds counted references. */
export function isManaged(types: Types, id: TypeId): boolean {
  const type = types[id];
  if (type.kind === "ArrayType") return isManaged(types, type.element);
  if (type.kind !== "RecordType") return isHandle(type);
  const answer = managedRecords.get(type) ?? type.fields.some((field) => isManaged(types, field.type));
  managedRecords.set(type, answer);
  return answer;
}

/** An integer as the representation holds it. */
export const wrapTo = ({ bits, signed }: Scalar, value: bigint): bigint =>
  signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
