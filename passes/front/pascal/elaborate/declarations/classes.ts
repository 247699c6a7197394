/** The definitions of classes, interfaces and objects: their ancestors, their members, and their layout. */

import * as syntax from "../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { withForwardTarget } from "../../../shared/types/forward.ts";
import type { RecordLayout } from "../../../shared/types/layout.ts";
import { type Class, isObjectReference, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { declare, fromSystem } from "../names/lookup.ts";
import { classOf, newClass } from "../symbols/classes.ts";
import { identify } from "./guids.ts";
import { declareMembers, inClass } from "./members.ts";
import { withLayout } from "./records.ts";
import { defineTable, implementInterfaces } from "./tables.ts";
import { forwardReference, resolvedByEnd, typeOf } from "./types.ts";

export function systemClass(cx: Context, name: string): Class {
  const entity = fromSystem(cx, name);
  return (entity.kind === "type" && classOf(entity.type)) || failAgain();
}

/** A new class of the section at hand. */
export function classNamed(cx: Context, flavour: Class["flavour"], own: string): Class {
  const { module, within: outer = null } = cx.section;
  const name = outer ? `${outer.name}.${own}` : own;
  return newClass({ flavour, name, symbol: cx.symbolFor(own), unit: module.name, outer }, cx.words.size);
}

/** The class of a forward declaration, or else a new one. Its members may mention its name. */
function classToDefine(cx: Context, flavour: syntax.Flavour, name: string, firstMember?: syntax.Member): Class {
  if (cx.section.isLocal)
    fail("invalid-type", `a routine cannot declare ${name}, which has methods; move it out`, firstMember?.span);
  if (flavour === "interface" && !cx.hasModeSwitch("class"))
    fail("syntax", "interfaces need {$mode objfpc} or {$mode delphi}");
  const earlier = cx.scope.names.entities.get(name.toLowerCase());
  const forward = earlier?.kind === "type" ? classOf(earlier.type) : null;
  if (forward && forward.forwardAt !== null && forward.flavour === flavour) return forward;
  if (earlier) fail("duplicate", `${name} is already declared here; choose another name`);
  const of = classNamed(cx, flavour, name);
  of.isCounted = flavour === "interface" && cx.switches.countedInterfaces;
  declare(cx, name, { kind: "type", type: of.type }, origin.span);
  return of;
}

export function declareForward(cx: Context, name: string, { flavour, span }: syntax.ForwardType): void {
  const of = classToDefine(cx, flavour, name);
  if (of.forwardAt !== null) fail("duplicate", `${name} is already declared here; give its definition instead`);
  of.forwardAt = span;
  if (cx.switches.publishing) of.publishes = true;
}

function ancestorOf(cx: Context, node: syntax.Type, descendant: Class): Class {
  const type = typeOf(cx, node);
  cx.specialiser.settle(type);
  const of = classOf(type);
  if (!of || type.kind === "classref") return fail("invalid-ancestor", `${type.name} is not a class or interface`);
  if (of === descendant || !of.record.complete) {
    fail("invalid-ancestor", `${of.name} is not yet defined, so nothing can descend from it; move it up`);
  }
  if (of.isSealed) fail("invalid-ancestor", `${of.name} is sealed, so nothing can descend from it`);
  return of;
}

function rootFor(cx: Context, { flavour, isCounted, symbol }: Class): Class | null {
  const root = flavour === "class" ? "TObject" : isCounted ? "IUnknown" : null;
  return root && symbol !== `System.${root}` ? systemClass(cx, root) : null;
}

function readHeading(
  cx: Context,
  of: Class,
  { flavour, ancestors, modifiers, guid, members }: syntax.ObjectType,
): void {
  const listed = ancestors.map((node) => cx.at(node.span, () => ancestorOf(cx, node, of)));
  of.parent = listed[0]?.flavour === flavour ? (listed.shift() ?? null) : rootFor(cx, of);
  const stray = listed.find(
    (other, at) => flavour !== "class" || other.flavour !== "interface" || listed.indexOf(other) < at,
  );
  if (stray)
    fail("invalid-ancestor", `${of.name} has one parent of its own kind, so it cannot list ${stray.name} here`);
  of.listed = listed;
  if (flavour === "class" && (cx.switches.publishing || of.publishes || of.parent?.publishes)) {
    of.publishes = true;
    of.members.visibility = { level: "published", strict: false };
  }
  of.isSealed = modifiers.includes("sealed");
  if (of.isSealed && modifiers.includes("abstract"))
    fail("invalid-type", "a type cannot be both abstract and sealed", members[0]?.span);
  of.isCounted = of.parent?.isCounted ?? of.isCounted;
  if (guid) cx.at(guid.span, () => identify(cx, of, guid));
}

function inherit(of: Class, parent: Class, layout: RecordLayout): void {
  const { record, slots, tableOffset, defaultProperty, implementations } = parent;
  layout.place(record.size, record.align);
  for (const [key, field] of record.fields) of.record.fields.set(key, field);
  Object.assign(of, { slots: [...slots], tableOffset, defaultProperty, implementations });
}

/** Fields are released in the order of the record. Where a program can tell, fpc takes the inherited ones last. */
function releaseOwnFieldsFirst(cx: Context, { record: { fields } }: Class, parent: Class): void {
  const inherited = [...fields].filter(([, { offset }]) => offset < parent.record.size);
  if (!inherited.some(([, { type }]) => type.kind !== "string" && cx.isManaged(type))) return;
  for (const [key, field] of inherited) {
    fields.delete(key);
    fields.set(key, field);
  }
}

/** An object gets a table pointer after its fields, once it has a virtual method, a constructor or a destructor. */
const needsTable = ({ slots }: Class, members: readonly syntax.Member[]): boolean =>
  slots.length > 0 ||
  members.some(
    (it) =>
      it.kind === "Inner" &&
      it.declaration.kind === "Routine" &&
      it.declaration.role.endsWith("structor") &&
      !it.declaration.isClass,
  );

function readBody(cx: Context, of: Class, { flavour, packed, members }: syntax.ObjectType): void {
  const { size } = cx.words;
  const layout = withLayout(cx, packed, (layout) => {
    if (of.parent) inherit(of, of.parent, layout);
    else if (flavour === "class") of.tableOffset = layout.place(size, size);
    inClass(cx, of, () => {
      declareMembers(cx, of, members, layout);

      implementInterfaces(cx, of, members, layout);
    });
  });
  if (flavour === "class" && of.parent) releaseOwnFieldsFirst(cx, of, of.parent);
  if (flavour === "object" && of.tableOffset === null && needsTable(of, members)) {
    of.tableOffset = layout.placeLast(size, size);
    layout.note(of.tableOffset, size);
  }
  Object.assign(of.record, { size: layout.size, align: layout.align, complete: true });
  if (of.tableOffset !== null) defineTable(cx, of);
}

export function defineClass(cx: Context, name: string, node: syntax.ObjectType): void {
  const of = classToDefine(cx, node.flavour, name, node.members[0]);
  of.forwardAt = null;
  cx.at(node.span, () => {
    readHeading(cx, of, node);
    readBody(cx, of, node);
  });
}

/** `EParse = type Exception` means `EParse = class(Exception) end`, and likewise for an interface. */
export function impliedDescendant(
  cx: Context,
  { distinct, type: written }: syntax.TypeDefinition,
): syntax.ObjectType | null {
  const type = distinct && /^(Named|Specialised|Member)Type$/.test(written.kind) ? typeOf(cx, written) : null;
  if (!type || !isObjectReference(type)) return null;
  return syntax.ObjectType(
    type.kind === "instance" ? "class" : type.kind,
    false,
    [],
    [written],
    null,
    [],
    written.span,
  );
}

/** Like a pointer's, its target may come later in the section. */
export function classReferenceType(cx: Context, node: syntax.ClassReferenceType, name?: string): Type {
  const target = forwardReference(cx, () => {
    const type = typeOf(cx, node.target);
    return type.kind === "instance"
      ? type.of
      : fail("invalid-type", `class of needs a class, not ${type.name}`, node.target.span);
  });
  const { size } = cx.words;
  const shape = { kind: "classref", name: name ?? `class of ${target().name}`, size, align: size } as const;
  return resolvedByEnd(cx, withForwardTarget(shape, target));
}
