/** Fields, elements, slices and dereferences of values. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { asInt64, bitVariable, exprOf, int64, materialize, viewAs } from "../../../shared/building/nodes.ts";
import { computed, ordinal, slice, type Value, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { rowOf, subrangeOf } from "../../../shared/types/layout.ts";
import { Bool, Int64 } from "../../../shared/types/standard.ts";
import {
  type BitArrayType,
  charactersOf,
  type Field,
  isArray,
  isOrdinal,
  isString,
  type OrdinalType,
  type PointerType,
  type Type,
} from "../../../shared/types/types.ts";
import { stored } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { coerce, convert } from "../conversions/convert.ts";
import { outOfRange } from "../conversions/scalars.ts";
import { isVariant } from "../rules/variants.ts";

const hasSign = (type: Type): boolean => isOrdinal(type) && type.low < 0;

export function fieldOf(cx: Context, record: Variable, { name, offset, type, bits }: Field): Variable {
  if (bits) {
    const field = tree.BitField(record.place, name, 8 * offset + bits.shift, bits.width, hasSign(type), cx.id(type));
    return bitVariable(field, type, record.locked);
  }
  return variable(tree.Field(record.place, name, offset, cx.id(type)), type, record.locked);
}

/** In mode delphi, `p.x` and `p[i]` may leave out the caret. */
export function throughPointer(cx: Context, value: Value, target: "record" | "array"): Value {
  const { type } = value;
  const isMeant = (pointee: Type): boolean =>
    pointee.kind === target || (target === "array" && (pointee.kind === "dynamic" || pointee.kind === "bits"));
  return type.kind === "pointer" && cx.hasModeSwitch("autoderef") && isMeant(type.target)
    ? dereference(cx, value)
    : value;
}

export function dereference(cx: Context, pointer: Value): Variable {
  if (pointer.kind === "routine" || pointer.type.kind === "nil")
    return dereference(cx, convert(cx, pointer, cx.words.Pointer));
  if (pointer.type.kind !== "pointer")
    return fail("type-mismatch", `only a pointer can take ^, and this is ${pointer.type.name}`);
  const target = pointer.type.target;
  return variable(tree.Deref(exprOf(cx, pointer), cx.id(target)), target, null);
}

export function advance(cx: Context, pointer: Value, type: PointerType, count: tree.Expr): Value {
  return computed(tree.Advance(exprOf(cx, pointer), count, strideOf(type), cx.id(type)), type);
}

/** {$pointermath} may be on where the pointer is used or where its type is declared. Characters need neither. */
export const hasArithmetic = (cx: Context, type: PointerType): boolean =>
  cx.switches.pointerMath || !type.lacksArithmetic || charactersOf(type) !== null;

export const strideOf = (type: PointerType): number => type.target.size || 1;

function indexOf(cx: Context, index: Value, wanted: OrdinalType): tree.Expr {
  if (isVariant(index.type)) return indexOf(cx, convert(cx, index, wanted.kind === "integer" ? Int64 : wanted), wanted);
  if (index.type.kind === "integer" && wanted.kind === "integer") return coerce(cx, index, Int64);
  // The True of a WordBool is -1.
  if (index.type.kind === "boolean" && wanted.kind === "boolean") return asInt64(cx, convert(cx, index, Bool));
  if (isOrdinal(index.type) && sameFamily(index.type, wanted)) return asInt64(cx, index);
  const name = wanted.kind === "integer" ? "an integer" : `of type ${wanted.name}`;
  return fail("type-mismatch", `the index must be ${name}, not ${index.type.name}`, index.span);
}

function bitElement(cx: Context, array: Variable, { index: range, element, width }: BitArrayType, index: Value): Value {
  const at = indexOf(cx, index, range);
  if (index.kind === "ordinal" && (index.value < range.low || index.value > range.high)) outOfRange(cx, index, range);
  const isChecked = cx.switches.rangeChecks && index.kind !== "ordinal";
  const checked = isChecked ? tree.Narrow(at, cx.id(subrangeOf(Int64, range.low, range.high))) : at;
  const bits = tree.BitElement(array.place, checked, stored(range.low), width, hasSign(element), cx.id(element));
  return bitVariable(bits, element, array.locked);
}

export function element(cx: Context, base: Value, index: Value): Value {
  const { type } = base;
  if (type.kind === "bits") return bitElement(cx, materialize(cx, base), type, index);
  const written = indexOf(cx, index, type.kind === "array" ? type.index : Int64);
  const isFromZero = type.kind === "string" && cx.switches.zeroBasedStrings;
  const at = isFromZero ? tree.Binary("add", written, int64(1), written.type) : written;
  if (type.kind === "pointer" && type.target.kind === "void") {
    fail("type-mismatch", "an untyped pointer takes no index; cast it to PByte or another typed pointer");
  }
  if (type.kind === "pointer" && !hasArithmetic(cx, type)) {
    fail(
      "type-mismatch",
      `${type.name} takes an index only under {$pointermath on}; turn that on, or point to an array`,
    );
  }
  if (type.kind === "pointer") return dereference(cx, advance(cx, base, type, at));
  if (!isArray(type) && !isString(type))
    return fail("type-mismatch", `${type.name} is not an array or string, so it takes no index`);
  if (base.kind === "text" && index.kind === "ordinal" && !isFromZero) {
    const codes = elementsOf(base.text, base.type.element.size);
    const code = index.value === 0 ? codes.length & 255 : codes[Number(index.value) - 1];
    if (code !== undefined) return ordinal(code, type.element);
  }
  if (type.kind === "string" && index.kind === "ordinal" && index.value === 0 && !cx.inRuntime && !isFromZero) {
    fail(
      "out-of-range",
      `only a ShortString has an element 0, and ${type.name} starts at 1; use Length or SetLength`,
      index.span,
    );
  }
  const id = cx.id(type.element);
  const bounded = (place: tree.Place, locked: string | null): Value =>
    variable(cx.switches.rangeChecks ? tree.Bounded(place, id) : place, type.element, locked);
  if (type.kind === "dynamic") return bounded(tree.ArrayElement(exprOf(cx, base), at, id), null);
  const whole = materialize(cx, base);
  if (type.kind === "string" || type.kind === "literal")
    return bounded(tree.StringElement(exprOf(cx, base), at, id), whole.locked);
  const place = tree.Index(whole.place, at, id);
  if (index.kind !== "ordinal" || type.kind === "open") return bounded(place, whole.locked);
  const bounds = type.kind === "array" ? type.index : { name: type.name, low: 0, high: type.size - 1 };
  if (index.value < bounds.low || index.value > bounds.high) outOfRange(cx, index, bounds);
  return variable(place, type.element, whole.locked);
}

export function sliced(cx: Context, base: Value, first: Value, last: Value): Value {
  const { type } = base;
  if (type.kind === "pointer") {
    const elements = viewAs(cx, dereference(cx, base), rowOf(1, type.target));
    return slice(elements, type.target, indexOf(cx, first, Int64), indexOf(cx, last, Int64));
  }
  if (type.kind === "short")
    return sliced(cx, viewAs(cx, materialize(cx, base), rowOf(type.size, type.element)), first, last);
  if (!isArray(type) && !isString(type))
    return fail("type-mismatch", `only an array has parts, and this is ${type.name}`);
  const wanted = type.kind === "array" ? type.index : Int64;
  return slice(materialize(cx, base), type.element, indexOf(cx, first, wanted), indexOf(cx, last, wanted));
}
