/** Sets. A constant set stays a list, so that it can take the size of whatever it meets. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, exprOf } from "../../../shared/building/nodes.ts";
import {
  computed,
  type Item,
  isConstant,
  type List,
  list,
  ordinal,
  truth,
  type Value,
} from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { setOf } from "../../../shared/types/layout.ts";
import { Bool, Byte, Char, integerOf } from "../../../shared/types/standard.ts";
import { isOrdinal, type OrdinalType, type SetType } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { checkMembers, constantMember } from "../conversions/sets.ts";
import { refuseUnmasking } from "../names/lacked/real-errors.ts";

export const isSet = (value: Value): boolean => value.kind === "list" || value.type.kind === "set";

/** Null for `[]`, which is a set of anything. */
function elementOf(set: Value): OrdinalType | null {
  if (set.kind !== "list") return set.type.kind === "set" ? set.type.element : null;
  const members = set.items.flatMap(({ low, high }) => (high ? [low, high] : [low]));
  let element: OrdinalType | null = null;
  for (const { type, span } of members) {
    if (!isOrdinal(type))
      return fail("type-mismatch", `a set holds integers, characters or enumerations, not ${type.name}`, span);
    if (element && !sameFamily(element, type))
      fail("type-mismatch", `a set cannot hold both ${element.name} and ${type.name}`, span);
    element ??= type;
  }
  return element;
}

/** The constant members, as bits. */
function bitsOf(cx: Context, set: List): bigint {
  checkMembers(set);
  let bits = 0n;
  for (const { low, high } of set.items) {
    const [first, last] = [constantMember(cx, low), constantMember(cx, high ?? low)];
    if (first <= last) bits |= (2n << BigInt(last)) - (1n << BigInt(first));
  }
  return bits;
}

/** Every item is a range, so that the result cannot be taken for an array. */
function listOf(bits: bigint, element: OrdinalType): List {
  const runs = [...[...bits.toString(2)].reverse().join("").matchAll(/1+/g)];
  const type = element.kind === "integer" ? Byte : element;
  return list(
    runs.map(
      ({ index, 0: { length } }): Item => ({
        low: ordinal(index, type),
        high: ordinal(index + length - 1, type),
      }),
    ),
  );
}

/** The type of a list that has no context: 4 bytes if they are sure to do, else 32. */
export function naturalSet(cx: Context, set: List): SetType {
  const element = elementOf(set) ?? Byte;
  if (element.kind === "enum" || element.kind === "boolean") return setOf(element);
  if (element.kind === "char") return setOf(element.size === 4 ? element : Char);
  return setOf(isConstant(set) && bitsOf(cx, set) < 2 ** 32 ? smallNumbers : Byte);
}

const smallNumbers: OrdinalType = { ...Byte, name: "0..31", high: 31 };

/** The type that two sets meet in, or null if their elements differ. */
function commonSet(cx: Context, left: Value, right: Value): SetType | null {
  const [a, b] = [elementOf(left), elementOf(right)];
  if (a && b && !sameFamily(a, b)) return null;
  const typeOf = (set: Value, other: Value): SetType => {
    if (set.kind !== "list") return set.type.kind === "set" ? set.type : setOf(Byte);
    return other.type.kind === "set" && isConstant(set) && holdsAll(other.type, bitsOf(cx, set))
      ? other.type
      : naturalSet(cx, set);
  };
  const [x, y] = [typeOf(left, right), typeOf(right, left)];
  const [larger, smaller] = !a || (b && endOf(y) > endOf(x)) ? [y, x] : [x, y];
  const serves = [1, 2, 4, 32].includes(larger.size) && (!a || !b || larger.first <= smaller.first);
  return serves
    ? larger
    : { ...larger, first: 0, ...(endOf(larger) <= 32 ? { size: 4, align: 4 } : { size: 32, align: 8 }) };
}

/** The first ordinal that it has no bit for. */
const endOf = ({ first, size }: SetType): number => first + 8 * size;

const holdsAll = (type: SetType, bits: bigint): boolean =>
  bits >> BigInt(endOf(type)) === 0n && BigInt.asUintN(type.first, bits) === 0n;

const onBits: Readonly<Record<tree.SetOperator, (a: bigint, b: bigint) => bigint>> = {
  union: (a, b) => a | b,
  intersection: (a, b) => a & b,
  difference: (a, b) => a & ~b,
  symmetric: (a, b) => a ^ b,
};

const constantBits = (cx: Context, set: Value): bigint | null =>
  set.kind === "list" && isConstant(set) ? bitsOf(cx, set) : null;

export function setOperation(cx: Context, operator: tree.SetOperator, left: Value, right: Value): Value | null {
  // Two lists together are their union if the context wants a set, and their concatenation if it wants an array.
  if (operator === "union" && left.kind === "list" && right.kind === "list")
    return list([...left.items, ...right.items]);
  const type = commonSet(cx, left, right);
  if (!type) return null;
  if (operator === "difference") refuseUnmasking(right);
  const [a, b] = [constantBits(cx, left), constantBits(cx, right)];
  if (a !== null && b !== null) return listOf(onBits[operator](a, b), type.element);
  return computed(tree.SetBinary(operator, coerce(cx, left, type), coerce(cx, right, type), cx.id(type)), type);
}

export function setComparison(cx: Context, relation: tree.Relation, left: Value, right: Value): Value | null {
  const type = commonSet(cx, left, right);
  if (!type || relation === "lt" || relation === "gt") return null;
  const [a, b] = [constantBits(cx, left), constantBits(cx, right)];
  if (a !== null && b !== null)
    return truth({ eq: a === b, ne: a !== b, le: (a & b) === a, ge: (a & b) === b }[relation]);
  return computed(tree.SetCompare(relation, coerce(cx, left, type), coerce(cx, right, type), builtin.Boolean), Bool);
}

export function membership(cx: Context, given: Value, set: Value): Value | null {
  if (!isSet(set) || !isOrdinal(given.type) || !sameFamily(given.type, elementOf(set) ?? given.type)) return null;
  // Mode tp assigns an integer to the type of the set's elements first.
  const isAssigned = cx.switches.mode === "tp" && given.type.kind === "integer";
  const element = isAssigned ? convert(cx, given, set.type.kind === "set" ? set.type.element : Byte) : given;
  const bits = constantBits(cx, set);
  if (bits !== null && element.kind === "ordinal") {
    return truth(element.value >= 0 && element.value < 256 && ((bits >> BigInt(element.value)) & 1n) === 1n);
  }
  const expr = set.kind === "list" ? coerce(cx, set, naturalSet(cx, set)) : exprOf(cx, set);
  // fpc tests 32 bits of an integer; under {$R+}, it must fit them.
  const { type } = element;
  const isWide = type.kind === "integer" && type.size === 8 && element.kind !== "ordinal";
  const tested = isWide ? convert(cx, element, integerOf(4, type.signed)) : element;
  return computed(tree.In(asInt64(cx, tested), expr, builtin.Boolean), Bool);
}
