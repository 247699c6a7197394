/** Calls of methods. A constructor or destructor is a plain method, and what goes on around it depends on the caller. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { someNode } from "../../../../../languages/generated/AnyTree.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { isSameCode } from "../../../../tree/kit/inspect.ts";
import { exprOf, materialize, temporary, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, type Value, type Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { checkedReceiver, classReference, selfFor, tablePlace } from "../conversions/receivers.ts";
import { argumentsFor, performSystem } from "../expressions/calls.ts";
import { findMember } from "../names/members.ts";
import { type Method, type Receiver, rootOf } from "../symbols/classes.ts";
import type { Routine } from "../symbols/routines.ts";
import { receiverOf } from "./variables.ts";

/** The method as the receiver's table has it, or null if no table is consulted. */
export function virtualCallee(cx: Context, routine: Routine, method: Method, receiver: Receiver): tree.Callee | null {
  const { name, directives } = routine;
  const { slot, owner, receives } = method;
  if (receiver.how === "inherited" && directives.has("abstract")) {
    fail("abstract-call", `${owner.name}.${name} is abstract, so there is nothing to call; remove this call`);
  }
  if (slot === null || receiver.how === "inherited") return null;
  const dispatch = owner.flavour === "interface" ? "interface" : receives === "class" ? "class" : "instance";
  return tree.Virtual(selfFor(cx, name, method, receiver), dispatch, owner.tableOffset ?? 0, slot, name);
}

function invoke(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  args: readonly tree.Argument[],
): tree.Expr {
  const result = cx.id(routine.signature.result);
  const virtual = virtualCallee(cx, routine, method, receiver);
  if (virtual?.kind === "Virtual" && virtual.dispatch === "instance")
    return tree.Call(
      { ...virtual, receiver: checkedReceiver(cx, virtual.receiver, virtual.tableOffset) },
      args,
      result,
    );
  if (virtual) return tree.Call(virtual, args, result);
  cx.frame.callees.add(routine.symbol);
  const callee = tree.Direct(routine.symbol);
  if (method.receives === "nothing") return tree.Call(callee, args, result);
  cx.calledMethods.add(routine.symbol);
  // Self is found before any `out` argument is emptied.
  const steps: tree.Stmt[] = [];
  const empties = args.some(({ kind }) => kind === "ByOut" || kind === "OutElements");
  const found = empties && receiver.self ? { ...receiver, self: held(cx, receiver.self, steps) } : receiver;
  return after(steps, tree.Call(callee, [tree.ByValue(selfFor(cx, routine.name, method, found)), ...args], result));
}

/** Arguments are evaluated before there is an instance. An interface stays, since a local would keep it alive. */
function evaluatedFirst(
  cx: Context,
  routine: Routine,
  args: readonly tree.Argument[],
  steps: tree.Stmt[],
): tree.Argument[] {
  const kept = [...args];
  // From the last to the first, as in any call.
  for (const [at, argument] of [...args.entries()].reverse()) {
    const { name, type } = routine.signature.parameters[at];
    if (argument.kind !== "ByValue" || type.kind === "interface") continue;
    const mayRaise = someNode(argument.value, ({ kind }) => kind === "Call" || kind === "Divide");
    if (!mayRaise && routine.method?.owner.flavour === "class") continue;
    const held = temporary(cx, name, type);
    steps.push(tree.Assign(argument.value, held.place));
    kept[at] = tree.ByValue(exprOf(cx, held));
  }
  return kept;
}

const after = (steps: readonly tree.Stmt[], value: tree.Expr): tree.Expr =>
  steps.length > 0 ? tree.Sequence(tree.Block(steps), value, value.type) : value;

function newInstance(cx: Context, of: Class, reference: Value): tree.Expr {
  const root = rootOf(of);
  const entity = findMember(cx, root, "newinstance");
  const routine = entity?.kind === "routines" ? entity.overloads[0] : null;
  if (!routine?.method) throw new Error("the runtime does not declare TObject.NewInstance");
  return invoke(cx, routine, routine.method, { of, self: reference, how: "named" }, []);
}

