/** `a.b`, `a[i]` and `@a`: what each means depends on what `a` stands for. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { lockedByPacking, materialize, viewAs } from "../../../shared/building/nodes.ts";
import { computed, list, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import { rowOf } from "../../../shared/types/layout.ts";
import { Byte } from "../../../shared/types/standard.ts";
import type { DynamicArrayType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convert } from "../conversions/convert.ts";
import { valueReceiver } from "../conversions/receivers.ts";
import { findName } from "../names/lookup.ts";
import { fieldNamed, noSuchField } from "../names/members.ts";
import { suggestion } from "../names/suggestion.ts";
import { helpedType, helpedValue } from "../operations/helper-calls.ts";
import { memberOf, selectMember } from "../operations/members.ts";
import { dereference, element, fieldOf, sliced, throughPointer } from "../operations/places.ts";
import { defaultAccess } from "../operations/properties.ts";
import { namedTypeReceiver } from "../operations/variables.ts";
import { variantElement } from "../operations/variants.ts";
import { isVariant } from "../rules/variants.ts";
import { type Access, classOf } from "../symbols/classes.ts";
import type { Label, Routines, Unit } from "../symbols/entities.ts";
import { outwards } from "../symbols/names.ts";
import { hasInstance, routineValue } from "../symbols/routines.ts";
import { asValue, evaluate, type Meaning, meaningOf, meaningOfName, read, referenceOf } from "./expression.ts";
import { addressOfResourceString, isResourceString } from "./resource-strings.ts";
import { specialForm } from "./special-forms.ts";

/** The names in `a.b.c`, if that is all there is to it. */
function pathOf(node: syntax.Expr): string[] | null {
  if (node.kind === "Name") return [node.name];
  const before = node.kind === "Select" && pathOf(node.base);
  return before ? [...before, node.name] : null;
}

/** A unit whose name has dots. It goes before a member of a unit with a shorter name, but not of a variable or type. */
export function dottedUnit(cx: Context, node: syntax.Expr): Unit | null {
  const path = node.kind === "Select" && pathOf(node);
  if (!path || (findName(cx, path[0])?.kind ?? "unit") !== "unit") return null;
  const unit = findName(cx, path.join("."));
  return unit?.kind === "unit" ? unit : null;
}

/** The start of a unit's dotted name hides a member of a unit with a shorter name. */
function refuseNamespace(cx: Context, path: string): void {
  const start = `${path.toLowerCase()}.`;
  for (const { names } of outwards(cx.scope))
    for (const [key, entity] of names.entities) {
      // Units have scopes of their own.
      if (entity.kind !== "unit") break;
      if (key.startsWith(start))
        fail("unknown-identifier", `${path} is the start of the name ${entity.name}, which hides it; rename one`);
    }
}

/** `TColour.Red`, `TShape.Create` or `Integer.MaxValue`. Null if the type has no members. */
function memberOfType(cx: Context, type: Type, name: string): Meaning | Access | null {
  const key = name.toLowerCase();
  const named = type.kind !== "classref" && classOf(type);
  if (named) {
    const member = selectMember(cx, namedTypeReceiver(cx, named), name);
    if (named.extension && member.kind === "routines" && !cx.section.within?.extension)
      fail("not-a-value", `${named.name} is a helper, so call ${name} on ${named.extension.extended.name} instead`);
    return member;
  }
  const constant = type.kind === "enum" && type.members.find((member) => member.name.toLowerCase() === key);
  if (constant) return ordinal(constant.value, type);
  const helped = helpedType(cx, type);
  if (type.kind === "dynamic" && key === "create" && !(helped && memberOf(cx, helped, key)))
    return arrayConstructor(type);
  if (helped) return selectMember(cx, helped, name);
  if (type.kind !== "enum") return null;
  const spellings = type.members.map((member) => member.name);
  return fail("unknown-identifier", `${type.name} has no member ${name}${suggestion(name, spellings)}`);
}

export function selected(cx: Context, node: syntax.Select): Meaning | Access {
  const base = dottedUnit(cx, node.base) ?? meaningOf(cx, node.base);
  if (base.kind === "unit") {
    refuseNamespace(cx, `${base.name}.${node.name}`);
    return meaningOfName(cx, node.name, base.scope, false);
  }
  const ofType = base.kind === "type" && memberOfType(cx, base.type, node.name);
  if (ofType) return ofType;
  const value = throughPointer(cx, asValue(cx, base, node.base.span), "record");
  const { type } = value;
  const receiver = (isVariant(type) ? null : valueReceiver(value)) ?? helpedValue(cx, value);
  if (isVariant(type) && !receiver) unsupported("late-bound dispatch on a Variant");
  const isSelf = node.base.kind === "Name" && node.base.name.toLowerCase() === "self" && cx.section.method;
  if (receiver) return selectMember(cx, isSelf ? { ...receiver, how: "own" } : receiver, node.name);
  if (type.kind !== "record") {
    if (type.kind === "pointer")
      fail("type-mismatch", `${type.name} is a pointer, which has no fields; write ^.${node.name}`);
    return fail("type-mismatch", `${type.name} is not a record and has no helper here, so it has no ${node.name}`);
  }
  const field = fieldNamed(type, node.name) ?? noSuchField(type, node.name);
  return fieldOf(cx, materialize(cx, value), field);
}

