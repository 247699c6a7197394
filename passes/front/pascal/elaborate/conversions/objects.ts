/** Conversions that follow ancestry: to an ancestor, to an implemented interface, and from nil. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import { exprOf, int64, materialize, resize, temporary, viewAs } from "../../../shared/building/nodes.ts";
import { computed, ordinal, type Value } from "../../../shared/constants/values.ts";
import type { Class, InterfaceType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { cost } from "../rules/conversions.ts";
import { classOf, type Implementation } from "../symbols/classes.ts";
import { guidValue, isGuid, parseGuid } from "./guids.ts";

/** The nearer the ancestor, the better it fits. */
export function ancestryCost(from: Type, to: Type): number {
  const ancestor = from.kind === to.kind ? classOf(to) : null;
  let steps = 0;
  for (let each = ancestor && classOf(from); each; each = each.parent, steps++) {
    if (each === ancestor) return steps === 0 ? cost.equal : cost.easy + steps / 64;
  }
  return cost.never;
}

const implementationIn = (of: Class, wanted: Class): Implementation | undefined =>
  of.implementations.find((implementation) => implementation.of === wanted);

export function objectCost(cx: Context, value: Value, to: Type): number {
  const from = value.type;
  if (to.kind === "record") return value.kind === "text" && isGuid(cx, to) ? cost.fair : ancestryCost(from, to);
  if (from.kind === "nil") return cost.easy + 1 / 1024;
  if (from.kind === "pointer") {
    return from.target.kind === "void" && cx.switches.mode === "delphi" ? cost.fair : cost.never;
  }
  if (from.kind !== "instance" || to.kind !== "interface") return ancestryCost(from, to);
  return implementationIn(from.of, to.of) ? 2 * cost.easy : cost.never;
}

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

export function toObject(cx: Context, value: Value, to: Type): Value {
  const from = value.type;
  if (value.kind === "text") return guidValue(cx, parseGuid(value.text));
  if (to.kind === "record") return ancestryCost(from, to) < cost.never ? viewAs(cx, materialize(cx, value), to) : value;
  const isCounted = to.kind === "interface" && to.of.isCounted;
  if (value.kind === "ordinal") return isCounted ? computed(tree.EmptyHandle(cx.id(to)), to) : ordinal(value.value, to);
  if (from.kind === "instance" && to.kind === "interface") {
    return interfaceAt(cx, value, implementationIn(from.of, to.of)?.offset ?? 0, to);
  }
  if (!isCounted) return computed(resize(cx, value, to), to);
  return from.kind === "interface" ? computed(exprOf(cx, value), to) : viewAs(cx, materialize(cx, value), to);
}