/** Whether a constructor is calling another on the same instance, or a destructor another, from its own body. */
function isChained(cx: Context, { how, self }: Receiver, { role }: Method): boolean {
  if (how === "inherited") return true;
  const caller = cx.section.method;
  if (caller?.routine.method?.role !== role || caller.routine.symbol !== cx.frame.symbol) return false;
  const own = receiverOf(cx, caller.self).self;
  return how === "own" || (self?.kind === "variable" && own?.kind === "variable" && isSameCode(self.place, own.place));
}

/** The receiver as something that can be mentioned again. */
function held(cx: Context, self: Value, steps: tree.Stmt[]): Value {
  if (self.kind === "variable" && !someNode(self.place, ({ kind }) => kind === "Call")) return self;
  if (self.type.kind === "record") {
    const address = temporary(cx, "object", cx.words.Pointer);
    const whole = materialize(cx, self);
    steps.push(tree.Assign(tree.AddressOf(whole.place, builtin.Pointer), address.place));
    return { ...whole, reading: null, place: tree.Deref(exprOf(cx, address), whole.place.type) };
  }
  const copy = temporary(cx, "instance", self.type);
  steps.push(tree.Assign(exprOf(cx, self), copy.place));
  return copy;
}

/** An object starts as zeros and the address of its table. */
function cleared(cx: Context, object: Variable, of: Class): tree.Stmt[] {
  return [
    tree.Assign(zeroOf(cx, object.type), object.place),
    tree.Assign(exprOf(cx, classReference(cx, of)), tablePlace(cx, object, of)),
  ];
}

function construct(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  args: readonly tree.Argument[],
): Value {
  const { of, self, how } = receiver;
  const steps: tree.Stmt[] = [];
  const on = (instance: Value | null, given: readonly tree.Argument[]): tree.Expr =>
    invoke(cx, routine, method, { ...receiver, self: instance }, given);
  if (of.flavour === "object") {
    if (how !== "named" || !self) return computed(on(self, args), routine.signature.result);
    const object = materialize(cx, held(cx, self, steps));
    const call = on(object, evaluatedFirst(cx, routine, args, steps));
    return computed(after([...steps, ...cleared(cx, object, of)], call), routine.signature.result);
  }
  if (self?.type.kind === "classref") {
    const { type } = self.type.target;
    const local = cx.addLocal("instance", type);
    const instance = computed(tree.Load(tree.Local(local, cx.id(type)), cx.id(type)), type);
    const constructing = tree.Evaluate(on(instance, evaluatedFirst(cx, routine, args, steps)));
    return computed(after(steps, tree.Construct(newInstance(cx, of, self), local, constructing, cx.id(type))), type);
  }
  const instance = self ? held(cx, self, steps) : temporary(cx, "record", of.type);
  steps.push(tree.Evaluate(on(instance, args)));
  if (of.flavour === "class" && !isChained(cx, receiver, method)) {
    steps.push(performSystem(cx, "ObjectConstructed", [instance]));
  }
  return computed(after(steps, exprOf(cx, instance)), instance.type);
}

export function callMethod(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  values: readonly Value[],
): Value | tree.Stmt {
  const args = argumentsFor(cx, routine.signature, values);
  if (method.role === "constructor") return construct(cx, routine, method, receiver, args);
  const { self } = receiver;
  if (method.role !== "destructor" || self?.type.kind !== "instance" || isChained(cx, receiver, method)) {
    return computed(invoke(cx, routine, method, receiver, args), routine.signature.result);
  }
  const [local, id] = [cx.addLocal("instance", self.type), cx.id(self.type)];
  const instance = computed(tree.Load(tree.Local(local, id), id), self.type);
  return tree.Destruct(
    method.slot === null ? exprOf(cx, self) : checkedReceiver(cx, exprOf(cx, self), 0),
    local,
    tree.Evaluate(invoke(cx, routine, method, { ...receiver, self: instance }, args)),
  );
}
