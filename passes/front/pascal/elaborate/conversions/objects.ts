/** Conversions that follow ancestry: to an ancestor, to an implemented interface, and from nil. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import { exprOf, int64, materialize, temporary, viewAs } from "../../../shared/building/nodes.ts";
import { computed, type Value, variable } from "../../../shared/constants/values.ts";
import { failAgain } from "../../../shared/errors.ts";
import { type InterfaceType, isHandle, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { ancestryCost, cost } from "../rules/ranks.ts";
import { classOf, implementationIn, type Property, type Receiver } from "../symbols/classes.ts";
import { bindingOf, selfFor } from "./receivers.ts";
import { toSameAddress } from "./scalars.ts";

/** The result of a System routine that gives a bare handle, already counted, as an interface. */
export function ownedInterface(cx: Context, handle: Value, to: Type): Value {
  const call = exprOf(cx, handle);
  return computed({ ...call, type: cx.id(to) }, to);
}

/** It counts no reference, so an object is not freed by being looked at through an interface. */
function interfaceAt(cx: Context, instance: Value, offset: Quantity, to: InterfaceType): Value {
  const bare = to.of.isCounted ? cx.words.Pointer : to;
  const handle = temporary(cx, "handle", bare);
  const [current, id] = [exprOf(cx, handle), cx.id(bare)];
  const steps = [
    tree.Assign(exprOf(cx, instance), handle.place),
    tree.If(
      tree.Compare("ne", current, tree.Int(0, id), builtin.Boolean),
      tree.Assign(tree.Advance(current, int64(offset), 1, id), handle.place),
      null,
    ),
  ];
  const found = computed(tree.Sequence(tree.Block(steps), current, id), bare);
  return bare === to ? found : viewAs(cx, materialize(cx, found), to);
}

/** The part of an object that an ancestor declares. */
export function toAncestorPart(cx: Context, value: Value, to: Type): Value {
  return ancestryCost(value.type, to) < cost.never ? viewAs(cx, materialize(cx, value), to) : value;
}

/** The value of a property that implements an interface. It has a `read` part, and no indices. */
function delegateOf(cx: Context, { name, type, reader }: Property, receiver: Receiver): Value {
  if (reader?.kind === "storage") {
    const fields = [reader.root, ...reader.path].map((step) => ("field" in step ? step.field : failAgain()));
    const place = fields.reduce<tree.Place>(
      (record, field) => tree.Field(record, field.name, field.offset, cx.id(field.type)),
      tree.Deref(exprOf(cx, receiver.self ?? failAgain()), cx.id(receiver.of.record)),
    );
    return variable(place, type, null);
  }
  const { routine } = reader ?? failAgain();
  const method = routine.method ?? failAgain();
  cx.frame.callees.add(routine.symbol);
  const self = method.receives === "nothing" ? null : selfFor(cx, routine.name, method, receiver);
  return computed(tree.ReadProperty(name, self, bindingOf(routine, method, receiver), [], null, cx.id(type)), type);
}

export function toImplementedInterface(cx: Context, instance: Value, to: InterfaceType): Value {
  if (instance.kind === "ordinal") return toReference(cx, instance, to);
  const of = classOf(instance.type);
  const implementation = of && implementationIn(of, to.of);
  if (!implementation || "offset" in implementation) return interfaceAt(cx, instance, implementation?.offset ?? 0, to);
  const delegate = delegateOf(cx, implementation.property, { of, self: instance, how: "named" });
  if (delegate.type.kind === "instance") return toImplementedInterface(cx, delegate, to);
  return viewAs(cx, materialize(cx, delegate), to);
}

/** The same address, as an instance, an interface or a class reference. */
export function toReference(cx: Context, value: Value, to: Type): Value {
  if (!isHandle(to)) return toSameAddress(cx, value, to);
  if (value.kind === "ordinal") return computed(tree.EmptyHandle(cx.id(to)), to);
  return value.type.kind === to.kind ? computed(exprOf(cx, value), to) : viewAs(cx, materialize(cx, value), to);
}
