/** What makes a heading a method: what it takes as Self, and its slot in the table. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature, sameType } from "../../../shared/types/equality.ts";
import { Void } from "../../../shared/types/standard.ts";
import { type Class, isObjectReference, type Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { canSee, methodsOf } from "../names/members.ts";
import { descendsFrom, type Extension, type Method } from "../symbols/classes.ts";
import { conventionIn } from "../symbols/conventions.ts";
import { bind } from "../symbols/names.ts";
import { isDispatching } from "../symbols/reflection.ts";
import type { Routine } from "../symbols/routines.ts";
import { checkConvention } from "./headings.ts";

/** A class constructor or destructor, which its unit runs once. */
export const isClassHook = ({ isClass, role }: syntax.Routine): boolean =>
  isClass && (role === "constructor" || role === "destructor");

export function receivedBy(of: Class, node: syntax.Routine): Method["receives"] {
  const isStatic = node.directives.includes("static");
  if (node.role === "operator" || isClassHook(node) || (node.isClass && (isStatic || of.flavour === "record")))
    return "nothing";
  return node.isClass || isStatic ? "class" : "instance";
}

/** Mode delphi lets a helper's method be called virtual, though it never is. */
function problemInHelper(cx: Context, { parent }: Class, { extended }: Extension, node: syntax.Routine): string | null {
  const { role, isClass, directives, signature } = node;
  if (role === "destructor" || isClassHook(node)) return `a helper has no ${isClass ? "class " : ""}${role}`;
  const ofClasses =
    cx.switches.mode === "delphi" ? /^abstract$/ : /^(abstract|virtual|dynamic|override|final|message)\b/;
  const word = directives.find((directive) => ofClasses.test(directive));
  if (word) return `a helper's method cannot be marked ${word}`;
  const isVirtual = ({ directives }: Routine): boolean => directives.has("virtual") || directives.has("dynamic");
  if (directives.includes("override") && !(parent && methodsOf(parent, node.name).some(isVirtual)))
    return `a helper overrides only a virtual method of its parent helper, and ${node.name} is none`;
  if (extended.kind === "instance") return null;
  if (role === "constructor" && extended.kind === "interface") return "an interface's helper has no constructor";
  if (role === "constructor" && signature.parameters.every(({ initial }) => initial))
    return `a constructor for ${extended.name} needs a parameter`;
  const needsClass = isClass && role === "routine" && !directives.includes("static");
  return needsClass ? `${extended.name} is no class, so a class method for it must be static` : null;
}

