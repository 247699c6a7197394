/** What makes a heading a method: what it takes as Self, and its slot in the table. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature, sameType } from "../../../shared/types/equality.ts";
import { Void } from "../../../shared/types/standard.ts";
import { type Class, isObjectReference, type Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { descendsFrom, type Method } from "../symbols/classes.ts";
import { bind } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";

/** A class constructor or destructor, which its unit runs once. */
export const isClassHook = ({ isClass, role }: syntax.Routine): boolean =>
  isClass && (role === "constructor" || role === "destructor");

export function receivedBy(of: Class, node: syntax.Routine): Method["receives"] {
  const isStatic = node.directives.includes("static");
  if (node.role === "operator" || isClassHook(node) || (node.isClass && (isStatic || of.flavour === "record")))
    return "nothing";
  return node.isClass || isStatic ? "class" : "instance";
}

function problemWith(of: Class, node: syntax.Routine): string | null {
  const { role, isClass, directives, signature } = node;
  const has = (...words: string[]): boolean => words.some((word) => directives.includes(word));
  const isVirtual = has("virtual", "dynamic", "override");
  const hasParameters = signature.parameters.length > 0;
  if (of.flavour === "interface" && (isClass || role !== "routine" || isVirtual || has("abstract", "static"))) {
    return "an interface has only plain procedures and functions";
  }
  if (has("abstract", "final") && !isVirtual) return "only a virtual method can be abstract or final";
  if (has("virtual", "dynamic") && has("override")) return "a method is either virtual or an override";
  if (isVirtual && (has("static") || isClassHook(node))) return "a method without Self cannot be virtual";
  if (has("static") && !isClass && of.flavour !== "object") return "only a class method can be static";
  if (role.endsWith("structor") && has("cdecl", "cppdecl")) return `a ${role} cannot be cdecl`;
  if (isClassHook(node) && hasParameters) return `a class ${role} takes no parameters`;
  if (role === "operator" && (of.flavour !== "record" || !isClass))
    return "only a record has operators, as `class operator`";
  if (of.flavour === "object" && has("override")) return "an object overrides a method by saying virtual again";
  if (of.flavour === "object" && role === "constructor" && isVirtual)
    return "an object's constructor cannot be virtual";
  if (of.isSealed && has("abstract")) return "a sealed type cannot have an abstract method";
  if (of.flavour !== "record" || isClassHook(node)) return null;
  if (isVirtual || role === "destructor") return "a record has no virtual methods and no destructor";
  if (role === "constructor" && signature.parameters.every(({ initial }) => initial)) {
    return "a record's constructor needs a parameter";
  }
  return isClass && role === "routine" && !has("static") ? "a record's class method must be static" : null;
}

const withoutResult = ({ parameters }: Signature): Signature => ({ parameters, result: Void });

/** An override may narrow a result that is an instance. */
function fitsResult({ result: own }: Signature, { result: inherited }: Signature): boolean {
  if (isObjectReference(own) && isObjectReference(inherited)) return descendsFrom(own.of, inherited.of);
  return sameType(own, inherited);
}

function overriddenSlot(of: Class, node: syntax.Routine, signature: Signature): number | null {
  const key = node.name.toLowerCase();
  const isNamed = ({ name }: Routine): boolean => name.toLowerCase() === key;
  const inherited = of.parent?.slots ?? [];
  const slot = inherited.findLastIndex(
    (other) => isNamed(other) && sameSignature(withoutResult(other.signature), withoutResult(signature)),
  );
  const other = inherited[slot];
  if (!other) {
    if (of.flavour === "object" && (!inherited.some(isNamed) || node.directives.includes("overload"))) return null;
    const advice = inherited.some(isNamed) ? "repeat its parameters exactly" : "declare it virtual instead";
    return fail("invalid-override", `no ancestor of ${of.name} has such a virtual ${node.name} to override; ${advice}`);
  }
  if (other.directives.has("final")) fail("invalid-override", `${node.name} is final, so it cannot be overridden`);
  const isAlike = other.method?.role === node.role && other.method.receives === receivedBy(of, node);
  if (!isAlike || !fitsResult(signature, other.signature)) {
    fail("invalid-override", `this heading of ${node.name} differs from its ancestor's; repeat that one exactly`);
  }
  return slot;
}

function slotFor(of: Class, node: syntax.Routine, signature: Signature): number | null {
  const isNew = node.directives.includes("virtual") || node.directives.includes("dynamic");
  const overrides = node.directives.includes("override") || (isNew && of.flavour === "object");
  return (
    (overrides ? overriddenSlot(of, node, signature) : null) ??
    (isNew || of.flavour === "interface" ? of.slots.length : null)
  );
}

export function methodOf(of: Class, node: syntax.Routine, signature: Signature): Method {
  const problem = problemWith(of, node);
  if (problem) fail("invalid-member", problem);
  const { visibility } = of.members;
  return { owner: of, role: node.role, receives: receivedBy(of, node), visibility, slot: slotFor(of, node, signature) };
}

/** Enters a new method wherever its class or unit must know of it. */
export function registerMethod(cx: Context, node: syntax.Routine, routine: Routine, { owner, slot }: Method): void {
  if (slot !== null) {
    if (owner.slots[slot]?.directives.has("overload")) routine.directives.add("overload");
    owner.slots[slot] = routine;
  }
  if (isClassHook(node)) cx.section.module.classHooks.push(routine);
  if (node.directives.includes("enumerator movenext")) {
    bind(owner.members, "enumerator movenext", { kind: "routines", overloads: [routine] });
  }
}
