/** Fields, elements, dereferences and addresses. */

import { elementsOf } from "../../../../../languages/facts/blocks.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { asInt64, exprOf, materialize, viewAs } from "../../../shared/building/nodes.ts";
import {
  computed,
  list,
  ordinal,
  slice,
  type Value,
  type Variable,
  variable,
} from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import { sameFamily } from "../../../shared/types/equality.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { Bool, Int64 } from "../../../shared/types/standard.ts";
import {
  type DynamicArrayType,
  type Field,
  isArray,
  isOrdinal,
  isString,
  type OrdinalType,
  type PointerType,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { coerce, convert, outOfRange } from "../conversions/convert.ts";
import { valueReceiver } from "../conversions/receivers.ts";
import { intrinsic } from "../intrinsics/intrinsic.ts";
import { findName } from "../names/lookup.ts";
import { selectMember } from "../names/members.ts";
import { suggestion } from "../names/suggestion.ts";
import { defaultAccess } from "../operations/properties.ts";
import { namedTypeReceiver } from "../operations/variables.ts";
import { type Access, classOf } from "../symbols/classes.ts";
import { routineValue } from "../symbols/routines.ts";
import { type Meaning, meaningOf, meaningOfName, read, referenceOf, settle, valueAt } from "./expression.ts";

export function fieldOf(cx: Context, record: Variable, { name, offset, type }: Field): Variable {
  return variable(tree.Field(record.place, name, offset, cx.id(type)), type, record.locked);
}

/** In mode delphi, `p.x` and `p[i]` may leave out the caret. */
export function throughPointer(cx: Context, value: Value, target: "record" | "array"): Value {
  const { type } = value;
  return type.kind === "pointer" && type.target.kind === target && cx.hasModeSwitch("autoderef")
    ? dereference(cx, value)
    : value;
}

export function selected(cx: Context, node: syntax.Select): Meaning | Access {
  const base = meaningOf(cx, node.base);
  origin.span = node.span;
  if (base.kind === "unit") return meaningOfName(cx, node.name, base.scope, false);
  const key = node.name.toLowerCase();
  if (base.kind === "type" && base.type.kind === "enum") {
    const member = base.type.members.find(({ name }) => name.toLowerCase() === key);
    if (member) return ordinal(member.value, base.type);
    const advice = suggestion(
      node.name,
      base.type.members.map(({ name }) => name),
    );
    fail("unknown-identifier", `${base.type.name} has no member ${node.name}${advice}`);
  }
  if (base.kind === "type" && base.type.kind === "dynamic" && key === "create") return arrayConstructor(base.type);
  const named = base.kind === "type" && base.type.kind !== "classref" ? classOf(base.type) : null;
  if (named) return selectMember(cx, namedTypeReceiver(cx, named), node.name);
  const value = throughPointer(cx, settle(cx, base, node.base.span), "record");
  const { type } = value;
  origin.span = node.span;
  const receiver = valueReceiver(value);
  const isSelf = node.base.kind === "Name" && node.base.name.toLowerCase() === "self" && cx.section.method;
  if (receiver) return selectMember(cx, isSelf ? { ...receiver, how: "own" } : receiver, node.name);
  if (type.kind !== "record") {
    if (type.kind === "pointer")
      fail("type-mismatch", `${type.name} is a pointer, which has no fields; write ^.${node.name}`);
    if (findName(cx, "sysutils")?.kind === "unit" && !isArray(type)) unsupported(`the type helper method ${node.name}`);
    return fail("type-mismatch", `${type.name} is not a record, so it has no field ${node.name}`);
  }
  const field = type.fields.get(key);
  if (field) return fieldOf(cx, materialize(cx, value), field);
  const advice = suggestion(
    node.name,
    [...type.fields.values()].map(({ name }) => name),
  );
  return fail("unknown-identifier", `${type.name} has no field ${node.name}${advice}`);
}

/** `TRow.Create(a, b)`. */
function arrayConstructor(type: DynamicArrayType): Meaning {
  return intrinsic("Create", 0, Infinity, (cx, args) =>
    convert(cx, list(args.map((arg) => ({ low: valueAt(cx, arg, origin.span), high: null }))), type),
  );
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

export const strideOf = (type: PointerType): number => type.target.size || 1;

export function indexed(cx: Context, node: syntax.Index): Value | Access {
  const withIndices = (access: Access, first: number): Access => ({
    ...access,
    indices: node.indices.slice(first).map((index) => valueAt(cx, index, node.span)),
  });
  const base = referenceOf(cx, node.base);
  if (base.kind === "access" && !base.indices) return withIndices(base, 0);
  let value = settle(cx, read(cx, base), node.base.span);
  origin.span = node.span;
  for (const [at, index] of node.indices.entries()) {
    const access = defaultAccess(value);
    if (access) return withIndices(access, at);
    value = throughPointer(cx, value, "array");
    value =
      index.kind === "Range"
        ? sliced(cx, value, valueAt(cx, index.low, node.span), valueAt(cx, index.high, node.span))
        : elementAt(cx, value, index, node.span);
  }
  return value;
}

function elementAt(cx: Context, base: Value, node: syntax.Expr, span: number): Value {
  const index = valueAt(cx, node, span);
  return cx.withSwitchesAfter(node, () => element(cx, base, index));
}

function indexOf(cx: Context, index: Value, wanted: OrdinalType): tree.Expr {
  if (index.type.kind === "integer" && wanted.kind === "integer") return coerce(cx, index, Int64);
  // The True of a WordBool is -1.
  if (index.type.kind === "boolean" && wanted.kind === "boolean") return asInt64(cx, convert(cx, index, Bool));
  if (isOrdinal(index.type) && sameFamily(index.type, wanted)) return asInt64(cx, index);
  const name = wanted.kind === "integer" ? "an integer" : `of type ${wanted.name}`;
  return fail("type-mismatch", `the index must be ${name}, not ${index.type.name}`, index.span);
}

export function element(cx: Context, base: Value, index: Value): Value {
  const { type } = base;
  const at = indexOf(cx, index, type.kind === "array" ? type.index : Int64);
  if (type.kind === "pointer") return dereference(cx, advance(cx, base, type, at));
  if (!isArray(type) && !isString(type))
    return fail("type-mismatch", `${type.name} is not an array or string, so it takes no index`);
  if (base.kind === "text" && index.kind === "ordinal") {
    const codes = elementsOf(base.text, base.type.element.size);
    const code = index.value === 0 ? codes.length & 255 : codes[Number(index.value) - 1];
    if (code !== undefined) return ordinal(code, type.element);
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

export function addressOf(cx: Context, { operand, span }: Pick<syntax.AddressOf, "operand" | "span">): Value {
  const classic = cx.classicRoutines;
  // Where `@f` is the value of a procedural variable, `@@f` is its address.
  const inner = classic && operand.kind === "AddressOf" ? operand.operand : operand;
  if (inner.kind === "Name" && findName(cx, inner.name)?.kind === "label") unsupported("the address of a label");
  const meaning = meaningOf(cx, inner, classic);
  origin.span = span;
  if (meaning.kind === "routines") return routineValue(meaning.overloads, classic, meaning.receiver);
  if (meaning.kind !== "variable" || meaning.place.kind === "Materialized") {
    return fail("not-a-variable", "only a variable or a routine has an address; store the value in a variable first");
  }
  const { type } = meaning;
  if (classic && inner === operand && type.kind === "routine") return viewAs(cx, meaning, cx.words.Pointer);
  // An open array's bounds do not travel with its address.
  const isTyped = cx.switches.typedAddresses && type.kind !== "open";
  const pointer = isTyped ? cx.words.pointerTo(type, `^${type.name}`) : cx.words.Pointer;
  const offset = offsetFromConstant(meaning.place);
  return offset === null ? computed(tree.AddressOf(meaning.place, cx.id(pointer)), pointer) : ordinal(offset, pointer);
}

/** `@PRecord(nil)^.field` is a constant. */
function offsetFromConstant(place: tree.Place): number | null {
  if (place.kind === "Deref") return place.pointer.kind === "Int" && place.pointer.value === 0 ? 0 : null;
  if (place.kind === "PropertyField") {
    const owner = offsetFromConstant(place.owner);
    const offsets = place.path.flatMap((selector) => (selector.kind === "FieldSelector" ? selector.offset : []));
    return owner === null || offsets.length < place.path.length
      ? null
      : offsets.reduce((sum, each) => sum + each, owner);
  }
  const base = place.kind === "Field" ? offsetFromConstant(place.record) : null;
  return place.kind === "Field" && base !== null ? base + place.offset : null;
}
