/** Calls of methods. What a call of a constructor or destructor means depends on the receiver and on the caller. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { isSameCode } from "../../../../tree/kit/inspect.ts";
import { exprOf, temporary } from "../../../shared/building/nodes.ts";
import { computed, type Value } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";
import { argumentsFor } from "../conversions/calls.ts";
import { bindingOf, checkedReceiver, selfFor, throughTable } from "../conversions/receivers.ts";
import { findMember, methodsOf } from "../names/members.ts";
import { type Method, type Receiver, rootOf } from "../symbols/classes.ts";
import { helpsByAddress } from "../symbols/helpers.ts";
import { asInherited } from "../symbols/reflection.ts";
import type { Routine } from "../symbols/routines.ts";
import { callHelper } from "./helper-calls.ts";
import { receiverOf } from "./variables.ts";

/** The same for a method that the current routine calls. */
export function calledMethod(cx: Context, routine: Routine, method: Method, receiver: Receiver): tree.Method {
  const called = bindingOf(routine, method, receiver);
  if (called.kind === "NamedMethod") cx.frame.callees.add(routine.symbol);
  return called;
}

/** The Self to call a method with. */
export function checkedSelf(
  cx: Context,
  called: tree.Method,
  routine: Routine,
  method: Method,
  receiver: Receiver,
): tree.Expr {
  const self = selfFor(cx, routine.name, method, receiver);
  const needsTable = called.kind === "TableMethod" && called.dispatch === "instance";
  return needsTable ? checkedReceiver(cx, self, called.tableOffset) : self;
}

function invoke(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  args: readonly tree.Argument[],
): tree.Expr {
  const result = cx.id(routine.signature.result);
  const called = calledMethod(cx, routine, method, receiver);
  if (called.kind === "TableMethod")
    return tree.Call(throughTable(checkedSelf(cx, called, routine, method, receiver), called), args, result);
  const callee = tree.Direct(routine.symbol);
  if (method.receives === "nothing") return tree.Call(callee, args, result);
  cx.calledMethods.add(routine.symbol);
  const self = selfFor(cx, routine.name, method, receiver);
  if (!args.some(({ kind }) => kind === "ByOut" || kind === "OutElements"))
    return tree.Call(callee, [tree.ByValue(self), ...args], result);
  // A call empties its `out` arguments first of all, but Self must be found before that.
  const found = temporary(cx, "receiver", cx.words.Pointer);
  const call = tree.Call(callee, [tree.ByValue(exprOf(cx, found)), ...args], result);
  return tree.Sequence(tree.Assign(self, found.place), call, result);
}

/** What destroys an object when its constructor raises: the destructor that the constructor's own type has. */
export function destructorFor(cx: Context, { owner }: Method): tree.Method | null {
  const routine = methodsOf(owner).find(
    ({ method, signature }) =>
      method?.role === "destructor" && method.receives === "instance" && signature.parameters.length === 0,
  );
  return routine?.method ? calledMethod(cx, routine, routine.method, { of: owner, self: null, how: "named" }) : null;
}

function allocatorOf(cx: Context, receiver: Receiver): tree.Method {
  const entity = findMember(cx, rootOf(receiver.of), "newinstance");
  const routine = entity?.kind === "routines" ? entity.overloads[0] : null;
  if (!routine?.method) throw new Error("the runtime does not declare TObject.NewInstance");
  return calledMethod(cx, routine, routine.method, { ...receiver, how: "named" });
}

/** Whether a constructor is calling another on the same instance, or a destructor another, from its own body. */
function isChained(cx: Context, { how, self }: Receiver, { role }: Method): boolean {
  if (how === "inherited") return true;
  const caller = cx.section.method;
  if (caller?.routine.method?.role !== role || caller.routine.symbol !== cx.frame.symbol) return false;
  const own = receiverOf(cx, caller.self).self;
  return how === "own" || (self?.kind === "variable" && own?.kind === "variable" && isSameCode(self.place, own.place));
}

function construct(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  args: readonly tree.Argument[],
): Value {
  const { of, self, how } = receiver;
  const { result } = routine.signature;
  if (of.flavour === "object" && (how !== "named" || !self))
    return computed(invoke(cx, routine, method, receiver, args), result);
  const called = calledMethod(cx, routine, method, receiver);
  if (!self) return computed(tree.NewRecord(called, args, cx.id(of.type)), of.type);
  if (self.type.kind === "classref") {
    const { type } = self.type.target;
    return computed(tree.NewInstance(exprOf(cx, self), allocatorOf(cx, receiver), called, args, cx.id(type)), type);
  }
  const [address, id] = [checkedSelf(cx, called, routine, method, receiver), cx.id(self.type)];
  if (of.flavour === "object") {
    const destructor = destructorFor(cx, method);
    return computed(
      tree.InitObject(address, id, of.symbol, of.tableOffset ?? 0, destructor, called, args, cx.id(result)),
      result,
    );
  }
  if (of.flavour === "class")
    return computed(tree.Reconstruct(address, called, args, !isChained(cx, receiver, method), id), self.type);
  const record = tree.Deref(tree.Reconstruct(address, called, args, false, address.type), id);
  return computed(tree.Load(record, id), self.type);
}

export function callMethod(
  cx: Context,
  routine: Routine,
  method: Method,
  receiver: Receiver,
  values: readonly Value[],
): Value | tree.Stmt {
  const args = argumentsFor(cx, routine.signature, values);
  const { self } = receiver;
  const makesRecord = method.role === "constructor" && receiver.of.type.kind === "record";
  if (helpsByAddress(method) && !makesRecord) return callHelper(cx, routine, method, receiver, args);
  if (method.role === "constructor") {
    const made = construct(cx, routine, method, receiver, args);
    // On a method's own instance, a constructor is a procedure.
    return receiver.how === "own" && self?.type.kind === "instance" ? tree.Evaluate(exprOf(cx, made)) : made;
  }
  if (method.role !== "destructor" || self?.type.kind !== "instance" || isChained(cx, receiver, method)) {
    const called = receiver.how === "inherited" ? asInherited(routine) : routine;
    return computed(invoke(cx, called, method, receiver, args), routine.signature.result);
  }
  const called = calledMethod(cx, routine, method, receiver);
  return tree.DestroyInstance(checkedSelf(cx, called, routine, method, receiver), called, args);
}
