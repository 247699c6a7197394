/** What a type is to the machine: the questions that passes, checks and interpreters all ask of `type-kinds.ts`. */

import type { Type } from "../generated/AnyTree.ts";
import type { TypeId } from "../kit/ids.ts";
import { factsOf, type HandleType, type Scalar, type Types } from "./type-kinds.ts";

export type { HandleType, Scalar, Types };

/** How a value of the type fits a register; null for aggregates and Void. Equal representations are one object. */
export const scalarOf = (type: Type): Scalar | null => factsOf(type).scalar(type);

export const isAggregate = (type: Type): boolean => type.kind !== "VoidType" && scalarOf(type) === null;

export const isHandle = (type: Type): type is HandleType => factsOf(type).handle !== null;

/** Answers are remembered, since a record of records can have exponentially many fields. */
const managedTypes = new WeakMap<Type, boolean>();

/** Whether a value of the type holds counted references. */
export function isManaged(types: Types, id: TypeId): boolean {
  const type = types[id];
  const { handle, parts } = factsOf(type);
  if (!parts) return handle !== null;
  const answer = managedTypes.get(type) ?? parts.of(type, types).some((part) => isManaged(types, part.type));
  managedTypes.set(type, answer);
  return answer;
}

const operatedTypes = new WeakMap<Type, boolean>();

/** Whether a value of the type is a record with management operators, or has one stored within it. */
export function hasOperators(types: Types, id: TypeId): boolean {
  const type = types[id];
  const { parts } = factsOf(type);
  if (!parts || type.kind === "ManagedRecordType") return parts !== null;
  const answer = operatedTypes.get(type) ?? parts.of(type, types).some((part) => hasOperators(types, part.type));
  operatedTypes.set(type, answer);
  return answer;
}

/** An integer as the representation holds it. */
export const wrapTo = ({ bits, signed }: Scalar, value: bigint): bigint =>
  signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
