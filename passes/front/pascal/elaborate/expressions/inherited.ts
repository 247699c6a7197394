/** `inherited`, with or without a name after it. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { variable } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context, Enclosing } from "../context.ts";
import { methodsOf } from "../names/members.ts";
import { memberOf, selectMember } from "../operations/members.ts";
import { callMethod } from "../operations/method-calls.ts";
import { receiverOf } from "../operations/variables.ts";
import type { Access, Receiver } from "../symbols/classes.ts";
import { lineageOf, rootOf } from "../symbols/classes.ts";
import { call } from "./calls.ts";
import { evaluate, type Meaning } from "./expression.ts";
import { specialForm } from "./special-forms.ts";

const takesCount = ({ parameters }: Signature, count: number): boolean =>
  count <= parameters.length && parameters.slice(count).every(({ initial }) => initial);

/** `inherited` alone passes the method's own arguments on, and does nothing if no ancestor has the method, or in mode delphi an overload for them. */
function passOn(cx: Context, { routine, parameters }: Enclosing, receiver: Receiver | null): Meaning {
  const found = receiver && memberOf(cx, receiver, routine.name);
  const named = found?.kind === "routines" ? found.overloads : [];
  const alike = named.filter(({ signature }) => sameSignature(signature, routine.signature));
  const fitting = named.filter(({ signature }) => takesCount(signature, parameters.length));
  const overloads = alike.length > 0 ? alike : cx.switches.mode === "delphi" && named.length > 1 ? fitting : named;
  return specialForm("inherited", 0, 0, () => {
    const isAbstract = overloads.length === 1 && overloads[0].directives.has("abstract");
    if (!receiver || overloads.length === 0 || (isAbstract && cx.switches.mode === "delphi")) return tree.Block([]);
    const args = parameters.map(({ name }) => syntax.Name(name));
    return call(cx, { kind: "routines", overloads, receiver }, args, origin.span);
  });
}

const methodAround = (cx: Context): Enclosing =>
  cx.section.method ?? fail("not-in-method", "only a method can use inherited");

/** Self as its ancestor, if it has one. */
export function inheritedReceiver(cx: Context): Receiver | null {
  const { of, self, helper } = receiverOf(cx, methodAround(cx).self);
  if (of.flavour === "record" && !helper) fail("not-in-method", "a record has no ancestor, so it cannot use inherited");
  if (helper?.extension?.word === "record" && cx.switches.mode === "delphi")
    fail("not-in-method", "in mode delphi, a record helper cannot use inherited");
  const ancestor = helper ? of : of.parent;
  return ancestor && { of: ancestor, self, how: "inherited", helper };
}

/** In a message method, it calls the nearest ancestor's method for the message, whatever its name, or else DefaultHandler. */
function passOnMessage(
  cx: Context,
  { parameters, self }: Enclosing,
  receiver: Receiver,
  key: number | string,
): Meaning {
  const found = lineageOf(receiver.of)
    .flatMap(({ messages = [] }) => messages)
    .find((message) => message.key === key);
  const routine = found?.routine ?? methodsOf(rootOf(self.of), "DefaultHandler")[0];
  const { method, signature } = routine;
  return specialForm("inherited", 0, 0, () => {
    const sent = evaluate(cx, syntax.Name(parameters[0].name));
    if (!method || sent.kind !== "variable") return failAgain();
    // Each method has its own idea of the message's type.
    const { type } = signature.parameters[0];
    const message = variable(tree.Deref(tree.AddressOf(sent.place, builtin.Pointer), cx.id(type)), type, null);
    return callMethod(cx, routine, method, found ? receiver : { ...receiver, how: "named" }, [message]);
  });
}

export function inherited(cx: Context, { name }: syntax.Inherited): Meaning | Access {
  const method = methodAround(cx);
  const receiver = inheritedReceiver(cx);
  const message = method.self.of.messages?.find(({ routine }) => routine === method.routine);
  if (name === null && message && receiver) return passOnMessage(cx, method, receiver, message.key);
  if (name === null) return passOn(cx, method, receiver);
  if (!receiver) return fail("unknown-identifier", `${method.self.of.name} has no ancestor`);
  if (memberOf(cx, receiver, name)?.kind === "field") {
    fail("not-callable", `inherited takes a method or a property, and ${name} is a field; write ${name} alone`);
  }
  return selectMember(cx, receiver, name);
}
