/** `specialize Name<A, B>` in an expression: a type, or the overloads of a routine. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { Refusal } from "../../../../../languages/kit/diagnostics.ts";
import { fail } from "../../../shared/errors.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { valueReceiver } from "../conversions/receivers.ts";
import { searchOrder } from "../names/helpers.ts";
import { findName } from "../names/lookup.ts";
import { templatesInClass, templatesInScope } from "../names/templates.ts";
import { typeNamed } from "../names/type-names.ts";
import { helpedType, helpedValue } from "../operations/helper-calls.ts";
import { throughPointer } from "../operations/places.ts";
import { namedTypeReceiver, receiverOf } from "../operations/variables.ts";
import { type Access, classOf, type Receiver } from "../symbols/classes.ts";
import type { Rehearsal } from "../symbols/rehearsal.ts";
import type { Routine } from "../symbols/routines.ts";
import { type Template, templateName } from "../symbols/templates.ts";
import { dottedUnit } from "./designators.ts";
import { asValue, type Meaning, meaningOf } from "./expression.ts";
import { inheritedReceiver } from "./inherited.ts";

interface Candidates {
  readonly templates: readonly Template[];
  readonly receiver?: Receiver;
}

function candidatesFor(cx: Context, { base, name, args }: syntax.Specialise): Candidates {
  const among = (receiver: Receiver | null): Candidates =>
    receiver
      ? { templates: templatesInClass(cx, name, args.length, receiver.of, searchOrder(cx, receiver)), receiver }
      : fail("unknown-identifier", `${name} is looked for in something that has no members`);
  if (!base) {
    const templates = templatesInScope(cx, name, args.length, cx.scope);
    const nearest = findName(cx, templateName(name));
    const isMember = nearest?.kind === "member" && templates[0].outer;
    return isMember ? { templates, receiver: receiverOf(cx, nearest.opened) } : { templates };
  }
  if (base.kind === "Inherited" && base.name === null) return among(inheritedReceiver(cx));
  const owner = dottedUnit(cx, base) ?? meaningOf(cx, base);
  if (owner.kind === "unit") return { templates: templatesInScope(cx, name, args.length, owner.scope) };
  if (owner.kind === "type" && owner.type.kind !== "classref") {
    const named = classOf(owner.type);
    return among(named ? namedTypeReceiver(cx, named) : helpedType(cx, owner.type));
  }
  const value = throughPointer(cx, asValue(cx, owner, base.span), "record");
  return among(valueReceiver(value) ?? helpedValue(cx, value));
}

/** An overload whose constraints are not met is no candidate. */
function overloadsFor(cx: Context, templates: readonly Template[], args: readonly Type[]): Routine[] {
  const refusals: Refusal[] = [];
  const overloads = templates.flatMap((template) => {
    try {
      return cx.specialiser.routineFor(template, args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (overloads.length === 0) throw refusals[0];
  return overloads;
}

export function specialised(cx: Context, node: syntax.Specialise): Meaning {
  const { templates, receiver } = candidatesFor(cx, node);
  const args = node.args.map((arg) => typeNamed(cx, arg));
  if (templates[0].node.kind === "TypeDefinition")
    return { kind: "type", type: cx.specialiser.typeFor(templates[0], args) };
  return { kind: "routines", overloads: overloadsFor(cx, templates, args), ...(receiver && { receiver }) };
}

export function noteStandIns(cx: Context, rehearsal: Rehearsal, found: Meaning | Access): void {
  if (found.kind === "routines") for (const { signature } of found.overloads) rehearsal.meetSignature(signature);
  else if (found.kind === "access") rehearsal.meetSignature({ ...found.property, result: found.property.type });
  else if ("type" in found) rehearsal.meet(found.type, cx.inConstant);
}
