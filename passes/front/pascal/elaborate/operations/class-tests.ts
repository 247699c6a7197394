/** `is` and `as`. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { type InterfaceType, isCountedInterface, isObjectReference, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { callSystem } from "../conversions/calls.ts";
import { identityOf } from "../conversions/guids.ts";
import { ownedInterface } from "../conversions/objects.ts";
import { descendsFrom } from "../symbols/classes.ts";

const instanceBehind = (cx: Context, handle: Value, type: Type): Value =>
  computed(exprOf(cx, callSystem(cx, "InterfaceInstance", [handle])), type);

function interfaceTest(cx: Context, operator: string, subject: Value, wanted: InterfaceType): Value {
  const guid = computed(tree.AddressOf(identityOf(cx, wanted.of).place, builtin.Pointer), cx.words.Pointer);
  const { type } = subject;
  // Only a counted interface can be asked for another.
  const asks = isCountedInterface(type) && wanted.of.isCounted;
  const asked = type.kind === "interface" && !asks ? instanceBehind(cx, subject, cx.words.Pointer) : subject;
  const from = asks ? "Interface" : "Object";
  if (operator === "is") return callSystem(cx, asks ? "InterfaceIsInterface" : "ObjectOffersInterface", [asked, guid]);
  return ownedInterface(
    cx,
    callSystem(cx, wanted.of.isCounted ? `${from}AsInterface` : "ObjectAsCorba", [asked, guid]),
    wanted,
  );
}

/** A counted interface is asked for its instance, and its QueryInterface may give another, or none. */
function testedInstance(cx: Context, operator: string, handle: Value, { of }: InterfaceType): Value {
  if (!of.isCounted) return instanceBehind(cx, handle, cx.words.Pointer);
  return callSystem(cx, operator === "is" ? "QueriedInstance" : "InterfaceAsInstance", [handle]);
}

/** `reference` is an interface type, or else a value; `span` is where it is written. */
export function classTest(
  cx: Context,
  operator: "is" | "as",
  subject: Value,
  reference: InterfaceType | Value,
  span: number,
): Value {
  const { type } = subject;
  if (!isObjectReference(type)) {
    return fail("type-mismatch", `${operator} tests an instance or an interface, not ${type.name}`, subject.span);
  }
  if (reference.kind === "interface") return interfaceTest(cx, operator, subject, reference);
  if (reference.type.kind !== "classref") {
    return fail("type-mismatch", `${operator} needs a class or an interface, not ${reference.type.name}`, span);
  }
  const wanted = reference.type.target;
  if (type.kind === "instance" && !descendsFrom(wanted, type.of) && !descendsFrom(type.of, wanted)) {
    fail("type-mismatch", `a ${type.name} is never a ${wanted.name}, as neither descends from the other`);
  }
  const instance = type.kind === "interface" ? testedInstance(cx, operator, subject, type) : subject;
  if (operator === "is") return callSystem(cx, "ObjectIs", [instance, reference]);
  return computed(exprOf(cx, callSystem(cx, "ObjectAs", [instance, reference])), wanted.type);
}
