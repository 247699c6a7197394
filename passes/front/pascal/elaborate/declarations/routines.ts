/** Routine headings: matching a body with its earlier heading, and telling overloads apart. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import { parameterTypes } from "../../../shared/building/symbols.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature, sameType } from "../../../shared/types/equality.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Class, Signature, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { declare } from "../names/lookup.ts";
import { checkNames, methodsOf, refuseIfLacked } from "../names/members.ts";
import { typeNamed } from "../names/type-names.ts";
import { isManagement } from "../rules/management.ts";
import { checkOperator, isConversion, operatorName, symbolOf } from "../rules/operators.ts";
import { classOf } from "../symbols/classes.ts";
import { conventionIn, defaultConvention } from "../symbols/conventions.ts";
import { bind, staticScopeOf } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";
import { defineAbstract, defineRoutine } from "./bodies.ts";
import { defineExternal, publish } from "./externals.ts";
import { checkOverloading, checkRepeatedHeading } from "./headings.ts";
import { isClassHook, methodOf, registerMethod } from "./methods.ts";
import { signatureOf } from "./signatures.ts";

/** Types that are the same but for their names, such as Double and Extended, still make distinct overloads. */
const sameParameters = ({ parameters: a }: Signature, { parameters: b }: Signature): boolean =>
  a.length === b.length && a.every(({ type }, at) => type.name === b[at].type.name && sameType(type, b[at].type));

/** Operators, class constructors and class destructors have names that no call can spell. */
/** Snapshots know the runtime's overloads for dates and times as those for a Double. */
function overloadSuffix(cx: Context, signature: Signature): string {
  const types = parameterTypes(signature, ",");
  return cx.inRuntime ? types.replace(/\bT(DateTime|Date|Time)\b/g, "Double") : types;
}

export function nameOf(node: syntax.Routine): string {
  return node.role === "operator" ? operatorName(node.name) : isClassHook(node) ? `class ${node.role}` : node.name;
}

/** Operators are also told apart by their results. */
const sameOverload = (name: string, a: Signature, b: Signature): boolean =>
  sameParameters(a, b) && (!name.startsWith("operator ") || sameType(a.result, b.result));

/** An object's constructor says whether it succeeded. */
function headingSignature(cx: Context, node: syntax.Routine): Signature {
  const signature = signatureOf(cx, node.signature);

  const reports = node.role === "constructor" && !node.isClass && cx.section.within?.flavour === "object";
  return reports ? { ...signature, result: Bool } : signature;
}

/** The heading that a body belongs to, if it had one. */
function headingOf(
  cx: Context,
  node: syntax.Routine,
  signature: Signature,
  overloads: readonly Routine[],
): Routine | undefined {
  const awaited = overloads.filter((routine) => cx.section.awaited.has(routine));
  const exact = awaited.find((routine) => sameOverload(routine.name, routine.signature, signature));
  if (exact || awaited.length !== 1) return exact;
  const [only] = awaited;
  const isOverload = node.directives.includes("overload") || only.directives.has("overload");
  const mayOmit = node.signature.parameters.length === 0 && !isOverload && !cx.hasModeSwitch("repeatforward");
  return mayOmit || (cx.inRuntime && !isOverload && sameSignature(only.signature, signature)) ? only : undefined;
}

function define(cx: Context, routine: Routine, signature: Signature, node: syntax.Routine, body: syntax.Block): void {
  defineRoutine(cx, routine, signature, node, body);
  publish(cx, routine);
}

export function completeHeading(cx: Context, node: syntax.Routine, written: Signature, heading: Routine): void {
  cx.section.awaited.delete(heading);

  const signature = {
    parameters: written.parameters.length > 0 ? written.parameters : heading.signature.parameters,
    result: node.signature.isFunction && !node.signature.result ? heading.signature.result : written.result,
  };
  checkRepeatedHeading(cx, node, signature, heading);
  for (const directive of node.directives) heading.directives.add(directive);
  if (!node.body) defineExternal(cx, heading, node);
  else define(cx, heading, signature, node, node.body);
}

/** The body of `TShape.Area`. With `only`, that of any other overload is passed over. */
export function defineMethod(cx: Context, node: syntax.Routine, only?: Routine): void {
  const owner = ownerOf(cx, node);
  const entity = owner.members.entities.get(nameOf(node).toLowerCase());
  if (entity?.kind === "faulty") return;
  const overloads = entity?.kind === "routines" ? entity.overloads : [];
  const { awaited } = cx.section;
  cx.inSection({ ...cx.section, within: owner, scope: staticScopeOf(cx.scope, owner) }, cx.frame, () => {
    const signature = headingSignature(cx, node);
    const heading = headingOf(cx, node, signature, overloads);
    if (only && heading !== only) return;
    if (heading?.method?.role === node.role && heading.directives.has("class") === node.isClass) {
      completeHeading(cx, node, signature, heading);
      return;
    }
    if (overloads.length === 1) awaited.delete(overloads[0]);
    const advice = overloads.length > 0 ? "repeat its heading exactly, and only once" : "declare it there first";
    fail("heading-mismatch", `${owner.name} has no such method ${node.name} in need of a body; ${advice}`);
  });
}

