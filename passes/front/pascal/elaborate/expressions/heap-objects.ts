/** Turbo Pascal objects: `New(p, Init)`, `Dispose(p, Done)` and Fail. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { argumentsFor } from "../conversions/calls.ts";
import { typeReceiver } from "../conversions/receivers.ts";
import { memberNamed } from "../names/members.ts";
import { calledMethod, checkedSelf, destructorFor } from "../operations/method-calls.ts";
import { dereference } from "../operations/places.ts";
import { chooseOverload } from "../overloads/choose.ts";
import { classOf, type Method, type Receiver } from "../symbols/classes.ts";
import type { Routine } from "../symbols/routines.ts";
import { valuesOf } from "./calls.ts";
import { type SpecialForm, specialForm } from "./special-forms.ts";

interface Invocation {
  readonly routine: Routine;
  readonly method: Method;
  readonly args: readonly tree.Argument[];
}

function objectIn(pointee: Type): Class {
  const of = classOf(pointee);
  return of?.flavour === "object"
    ? of
    : fail("wrong-arguments", `${pointee.name} is not an object, so it takes only the pointer; tags need {$mode iso}`);
}

/** The constructor or destructor that `node` names, with its arguments. */
function invocationOf(cx: Context, of: Class, node: syntax.Expr, role: syntax.Role): Invocation {
  const wrong = (): never => fail("wrong-arguments", `this must be a ${role} of ${of.name}`, node.span);
  const named = node.kind === "Call" ? node.callee : node;
  const member = named.kind === "Name" ? memberNamed(cx, of, named.name) : null;
  if (member?.kind !== "routines" || member.overloads[0].method?.role !== role) return wrong();
  const values = valuesOf(cx, node.kind === "Call" ? node.args : [], member.overloads);
  const routine = chooseOverload(cx, member.overloads, values);
  if (routine.method?.role !== role) return wrong();
  return { routine, method: routine.method, args: argumentsFor(cx, routine.signature, values) };
}

export function newObject(cx: Context, pointee: Type, pointer: Type, node: syntax.Expr): Value {
  const of = objectIn(pointee);
  const { routine, method, args } = invocationOf(cx, of, node, "constructor");
  const called = calledMethod(cx, routine, method, typeReceiver(cx, of));
  return computed(
    tree.NewObject(
      cx.id(pointee),
      of.symbol,
      of.tableOffset ?? 0,
      destructorFor(cx, method),
      called,
      args,
      cx.id(pointer),
    ),
    pointer,
  );
}

export function disposeObject(cx: Context, pointer: Value, node: syntax.Expr): tree.Stmt {
  const self = dereference(cx, pointer);
  const receiver: Receiver = { of: objectIn(self.type), self, how: "named" };
  const { routine, method, args } = invocationOf(cx, receiver.of, node, "destructor");
  const called = calledMethod(cx, routine, method, receiver);
  return tree.DisposeObject(checkedSelf(cx, called, routine, method, receiver), receiver.of.tableOffset, called, args);
}

/** In a constructor, Fail hides whatever else has that name. An object's constructor is a function, which gives False. */
export function failIn(cx: Context): SpecialForm | null {
  const { section, frame } = cx;
  const routine = section.method?.routine;
  if (routine?.method?.role !== "constructor" || routine.symbol !== frame.symbol) return null;
  return specialForm("Fail", 0, 0, () => {
    if (frame.result) return tree.Block([tree.Assign(tree.Int(0, builtin.Boolean), frame.result.place), tree.Exit()]);
    if (routine.method?.owner.flavour !== "class") return tree.Exit();
    cx.constructorsFail = true;
    return tree.Fail();
  });
}
