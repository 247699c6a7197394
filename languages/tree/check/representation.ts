/** Types are compared by how their values are held, since one type may have several entries, or be in another table. */
import { builtin } from "../../facts/builtin-types.ts";
import { hasOperators, isHandle, isManaged, type Scalar, scalarOf, type Types } from "../../facts/representation.ts";
import type { Type } from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";

export interface Representation {
  readonly type: Type;
  readonly scalar: Scalar | null;
  readonly isPointerSized: boolean;
  /** Whether assigning it counts references, which nothing does from `Counted` on. */
  readonly isManaged: boolean;
  /** Types with equal keys are alike: either can stand for the other anywhere. */
  readonly key: string;
}

/** A sound table of types, whose representations are worked out on demand. */
export class Representations {
  private readonly types: Types;
  private readonly countsReferences: boolean;
  private readonly known: (Representation | undefined)[];

  private static readonly made = [new WeakMap<Types, Representations>(), new WeakMap<Types, Representations>()];

  /** A table serves many stages. */
  static of(types: Types, countsReferences: boolean): Representations {
    const made = Representations.made[Number(countsReferences)];
    const found = made.get(types) ?? new Representations(types, countsReferences);
    made.set(types, found);
    return found;
  }

  private constructor(types: Types, countsReferences: boolean) {
    this.types = types;
    this.countsReferences = countsReferences;
    this.known = new Array(types.length);
  }

  hasOperators(id: TypeId): boolean {
    return hasOperators(this.types, id);
  }

  at(id: TypeId): Representation {
    this.known[id] ??= this.represent(id);
    return this.known[id];
  }

  private represent(id: TypeId): Representation {
    const type = this.types[id];
    const scalar = scalarOf(type);
    const isPointerSized = scalar?.real === false && type.size === this.types[builtin.Pointer].size;
    const isCounted = this.countsReferences && isManaged(this.types, id);
    return { type, scalar, isPointerSized, isManaged: isCounted, key: this.keyOf(type, scalar, isCounted) };
  }

  private keyOf(type: Type, scalar: Scalar | null, isManaged: boolean): string {
    if (scalar && isManaged) return `${type.kind} ${"element" in type ? this.types[type.element].size : ""}`;
    if (scalar?.real) return `real ${scalar.bits}`;
    // A register holds a byte or a word extended by its sign, so only there does the sign change the bits.
    if (scalar) return `integer ${scalar.bits} ${scalar.bits < 32 && scalar.signed}`;
    if (type.kind === "ArrayType") return `${type.low}..${type.high} of ${this.at(type.element).key}`;
    if (type.kind === "OpenArrayType") return `open array of ${this.at(type.element).key}`;
    return `${type.kind} ${type.size} ${isManaged}`;
  }
}

/** What a rule asks of a type, in words and as a test. */
export interface Expectation {
  readonly description: string;
  accepts(found: Representation): boolean;
}

const expecting = (description: string, accepts: Expectation["accepts"]): Expectation => ({ description, accepts });

export const aValue = expecting("a value", ({ type }) => type.kind !== "VoidType" && type.kind !== "OpenArrayType");
export const aScalar = expecting("a scalar", ({ scalar }) => scalar !== null);
export const anAggregate = expecting("an aggregate", (found) => aValue.accepts(found) && found.scalar === null);
export const aReal = expecting("a real", ({ scalar }) => scalar?.real === true);
export const anOrdinal = expecting("an ordinal or a pointer", ({ scalar }) => scalar?.real === false);
export const aPointer = expecting("a pointer", ({ isPointerSized }) => isPointerSized);
export const aHandle = expecting("a string, a dynamic array or an interface", ({ type }) => isHandle(type));
export const aByte = expecting("a Char or a Byte", ({ scalar }) => scalar?.bits === 8 && !scalar.signed);
export const aBoolean = expecting("a Boolean", aByte.accepts);
export const anInt64 = expecting(
  "a 64-bit integer",
  ({ scalar, isManaged }) => scalar?.bits === 64 && !scalar.real && !isManaged,
);

/** Whether a value can be assigned, passed or returned as another type without a conversion. */
export function fits(found: Representation, wanted: Representation): boolean {
  if (!aValue.accepts(found) || !aValue.accepts(wanted)) return false;
  if (found.key === wanted.key) return true;
  if (found.scalar && wanted.scalar)
    return !(found.isManaged && wanted.isManaged) && holdsEveryValue(wanted.scalar, found.scalar);
  // A ShortString is copied by its length.
  if (wanted.type.kind === "ShortStringType")
    return found.type.kind === "ShortStringType" && found.type.size <= wanted.type.size;
  return (
    !found.scalar && !wanted.scalar && found.type.size === wanted.type.size && found.isManaged === wanted.isManaged
  );
}

/** Integers of up to 32 bits share one kind of register, so among them widening changes nothing. */
function holdsEveryValue(wanted: Scalar, found: Scalar): boolean {
  if (wanted.real || found.real) return false;
  if (wanted.bits >= 32) return wanted.bits === Math.max(found.bits, 32);
  return found.bits < wanted.bits && (wanted.signed || !found.signed);
}
