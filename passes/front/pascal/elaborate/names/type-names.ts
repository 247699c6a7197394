/** The type that a name stands for. Unlike other written types, it needs no constant to be evaluated. */

import { forEachChild, type Node as SyntaxNode } from "../../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
import { ShortString, UntypedFile } from "../../../shared/types/standard.ts";
import type { Class, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { classOf } from "../symbols/classes.ts";
import type { Entity, Unit } from "../symbols/entities.ts";
import { helperNamedBy } from "../symbols/helpers.ts";
import { findName, lookUp, lookUpType } from "./lookup.ts";
import { memberNamed } from "./members.ts";
import { templatesInClass, templatesInScope } from "./templates.ts";

export function typeNamed(cx: Context, node: syntax.Type): Type {
  const type = typeFound(cx, node);
  cx.rehearsal?.meet(type);
  return type;
}

function typeFound(cx: Context, node: syntax.Type): Type {
  return cx.at(node.span, () => {
    if (node.kind === "NamedType") return namedType(cx, node);
    if (node.kind === "SpecialisedType") return specialisedType(cx, node);
    if (node.kind === "MemberType") return memberType(cx, node);
    if (node.kind === "StringType" && !node.capacity) return cx.switches.longStrings ? cx.longString : ShortString;
    if (node.kind === "FileType" && !node.element) return UntypedFile;
    return fail("not-a-type", "a type's name is needed here; define this type in a type section");
  });
}

/** The last of `Unit.TOuter.TInner`, or of any part of that. A unit's own name may have dots. */
function entityAt(cx: Context, path: readonly string[]): Entity {
  const name = path[path.length - 1];
  if (path.length === 1) return lookUpType(cx, name);
  const owner = ownerAt(cx, path.slice(0, -1), name);
  return "kind" in owner ? lookUp(cx, name, owner.scope) : memberNamed(cx, owner, name);
}

/** The unit or class that a path leads to, and that should have the type `wanted`. */
function ownerAt(cx: Context, path: readonly string[], wanted: string): Unit | Class {
  const qualifier = path.join(".");
  const owner = (path.length > 1 ? findName(cx, qualifier) : undefined) ?? entityAt(cx, path);
  if (owner.kind === "type") cx.specialiser.settle(owner.type);
  const found = owner.kind === "unit" ? owner : owner.kind === "type" && classOf(owner.type);
  return found || fail("not-a-type", `${qualifier} is not a unit or class, so it has no type ${wanted}`);
}

function specialisedType(cx: Context, { unit, name, args }: syntax.SpecialisedType): Type {
  const owner = unit === null ? null : ownerAt(cx, unit.split("."), name);
  const [template] =
    owner && !("kind" in owner)
      ? templatesInClass(cx, name, args.length, owner)
      : templatesInScope(cx, name, args.length, owner?.scope ?? cx.scope);
  if (template.node.kind === "Routine") fail("not-a-type", `${name} is a generic routine, not a type`);
  const types = args.map((arg) => typeNamed(cx, arg));
  return cx.specialiser.typeFor(template, types);
}

function memberType(cx: Context, { owner, name }: syntax.MemberType): Type {
  const type = typeNamed(cx, owner);
  cx.specialiser.settle(type);
  const of = classOf(type);
  const entity = of && memberNamed(cx, of, name);
  return entity?.kind === "type" ? entity.type : fail("not-a-type", `${type.name} has no type ${name}`);
}

function namedType(cx: Context, { unit, name }: syntax.NamedType): Type {
  const entity = entityAt(cx, [...(unit?.split(".") ?? []), name]);
  if (entity.kind !== "type")
    return fail("not-a-type", `${name} is not a type here; a nearer declaration may hide one`);
  return entity.type;
}

/** A helper's name only qualifies its members, or names it as a parent. */
export function refuseHelper(type: Type): void {
  const extension = helperNamedBy(type)?.extension;
  if (extension) fail("not-a-type", `${type.name} is a helper, which has no values; use ${extension.extended.name}`);
}

/** A name hides any outer type from the start of its declaration, so `var day: Day` is wrong. A pointer's target is found later. */
export function refuseOwnNames(written: SyntaxNode, declared: readonly { name: string }[]): void {
  if (written.kind === "PointerType") return;
  if (written.kind === "NamedType" && written.unit === null) {
    const own = declared.find(({ name }) => name.toLowerCase() === written.name.toLowerCase());
    if (own)
      fail(
        "not-a-type",
        `${own.name} is the name being declared, so it cannot also name a type here; rename one`,
        written.span,
      );
  }
  forEachChild(written, (child) => refuseOwnNames(child, declared));
}

/** In mode delphi, only a type's own definition may point to a later type or say `class of`: a field's or variable's may not. */
export function checkDelphiVariable(cx: Context, written: syntax.Type): void {
  if (cx.switches.mode !== "delphi") return;
  if (written.kind === "PointerType" && written.target.kind === "NamedType") typeNamed(cx, written.target);
  if (written.kind === "ArrayType" || written.kind === "DynamicArrayType") checkDelphiVariable(cx, written.element);
  if (written.kind === "ClassReferenceType") {
    fail("invalid-type", 'in mode delphi "class of" needs a name; define it in a type section', written.span);
  }
}