function problemWith(cx: Context, of: Class, node: syntax.Routine): string | null {
  const { role, isClass, directives, signature } = node;
  const has = (...words: string[]): boolean => words.some((word) => directives.includes(word));
  const isVirtual = has("virtual", "dynamic", "override");
  const hasParameters = signature.parameters.length > 0;
  if (of.flavour === "interface" && (isClass || role !== "routine" || isVirtual || has("abstract", "static"))) {
    return "an interface has only plain procedures and functions";
  }
  if (has("abstract", "final") && !isVirtual) return "only a virtual method can be abstract or final";
  const first = directives.find((word) => /^(virtual|dynamic|override|abstract|final)$/.test(word));
  if (first === "abstract" || first === "final") return `"${first}" comes after "virtual" or "override"`;
  if (has("inline") && (isVirtual || role.endsWith("structor")))
    return `a ${isVirtual ? "virtual method" : role} cannot be inline`;
  if (has("forward")) return 'a method\'s body always comes later; remove "forward"';
  if (role === "destructor" && hasParameters && !cx.isBorland) return "a destructor takes no parameters";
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
  if (of.extension) return problemInHelper(cx, of, of.extension, node);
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

const sameArguments = (a: Signature, b: Signature): boolean => sameSignature(withoutResult(a), withoutResult(b));

/** A new method hides a virtual one of its name from its descendants, unless it only adds an overload. */
function hides(near: Routine, far: Routine): boolean {
  const owner = near.method?.owner;
  if (!owner || owner === far.method?.owner || near.directives.has("override")) return false;
  const isOnly = methodsOf(owner, near.name).filter(({ method }) => method?.owner === owner).length === 1;
  const isOverload = !isOnly || near.directives.has("overload") || far.directives.has("overload");
  return !isOverload || sameArguments(near.signature, far.signature);
}

/** A class overrides only what it can reach. */
function checkReach(cx: Context, of: Class, parent: Class, overridden: Routine): void {
  const { name } = overridden;
  const namesakes = methodsOf(parent, name);
  const declarations = namesakes.flatMap(({ method }) =>
    method && method.slot === overridden.method?.slot ? method : [],
  );
  if (!declarations.some(({ owner, visibility }) => canSee(cx, owner, visibility, of))) {
    fail(
      "invalid-override",
      `${name} is private in ${declarations[0].owner.name}, so it cannot be overridden; make it protected`,
    );
  }
  const hider = namesakes.slice(0, namesakes.indexOf(overridden)).find((near) => hides(near, overridden));
  if (hider) {
    fail(
      "invalid-override",
      `${hider.method?.owner.name}.${name} hides the virtual ${name}; mark that one override or overload`,
    );
  }
}

function overriddenSlot(cx: Context, of: Class, node: syntax.Routine, signature: Signature): number | null {
  const key = node.name.toLowerCase();
  const isNamed = ({ name }: Routine): boolean => name.toLowerCase() === key;
  const inherited = of.parent?.slots ?? [];
  const slot = inherited.findLastIndex((other) => isNamed(other) && sameArguments(other.signature, signature));
  const other = inherited[slot];
  if (!other) {
    // It has no slot in TObject, so its first override opens one.
    const [nearest] = of.parent ? methodsOf(of.parent, key) : [];
    if (nearest && isDispatching(nearest) && !node.isClass && sameSignature(nearest.signature, signature))
      return of.slots.length;
    if (of.flavour === "object" && (!inherited.some(isNamed) || node.directives.includes("overload"))) return null;
    const advice = inherited.some(isNamed) ? "repeat its parameters exactly" : "declare it virtual instead";
    return fail("invalid-override", `no ancestor of ${of.name} has such a virtual ${node.name} to override; ${advice}`);
  }
  if (other.directives.has("final")) fail("invalid-override", `${node.name} is final, so it cannot be overridden`);
  const isAlike = other.method?.role === node.role && other.method.receives === receivedBy(of, node);
  if (!isAlike || !fitsResult(signature, other.signature)) {
    fail("invalid-override", `this heading of ${node.name} differs from its ancestor's; repeat that one exactly`);
  }
  if (of.flavour === "class" && of.parent) checkReach(cx, of, of.parent, other);
  checkConvention(cx, node.directives, other, true);
  return slot;
}

function slotFor(cx: Context, of: Class, node: syntax.Routine, signature: Signature): number | null {
  const isNew = node.directives.includes("virtual") || node.directives.includes("dynamic");
  const overrides = node.directives.includes("override") || (isNew && of.flavour === "object");
  return (
    (overrides ? overriddenSlot(cx, of, node, signature) : null) ??
    (isNew || of.flavour === "interface" ? of.slots.length : null)
  );
}

export function methodOf(cx: Context, of: Class, node: syntax.Routine, signature: Signature): Method {
  const problem = problemWith(cx, of, node);
  if (problem) fail("invalid-member", problem);
  const { visibility } = of.members;
  return {
    owner: of,
    role: node.role,
    receives: receivedBy(of, node),
    visibility,
    slot: of.extension ? null : slotFor(cx, of, node, signature),
  };
}

/** Enters a new method wherever its class or unit must know of it. */
export function registerMethod(cx: Context, node: syntax.Routine, routine: Routine, { owner, slot }: Method): void {
  if (slot !== null) {
    const inherited = owner.slots[slot]?.directives ?? new Set<string>();
    if (inherited.has("overload")) routine.directives.add("overload");
    const convention = conventionIn(inherited);
    if (convention && !conventionIn(routine.directives)) routine.directives.add(convention);
    owner.slots[slot] = routine;
  }
  if (isClassHook(node)) cx.section.module.classHooks.push(routine);
  if (node.directives.includes("enumerator movenext")) {
    bind(owner.members, "enumerator movenext", { kind: "routines", overloads: [routine] });
  }
}
