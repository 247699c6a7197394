/** Inside a method: finding the class that its body belongs to, Self, and `inherited`. */
import * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import type { Routine } from "../../../shared/building/frame.ts";
import { exprOf } from "../../../shared/building/nodes.ts";
import { variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { Parameter } from "../../../shared/types/types.ts";
import type { Context, Enclosing } from "../context.ts";
import { typeReceiver } from "../conversions/receivers.ts";
import { typeOf } from "../declarations/types.ts";
import { localAt } from "../declarations/variables.ts";
import { intrinsic } from "../intrinsics/intrinsic.ts";
import { findMember, selectMember } from "../names/members.ts";
import { type Access, type Class, classOf, type Method, type Receiver } from "../symbols/classes.ts";
import type { Declared, Names } from "../symbols/entities.ts";
import { call } from "./calls.ts";
import type { Meaning } from "./expression.ts";

export function ownerOf(cx: Context, { owners, span }: syntax.Routine): Class {
  const owner = owners.reduce<Class | null>((outer, name) => {
    const nested = outer?.members.entities.get(name.toLowerCase());
    const type = nested?.kind === "type" ? nested.type : typeOf(cx, syntax.NamedType(null, name, span));
    return type.kind === "classref" ? null : classOf(type);
  }, null);
  if (owner?.module === cx.section.module && !cx.section.isLocal) return owner;
  return fail(
    "not-a-type",
    `${owners.join(".")} is not a class, object or advanced record that is declared here`,
    span,
  );
}

/** Self is the first parameter. That of a record or object is a pointer to it. */
export function declareSelf(cx: Context, { owner, receives }: Method, names: Names): tree.Parameter[] {
  if (receives === "nothing") return [];
  const type = receives === "class" ? owner.reference : owner.type;
  const stored = type.kind === "record" ? cx.words.Pointer : type;
  const local = cx.addLocal("Self", stored);
  const self = localAt(cx, local, stored, false, null);
  const pointee: Declared = {
    ...self,
    find: () => variable(tree.Deref(exprOf(cx, self.find(cx)), cx.id(type)), type, null),
  };
  names.set("Self", stored === type ? self : pointee);
  return [tree.ValueParameter(local, false)];
}

export function enclosing(
  cx: Context,
  routine: Routine,
  method: Method,
  parameters: readonly Parameter[],
  names: Names,
): Enclosing {
  const receiver = (): Receiver => {
    const self = names.entities.get("self");
    return self?.kind === "declared"
      ? { of: method.owner, self: self.find(cx), how: "own" }
      : typeReceiver(cx, method.owner);
  };
  return { routine, parameters, receiver };
}

/** `inherited` alone passes the method's own arguments on, and does nothing if no ancestor has the method. */
function passOn(cx: Context, { routine, parameters }: Enclosing, receiver: Receiver | null): Meaning {
  const found = receiver && findMember(cx, receiver.of, routine.name.toLowerCase());
  const named = found?.kind === "routines" ? found.overloads : [];
  const alike = named.filter(({ signature }) => sameSignature(signature, routine.signature));
  const overloads = alike.length > 0 ? alike : named;
  return intrinsic("inherited", 0, 0, () => {
    const isAbstract = overloads.length === 1 && overloads[0].directives.has("abstract");
    if (!receiver || overloads.length === 0 || (isAbstract && cx.switches.mode === "delphi")) return tree.Block([]);
    const args = parameters.map(({ name }) => syntax.Name(name));
    return call(cx, { kind: "routines", overloads, receiver }, args, origin.span);
  });
}

export function inherited(cx: Context, { name }: syntax.Inherited): Meaning | Access {
  const { method } = cx.section;
  if (!method) return fail("not-in-method", "only a method can use inherited");
  const { of, self } = method.receiver();
  if (of.flavour === "record") fail("not-in-method", "a record has no ancestor, so it cannot use inherited");
  const receiver: Receiver | null = of.parent && { of: of.parent, self, how: "inherited" };
  if (name === null) return passOn(cx, method, receiver);
  return receiver ? selectMember(cx, receiver, name) : fail("unknown-identifier", `${of.name} has no ancestor`);
}
