/** Routines as values: a code address, a closure, or for `of object` a method's code with the Self to call it on. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { exprOf, materialize, viewAs, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, ordinal, type RoutineValue, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { isAddress, type RoutineType, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { noteStaticLinkByHand, noteUse } from "../names/runtime-routines.ts";
import { mismatch } from "../rules/mismatch.ts";
import { routineFor } from "../rules/ranks.ts";
import type { Receiver } from "../symbols/classes.ts";
import { isNested, linksToParent, type Routine, takesSelf } from "../symbols/routines.ts";
import { selfFor, virtualCallee } from "./receivers.ts";

/** False for `@TShape.Area`, which is only code. */
export function isBound(routine: Routine, receiver: Receiver | undefined): boolean {
  const self = receiver?.self;
  return takesSelf(routine) && !!self && (self.type.kind !== "classref" || routine.method?.receives === "class");
}

export function methodPointer(cx: Context, routine: Routine, receiver: Receiver | undefined, to: RoutineType): Value {
  const { method, name, symbol } = routine;
  const bound = method && receiver && isBound(routine, receiver);
  const virtual = bound && virtualCallee(cx, routine, method, receiver);
  if (virtual) return computed(tree.BindVirtual(virtual, cx.id(to)), to);
  const code = tree.RoutineAddress(symbol, builtin.Pointer);
  // A literal nil has no class to look up, so even a class method gets nil.
  const isNil = receiver?.self?.kind === "ordinal" && receiver.self.value === 0;
  const self = bound && !isNil ? [tree.Cell(cx.words.size, selfFor(cx, name, method, receiver))] : [];
  return computed(tree.RecordValue([tree.Cell(0, code), ...self], cx.id(to)), to);
}

/** A method as a value of its own type, where the context gives none. */
export function ownMethodPointer(cx: Context, { overloads: [routine], receiver }: RoutineValue): Value {
  const { size } = cx.words;
  const { name, signature } = routine;
  const type: RoutineType = {
    kind: "routine",
    name,
    size: 2 * size,
    align: size,
    signature,
    nested: false,
    ofObject: true,
  };
  return methodPointer(cx, routine, receiver, type);
}

export function codeOfMethod(cx: Context, value: RoutineValue): Value {
  const [{ symbol, method, name }] = value.overloads;
  if (method?.slot !== null && isBound(value.overloads[0], value.receiver)) {
    return viewAs(cx, materialize(cx, ownMethodPointer(cx, value)), cx.words.Pointer);
  }
  if (method?.owner.flavour === "interface") fail("needs-instance", `${name} has no code until a class implements it`);
  return computed(tree.RoutineAddress(symbol, builtin.Pointer), cx.words.Pointer);
}

/** The first word of its closure. Without the second, a call cannot reach the variables around it. */
function codeOfNested(cx: Context, routine: Routine, to: Type): Value {
  noteStaticLinkByHand(cx, "code");
  const { name, signature, symbol } = routine;
  const { size } = cx.words;
  const type: RoutineType = { kind: "routine", name, size: 2 * size, align: size, signature, nested: true };
  const closure = tree.MakeClosure(symbol, linksToParent(cx.frame, routine), cx.id(type));
  return computed(exprOf(cx, viewAs(cx, materialize(cx, computed(closure, type)), to)), to);
}

function codeOf(cx: Context, routine: Routine, to: Type): Value {
  const { symbol } = routine;
  if (isNested(routine)) return codeOfNested(cx, routine, to);
  noteUse(cx, routine);
  return computed(tree.RoutineAddress(symbol, cx.id(to)), to);
}

export function toCodeAddress(cx: Context, value: RoutineValue, to: Type): Value {
  const [routine] = value.overloads;
  return takesSelf(routine) ? computed(exprOf(cx, codeOfMethod(cx, value)), to) : codeOf(cx, routine, to);
}

export function toRoutineValue(cx: Context, value: RoutineValue, to: RoutineType): Value {
  const routine = routineFor(value, to) ?? mismatch(value, to);
  if (routine.directives.has("local")) {
    fail("type-mismatch", `${routine.name} is marked local, so it cannot be a procedural value; remove that directive`);
  }
  if (to.ofObject) return methodPointer(cx, routine, value.receiver, to);
  if (!to.nested) return codeOf(cx, routine, to);
  const links = isNested(routine) ? linksToParent(cx.frame, routine) : null;
  return computed(tree.MakeClosure(routine.symbol, links, cx.id(to)), to);
}

/** From nil, an untyped pointer, or a procedural type with the same heading. */
export function toProcedural(cx: Context, value: Value, to: RoutineType): Value {
  if (value.kind === "ordinal") return isAddress(to) ? ordinal(value.value, to) : computed(zeroOf(cx, to), to);
  return value.type.kind === "routine" ? value : computed(exprOf(cx, value), to);
}
