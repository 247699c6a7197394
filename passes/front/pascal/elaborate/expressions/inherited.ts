/** `inherited`, with or without a name after it. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context, Enclosing } from "../context.ts";
import { findMember } from "../names/members.ts";
import { selectMember } from "../operations/members.ts";
import { receiverOf } from "../operations/variables.ts";
import type { Access, Receiver } from "../symbols/classes.ts";
import { call } from "./calls.ts";
import type { Meaning } from "./expression.ts";
import { specialForm } from "./special-forms.ts";

const takesCount = ({ parameters }: Signature, count: number): boolean =>
  count <= parameters.length && parameters.slice(count).every(({ initial }) => initial);

/** `inherited` alone passes the method's own arguments on, and does nothing if no ancestor has the method, or in mode delphi an overload for them. */
function passOn(cx: Context, { routine, parameters }: Enclosing, receiver: Receiver | null): Meaning {
  const found = receiver && findMember(cx, receiver.of, routine.name.toLowerCase());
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

export function inherited(cx: Context, { name }: syntax.Inherited): Meaning | Access {
  const { method } = cx.section;
  if (!method) return fail("not-in-method", "only a method can use inherited");
  const { of, self } = receiverOf(cx, method.self);
  if (of.flavour === "record") fail("not-in-method", "a record has no ancestor, so it cannot use inherited");
  const receiver: Receiver | null = of.parent && { of: of.parent, self, how: "inherited" };
  if (name === null) return passOn(cx, method, receiver);
  if (!receiver) return fail("unknown-identifier", `${of.name} has no ancestor`);
  if (findMember(cx, receiver.of, name)?.kind === "field") {
    fail("not-callable", `inherited takes a method or a property, and ${name} is a field; write ${name} alone`);
  }
  return selectMember(cx, receiver, name);
}