const isForMethods = (directive: string): boolean =>
  /^(virtual|dynamic|override|abstract|static|final)$/.test(directive);

function checkEnumerator(type: Type): void {
  const of = classOf(type);
  const steps = of ? [...methodsOf(of, "enumerator movenext"), ...methodsOf(of, "MoveNext")] : [];
  if (
    !steps.some(
      ({ signature }) => signature.result.kind === "boolean" && signature.parameters.every(({ initial }) => initial),
    )
  ) {
    fail("invalid-operator", `${type.name} is no enumerator; give it a "function MoveNext: Boolean"`);
  }
}

/** `isOverloaded` tells whether its list of declarations has others of its name, even later ones. */
export function declareRoutine(cx: Context, node: syntax.Routine, isOverloaded: boolean): void {
  const { span, body, externalName } = node;
  const name = nameOf(node);
  const owner = cx.section.isLocal ? undefined : cx.section.within;
  if (!owner && (node.isClass || node.role.endsWith("structor") || node.directives.some(isForMethods))) {
    fail("not-in-method", `${node.name} belongs to no type, so it cannot be a method; write TOwner.${node.name}`);
  }
  const earlier = cx.scope.names.entities.get(name.toLowerCase());
  if (earlier?.kind === "faulty") return;
  const overloads = earlier?.kind === "routines" ? earlier.overloads : [];
  const isExternal = node.directives.includes("external");
  // The runtime's externals are the symbols themselves.
  const isImport = isExternal && cx.inRuntime;
  const signature = headingSignature(cx, node);
  if (signature.result.kind === "file") fail("invalid-type", "a function cannot give a file; use a var parameter");
  if (node.role === "operator") checkOperator(cx, node, signature);
  if (name === "operator enumerator") checkEnumerator(signature.result);
  const heading = (body || (isExternal && !isImport)) && headingOf(cx, node, signature, overloads);
  if (heading) {
    completeHeading(cx, node, signature, heading);
    return;
  }
  if (node.signature.isFunction && !node.signature.result)
    fail("heading-mismatch", `the function ${name} needs a result type`);
  if (overloads.some((other) => sameOverload(name, other.signature, signature))) {
    fail("duplicate", `${name} is already declared with these parameters; rename it, or change them`);
  }
  // Snapshots call the runtime by symbol, so a routine that gains overloads says `export`, and keeps its plain one.
  const keepsName = cx.inRuntime && node.directives.includes("export");
  const suffix = (isOverloaded && !keepsName) || overloads.length > 0 ? overloadSuffix(cx, signature) : "";
  if (owner) checkNames(cx, owner, signature.parameters, true);
  if (owner?.parent && node.directives.includes("override")) refuseIfLacked(cx, owner.parent, name);
  const method = owner && methodOf(cx, owner, node, signature);
  const routine: Routine = {
    name,
    symbol: isImport
      ? (externalName ?? name)
      : cx.symbolFor(name + suffix + (isConversion(name) ? `:${signature.result.name}` : "")),
    signature,
    depth: cx.section.isLocal ? cx.frame.depth + 1 : 0,
    fromRuntime: cx.inRuntime,
    directives: new Set(node.isClass ? ["class", ...node.directives] : node.directives),
    span,
    method,
  };
  if (method) registerMethod(cx, node, routine, method);
  const operator = node.role === "operator" ? symbolOf(node.name) : "";
  if (owner && isManagement(operator))
    owner.record.operators = { ...owner.record.operators, [operator]: routine.symbol };
  const { calling } = cx.switches;
  if (calling !== defaultConvention && !conventionIn(routine.directives)) routine.directives.add(calling);
  const entity = { kind: "routines", overloads: [...overloads, routine] } as const;
  checkOverloading(cx, node, entity.overloads);
  if (overloads.length > 0) bind(cx.scope.names, name, entity);
  else declare(cx, name, entity, span);
  if (body) define(cx, routine, signature, node, body);
  else if (node.directives.includes("abstract")) defineAbstract(cx, routine, node);
  else if (isExternal && !isImport) defineExternal(cx, routine, node);
  else if (!isExternal && owner?.flavour !== "interface") cx.section.awaited.add(routine);
}

export function ownerOf(cx: Context, { owners, span }: syntax.Routine): Class {
  const owner = owners.reduce<Class | null>((outer, name) => {
    const nested = outer?.members.entities.get(name.toLowerCase());
    const type = nested?.kind === "type" ? nested.type : typeNamed(cx, syntax.NamedType(null, name, span));
    return type.kind === "classref" ? null : classOf(type);
  }, null);
  if (owner?.unit === cx.section.module.name && !cx.section.isLocal) return owner;
  return fail(
    "not-a-type",
    `${owners.join(".")} is not a class, object or advanced record that is declared here`,
    span,
  );
}
