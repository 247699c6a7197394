/** From a declared variable to its place, as the routine that is being built reaches it. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import type { LocalId, TypeId } from "../../../../../languages/kit/ids.ts";
import { exprOf, materialize, resize, viewAs } from "../../../shared/building/nodes.ts";
import { ordinal, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Int64, Void } from "../../../shared/types/standard.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { typeReceiver, valueReceiver } from "../conversions/receivers.ts";
import { descendsFrom, type FieldMember, type Receiver, type StorageAccessor } from "../symbols/classes.ts";
import { type Declared, declared, type Selector, type Storage } from "../symbols/entities.ts";
import { subjectOf } from "../symbols/helpers.ts";
import type { Opened } from "../symbols/names.ts";
import { element, fieldOf } from "./places.ts";

export function variableOf(cx: Context, { type, storage, locked }: Declared): Variable {
  if (storage.kind === "part") return { ...follow(cx, variableOf(cx, storage.root), storage.path), locked };
  const reason = cx.counters.has(storage) ? "a for loop is counting with it" : locked;
  return variable(placeOf(cx, storage, cx.id(type)), type, reason);
}

function placeOf(cx: Context, storage: Exclude<Storage, { kind: "part" }>, type: TypeId): tree.Place {
  const { frame, words } = cx;
  if ("symbol" in storage) cx.usedGlobals.add(storage.symbol);
  switch (storage.kind) {
    case "fixed":
      return tree.Deref(resize(cx, ordinal(storage.address, Int64), words.Pointer), type);
    case "global":
      return tree.Global(storage.symbol, type);
    case "thread":
      return tree.ThreadGlobal(storage.symbol, type);
    case "alias":
      return tree.Alias(storage.local, storage.type);
    case "local":
      if (frame.depth > storage.depth) return tree.Outer(frame.depth - storage.depth, storage.local, type);
      return (storage.byReference ? tree.Referent : tree.Local)(storage.local, type);
  }
}

const follow = (cx: Context, root: Variable, path: readonly Selector[]): Variable =>
  path.reduce((whole, selector) => partOf(cx, whole, selector), root);

function partOf(cx: Context, whole: Variable, selector: Selector): Variable {
  switch (selector.kind) {
    case "field":
      return fieldIn(cx, valueReceiver(whole), selector);
    case "record-field":
      return fieldOf(cx, whole, selector.field);
    case "element":
      return materialize(cx, element(cx, whole, selector.index));
    case "dereference":
      return variable(tree.Deref(exprOf(cx, whole), cx.id(selector.type)), selector.type, null);
    case "open-string":
      return variable(tree.OpenString(whole.place, cx.id(selector.type)), selector.type, whole.locked);
    case "view":
      return viewAs(cx, whole, selector.type);
  }
}

/** The variable that a property reads or writes directly. */
export function accessedVariable(cx: Context, { root, path }: StorageAccessor, receiver: Receiver | null): Variable {
  return follow(cx, root.kind === "field" ? fieldIn(cx, receiver, root) : variableOf(cx, root), path);
}

/** What the bare names of a class's members are selected from. */
export function receiverOf(cx: Context, { of, self, how }: Opened): Receiver {
  if (!self) return typeReceiver(cx, of);
  return { of: subjectOf(of), self: variableOf(cx, self), how, helper: of.extension && of };
}

export function fieldIn(cx: Context, receiver: Receiver | null, { owner, field }: FieldMember): Variable {
  const self = receiver?.self;
  if (!self || self.type.kind === "classref") {
    return fail("needs-instance", `${field.name} is a field of each ${owner.name}, so it needs an instance`);
  }
  if (self.type.kind === "record") return fieldOf(cx, materialize(cx, self), field);
  const layout = owner.record.complete ? owner.record : Void;
  return fieldOf(cx, variable(tree.Deref(exprOf(cx, self), cx.id(layout)), layout, null), field);
}

/** In a method of an object, `TParent.Method` means `inherited Method`. */
export function namedTypeReceiver(cx: Context, of: Class): Receiver {
  const own = of.flavour === "object" ? cx.section.method && receiverOf(cx, cx.section.method.self) : null;
  return own && descendsFrom(own.of, of) ? { of, self: own.self, how: "inherited" } : typeReceiver(cx, of);
}

/** A local of the routine that is being built. Nested routines reach it as `Outer`. */
export function localAt(
  cx: Context,
  local: LocalId,
  type: Type,
  byReference: boolean,
  locked: string | null,
): Declared {
  return declared(type, { kind: "local", depth: cx.frame.depth, local, byReference }, locked);
}
