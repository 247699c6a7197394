/** Questions that several passes ask about nodes and types. */

import { type Scalar, scalarOf, type Types } from "../../../languages/facts/representation.ts";
import { type Expr, type Node, type Place, someNode, type Type } from "../../../languages/generated/AnyTree.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { may } from "../../../languages/tree/effects.ts";

/** Whether a place is the same memory whenever it is found, and finding it does nothing. False is always safe. */
export function isFixed(place: Place): boolean {
  switch (place.kind) {
    case "Local":
    case "Referent":
    case "OpenString":
    case "Outer":
    case "Global":
    case "ThreadGlobal":
    case "Constant":
      return true;
    case "Field":
      return isFixed(place.record);
    case "View":
      return isFixed(place.place);
    case "Index":
      return place.index.kind === "Int" && isFixed(place.array);
    case "ThreadIdent":
    case "Alias":
    case "Materialized":
    case "Deref":
    case "PropertyField":
    case "ArrayElement":
    case "StringElement":
    case "UniqueElement":
    case "Bounded":
      return false;
  }
}

/** Whether an expression is as cheap to repeat as to keep. */
export function isTrivial(value: Expr): boolean {
  if (value.kind === "Convert") return isTrivial(value.value);
  return value.kind === "Int" || value.kind === "Real" || (value.kind === "Load" && isFixed(value.place));
}

/** Whether running a node may change what a variable holds, so that what was read before it has to be saved. */
export const mayWrite = (node: Node): boolean => may(node, "write");

function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => key === "span" || isSame(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Whether two trees are equal but for their spans. */
export const isSameCode = (a: Node, b: Node): boolean => isSame(a, b);

/** An entry of the type table that the grammar promises to be of one kind. */
export function typeAs<K extends Type["kind"]>(types: Types, id: TypeId, ...kinds: K[]): Extract<Type, { kind: K }> {
  const type = types[id];
  const fits = (found: Type): found is Extract<Type, { kind: K }> => kinds.some((kind) => kind === found.kind);
  if (!fits(type)) throw new Error(`${type.name} is not a ${kinds.join(" or ")}`);
  return type;
}

export function scalarAt(types: Types, id: TypeId): Scalar {
  const scalar = scalarOf(types[id]);
  if (!scalar) throw new Error(`${types[id].name} is not a scalar type`);
  return scalar;
}

export interface Range {
  readonly low: bigint;
  readonly high: bigint;
}

export function rangeOfScalar({ bits, signed }: Scalar): Range {
  const values = 1n << BigInt(bits);
  return signed ? { low: -values / 2n, high: values / 2n - 1n } : { low: 0n, high: values - 1n };
}

export function declaredRange(types: Types, id: TypeId): Range {
  const { low, high } = typeAs(types, id, "IntegerType", "BooleanType", "CharType", "EnumType", "ArrayType");
  return { low: BigInt(low), high: BigInt(high) };
}

export const covers = (outer: Range, inner: Range): boolean => outer.low <= inner.low && inner.high <= outer.high;

/** The values that an ordinal expression can have, judging by its representation and that of what it widens. */
export function rangeOf(types: Types, value: Expr): Range {
  if (value.kind === "Int") return { low: BigInt(value.value), high: BigInt(value.value) };
  const own = rangeOfScalar(scalarAt(types, value.type));
  if (value.kind !== "Convert") return own;
  const inner = rangeOf(types, value.value);
  return covers(own, inner) ? inner : own;
}

/** Whether evaluating the parts leaves the place where it was. */
export function staysPut(place: Place, parts: readonly Expr[]): boolean {
  if (isFixed(place)) return true;
  if (mayWrite(place)) return false;
  return !parts.some(mayWrite) || !someNode(place, (node) => node.kind === "Load" && node.place.kind !== "Local");
}
