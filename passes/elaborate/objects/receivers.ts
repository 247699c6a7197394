/** What stands before the dot, and the Self that a method gets from it. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import * as tree from "../../../languages/generated/Typed.ts";
import type { Context } from "../context.ts";
import { fail } from "../core/errors.ts";
import { exprOf, materialize } from "../core/nodes.ts";
import { computed, type Value } from "../core/values.ts";
import { type Class, classOf, type Method, type Receiver } from "./model.ts";

export const classReference = (cx: Context, of: Class): Value =>
  computed(tree.AddressOf(tree.Global(of.symbol, builtin.Void), cx.id(of.reference)), of.reference);

export const typeReceiver = (cx: Context, of: Class): Receiver => ({
  of,
  self: of.flavour === "class" ? classReference(cx, of) : null,
  how: "named",
});

/** In a method of an object, `TParent.Method` means `inherited Method`. */
export function namedTypeReceiver(cx: Context, of: Class): Receiver {
  const own = of.flavour === "object" ? cx.section.method?.receiver() : null;
  return own?.of.descendsFrom(of) ? { of, self: own.self, how: "inherited" } : typeReceiver(cx, of);
}

export function valueReceiver(self: Value): Receiver | null {
  const of = classOf(self.type);
  return of && { of, self, how: "named" };
}

/** The address of a record or object; an instance is one already. */
export function addressIn(cx: Context, self: Value): tree.Expr {
  if (self.type.kind !== "record") return exprOf(cx, self);
  const { place } = materialize(cx, self);
  return place.kind === "Deref" ? place.pointer : tree.AddressOf(place, builtin.Pointer);
}

/** Where an instance points to its table. */
export function tablePlace(cx: Context, self: Value, of: Class): tree.Place {
  return tree.Field(tree.Deref(addressIn(cx, self), builtin.Void), "table", of.tableOffset ?? 0, builtin.Pointer);
}

export function selfFor(cx: Context, name: string, method: Method, { self, of }: Receiver): tree.Expr {
  const isClass = self?.type.kind === "classref";
  if (self && method.receives === "class") {
    return isClass ? exprOf(cx, self) : tree.Load(tablePlace(cx, self, of), builtin.Pointer);
  }
  if (self && !isClass) return addressIn(cx, self);
  return fail("needs-instance", `${name} is not a class method, so it needs an instance of ${of.name}`);
}
