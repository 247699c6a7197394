/** What stands before the dot, and the Self that a method gets from it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize } from "../../../shared/building/nodes.ts";
import { computed, integer, ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { helperFor } from "../names/helpers.ts";
import { classOf, type Method, type Receiver } from "../symbols/classes.ts";
import { helpsByAddress, hostOf, subjectOf } from "../symbols/helpers.ts";
import type { Routine } from "../symbols/routines.ts";
import { callSystem } from "./calls.ts";

/** Nil for an object that has no table. */
export const classReference = (cx: Context, of: Class): Value =>
  of.flavour === "object" && of.record.complete && of.tableOffset === null
    ? ordinal(0, of.reference)
    : computed(tree.AddressOf(tree.Global(of.symbol, builtin.Void), cx.id(of.reference)), of.reference);

export function typeReceiver(cx: Context, named: Class): Receiver {
  const of = subjectOf(named);
  const self = of.flavour === "class" ? classReference(cx, of) : null;
  return { of, self, how: "named", helper: named.extension && named };
}

export function valueReceiver(self: Value): Receiver | null {
  const of = classOf(self.type);
  return of && { of, self, how: "named" };
}

/** The same for what can be indexed, enumerated or opened by `with`: a helper makes that true of any record. */
export function compoundReceiver(cx: Context, self: Value): Receiver | null {
  const isHelped = self.type.kind === "record" && helperFor(cx, self.type);
  return isHelped ? { of: hostOf(self.type), self, how: "named" } : valueReceiver(self);
}

/** The address of a record or object; an instance is one already. */
export const addressIn = (cx: Context, self: Value): tree.Expr =>
  self.type.kind === "record" ? addressOfSubject(cx, self) : exprOf(cx, self);

function addressOfSubject(cx: Context, self: Value): tree.Expr {
  const { place } = materialize(cx, self);
  if (place.kind === "Deref") return place.pointer;
  // A method may write to Self, so it gets a copy of a constant.
  return tree.AddressOf(
    place.kind === "Constant" ? tree.Materialized(exprOf(cx, self), place.type) : place,
    builtin.Pointer,
  );
}

/** Where an instance points to its table. */
export function tablePlace(cx: Context, self: Value, of: Class): tree.Place {
  return tree.Field(tree.Deref(addressIn(cx, self), builtin.Void), "table", of.tableOffset ?? 0, builtin.Pointer);
}

/** Under {$R+}, a call that needs an instance's table checks that there is one, and that a constructor has run on it. */
export function checkedReceiver(cx: Context, self: tree.Expr, tableOffset: number): tree.Expr {
  if (!cx.switches.rangeChecks) return self;
  return exprOf(cx, callSystem(cx, "ObjectChecked", [computed(self, cx.words.Pointer), integer(tableOffset)]));
}

export function selfFor(cx: Context, name: string, method: Method, { self, of }: Receiver): tree.Expr {
  const isClass = self?.type.kind === "classref";
  if (method.receives === "class") {
    if (!self || of.tableOffset === null) return exprOf(cx, classReference(cx, of));
    if (isClass) return exprOf(cx, self);
    const instance = checkedReceiver(cx, addressIn(cx, self), of.tableOffset ?? 0);
    return tree.Load(tablePlace(cx, computed(instance, cx.words.Pointer), of), builtin.Pointer);
  }
  if (self && !isClass) return (helpsByAddress(method) ? addressOfSubject : addressIn)(cx, self);
  return fail("needs-instance", `${name} is not a class method, so it needs an instance of ${of.name}`);
}

/** The method as the receiver's table has it, or null if no table is consulted. */
export function virtualCallee(cx: Context, routine: Routine, method: Method, receiver: Receiver): tree.Callee | null {
  const bound = bindingOf(routine, method, receiver);
  return bound.kind === "TableMethod" ? throughTable(selfFor(cx, routine.name, method, receiver), bound) : null;
}

/** Whether a call finds the method by its name or in the receiver's table. */
export function bindingOf(
  { name, symbol, directives }: Routine,
  { slot, owner, receives }: Method,
  { how, helper }: Receiver,
): tree.Method {
  // A helper overrides nothing, so what it inherits is still called through the table.
  const isFixed = how === "inherited" && !helper;
  if (isFixed && directives.has("abstract")) {
    fail("abstract-call", `${owner.name}.${name} is abstract, so there is nothing to call; remove this call`);
  }
  if (slot === null || isFixed) return tree.NamedMethod(symbol);
  const dispatch = owner.flavour === "interface" ? "interface" : receives === "class" ? "class" : "instance";
  return tree.TableMethod(dispatch, owner.tableOffset ?? 0, slot, name);
}

export const throughTable = (self: tree.Expr, { dispatch, tableOffset, slot, name }: tree.TableMethod): tree.Callee =>
  tree.Virtual(self, dispatch, tableOffset, slot, name);
