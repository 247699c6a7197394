/** `inherited`, with or without a name after it. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context, Enclosing } from "../context.ts";
import { memberOf, selectMember } from "../operations/members.ts";
import { receiverOf } from "../operations/variables.ts";
import type { Access, Receiver } from "../symbols/classes.ts";
import { call } from "./calls.ts";
import type { Meaning } from "./expression.ts";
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

export function inherited(cx: Context, { name }: syntax.Inherited): Meaning | Access {
  const method = methodAround(cx);
  const receiver = inheritedReceiver(cx);
  if (name === null) return passOn(cx, method, receiver);
  if (!receiver) return fail("unknown-identifier", `${method.self.of.name} has no ancestor`);
  if (memberOf(cx, receiver, name)?.kind === "field") {
    fail("not-callable", `inherited takes a method or a property, and ${name} is a field; write ${name} alone`);
  }
  return selectMember(cx, receiver, name);
}