/** `TRow.Create(a, b)`. */
function arrayConstructor(type: DynamicArrayType): Meaning {
  return specialForm("Create", 0, Infinity, (cx, args) =>
    convert(cx, list(args.map((arg) => ({ low: evaluate(cx, arg), high: null }))), type),
  );
}

export function indexed(cx: Context, node: syntax.Index): Value | Access {
  const indicesFrom = (first: number): Value[] => node.indices.slice(first).map((index) => evaluate(cx, index));
  const withIndices = (access: Access, first: number): Access => ({ ...access, indices: indicesFrom(first) });
  const base = referenceOf(cx, node.base);
  if (base.kind === "access" && !base.indices) return withIndices(base, 0);
  let value = asValue(
    cx,
    cx.at(node.base.span, () => read(cx, base)),
    node.base.span,
  );
  for (const [at, index] of node.indices.entries()) {
    const access = defaultAccess(cx, value);
    if (access) return withIndices(access, at);
    if (isVariant(value.type)) return variantElement(cx, value, indicesFrom(at));
    value = throughPointer(cx, value, "array");
    value =
      index.kind === "Range"
        ? sliced(cx, value, evaluate(cx, index.low), evaluate(cx, index.high))
        : elementAt(cx, value, index);
  }
  return value;
}

function elementAt(cx: Context, base: Value, node: syntax.Expr): Value {
  const index = evaluate(cx, node);
  return cx.withSwitchesAfter(node, () => element(cx, base, index));
}

/** A procedure has no result to follow, so `@Proc^` can only be `(@Proc)^`. */
function namesProcedure(cx: Context, node: syntax.Expr): boolean {
  const named = node.kind === "Name" ? findName(cx, node.name) : undefined;
  return named?.kind === "routines" && named.overloads[0].signature.result.kind === "void";
}

function addressOfRoutine(cx: Context, { overloads, receiver }: Routines): Value {
  const [{ name }] = overloads;
  if (cx.classicRoutines && receiver && hasInstance({ overloads, receiver })) {
    fail(
      "not-a-variable",
      `in this mode a method is a value without @; for its code alone, write @${receiver.of.name}.${name}`,
    );
  }
  return routineValue(overloads, cx.classicRoutines, receiver);
}

/** Whether a place is part of a value that lasts only for its statement. */
function isTemporary(place: tree.Place): boolean {
  if (place.kind === "View") return isTemporary(place.place);
  if (place.kind === "Field") return isTemporary(place.record);
  return place.kind === "Index" ? isTemporary(place.array) : place.kind === "Materialized";
}

export function addressOf(cx: Context, operand: syntax.Expr): Value {
  const classic = cx.classicRoutines;
  // Where `@f` is the value of a procedural variable, `@@f` is its address.
  const inner = classic && operand.kind === "AddressOf" ? operand.operand : operand;
  const named = inner.kind === "Name" ? findName(cx, inner.name) : undefined;
  if (named?.kind === "label") return addressOfLabel(cx, named);
  if (classic && inner.kind === "Deref" && namesProcedure(cx, inner.pointer))
    return dereference(cx, addressOf(cx, inner.pointer));
  const meaning = meaningOf(cx, inner, classic);
  if (meaning.kind === "routines") return addressOfRoutine(cx, meaning);
  if (meaning.kind === "text" && isResourceString(meaning, inner)) return addressOfResourceString(cx, meaning);
  if (meaning.kind === "variable" && meaning.bits)
    fail("not-a-variable", `cannot take this address: ${lockedByPacking}`);
  if (meaning.kind !== "variable" || isTemporary(meaning.place)) {
    return fail("not-a-variable", "only a variable or a routine has an address; store the value in a variable first");
  }
  const { type } = meaning;
  if (classic && inner === operand && type.kind === "routine") return viewAs(cx, meaning, cx.words.Pointer);
  // An open array's bounds do not travel with its address.
  const target = type.kind === "open" ? rowOf(Math.floor(2 ** 31 / (type.element.size || 1)), type.element) : type;
  const pointer = cx.switches.typedAddresses ? cx.words.pointerTo(target) : cx.words.Pointer;
  const offset = offsetFromConstant(meaning.place);
  return offset === null ? computed(tree.AddressOf(meaning.place, cx.id(pointer)), pointer) : ordinal(offset, pointer);
}

/** Nothing can jump to an address, so it only has to differ from all others: it is that of a byte of its own. */
function addressOfLabel(cx: Context, label: Label): Value {
  const { Pointer } = cx.words;
  if (label.routine !== cx.frame.symbol) fail("invalid-label", "only its own routine can take the address of a label");
  label.wantedAt ??= origin.span;
  if (!label.marker) {
    label.marker = cx.symbols.claim(label.routine, "label", cx.inRuntime);
    cx.addGlobal(label.marker, Byte, [], origin.span);
  }
  return computed(tree.AddressOf(tree.Global(label.marker, cx.id(Byte)), cx.id(Pointer)), Pointer);
}

/** `@PRecord(nil)^.field` is a constant, and so is the address of a variable that is `absolute` at a number. */
function offsetFromConstant(place: tree.Place): number | null {
  if (place.kind === "Deref")
    return place.pointer.kind === "Int" && typeof place.pointer.value === "number" ? place.pointer.value : null;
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
