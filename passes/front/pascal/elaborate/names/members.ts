/** The one search for a member: through the ancestors, as far as its visibility allows. */

import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import type { Class, Field, RecordType, Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { descendsFrom, lineageOf, type Visibility } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import { subjectOf } from "../symbols/helpers.ts";
import type { Routine } from "../symbols/routines.ts";
import { lackedMember } from "./lacked.ts";
import { suggestion } from "./suggestion.ts";

/** `through` is the class in which the search began. */
export function canSee(cx: Context, owner: Class, { level, strict }: Visibility, through: Class): boolean {
  if (level === "public" || level === "published") return true;
  const { module, within } = cx.section;
  if (!strict && (owner.unit === module.name || (level === "protected" && through.unit === module.name))) return true;
  if (!strict && cx.specialiser.usesPrivately(owner, level)) return true;
  for (let inside = within ?? null; inside; inside = inside.outer) {
    // A helper is an heir of the helpers that it descends from, and of the class that it extends.
    const heir = owner.extension ? inside : subjectOf(inside);
    const isRelated = !!owner.extension || descendsFrom(through, heir) || descendsFrom(heir, through);
    const isDescendant = descendsFrom(heir, owner) && isRelated;
    if (inside === owner || (level === "protected" && isDescendant)) return true;
  }
  return false;
}

/** Every method of a type, or those of one name, nearest first, whether or not it is visible or overridden. */
export function methodsOf(of: Class, name?: string): Routine[] {
  return lineageOf(of)
    .flatMap(({ members: { entities } }) => (name ? (entities.get(name.toLowerCase()) ?? []) : [...entities.values()]))
    .flatMap((entity) => (entity.kind === "routines" ? entity.overloads : []));
}

/** A field of a record, whatever its visibility. */
export const fieldNamed = (type: Type, name: string): Field | undefined =>
  type.kind === "record" ? type.fields.get(name.toLowerCase()) : undefined;

export function noSuchField(type: RecordType, name: string, span?: number): never {
  const spellings = Array.from(type.fields.values(), (field) => field.name);
  return fail("unknown-identifier", `${type.name} has no field ${name}${suggestion(name, spellings)}`, span);
}

/** Methods of one name are gathered from the ancestors for as long as `overload` invites them. `owners` may add helpers. */
export function searchMembers(cx: Context, of: Class, key: string, owners = lineageOf(of)): Entity | undefined {
  const overloads: Routine[] = [];
  for (const owner of owners) {
    const { members } = owner;
    const entity = members.entities.get(key);
    if (entity?.kind === "routines") {
      const visible = entity.overloads.filter(({ method }) => method && canSee(cx, owner, method.visibility, of));
      overloads.push(...visible);
      if (visible.length > 0 && !visible.some(({ directives }) => directives.has("overload"))) break;
    } else if (entity && overloads.length === 0) {
      if (canSee(cx, owner, members.visibilities.get(key) ?? members.visibility, of)) return entity;
    } else if (overloads.length === 0 && !cx.inRuntime) {
      const level = lackedMember(owner, key);
      if (level && canSee(cx, owner, { level, strict: false }, of)) return { kind: "lacked" };
    }
  }
  return overloads.length > 0 ? { kind: "routines", overloads } : undefined;
}

export function findMember(cx: Context, of: Class, name: string, owners = lineageOf(of)): Entity | undefined {
  const entity = searchMembers(cx, of, name.toLowerCase(), owners);
  return entity?.kind === "lacked" ? unsupported(`${of.name}.${name}`) : entity;
}

export function refuseIfLacked(cx: Context, of: Class, name: string): void {
  findMember(cx, of, name);
}

export function memberNamed(cx: Context, of: Class, name: string, owners = lineageOf(of)): Entity {
  const key = name.toLowerCase();
  const entity = findMember(cx, of, name, owners);
  if (entity) return entity.kind === "faulty" ? failAgain() : entity;
  for (const owner of owners) {
    const hidden = owner.members.visibilities.get(key);
    const level = hidden && `${hidden.strict ? "strict " : ""}${hidden.level}`;
    if (level) fail("not-visible", `${name} is ${level} in ${owner.name}, so it cannot be used here; make it public`);
  }
  const advice = suggestion(
    name,
    owners.flatMap(({ members }) => members.spellings),
  );
  return fail("unknown-identifier", `${of.name} has no member ${name}${advice}`);
}

/** No parameter, local or field may take a member's name. Modes delphi and tp forbid only an object's locals and fields to. */
export function checkNames(
  cx: Context,
  of: Class,
  names: readonly { name: string; span: number }[],
  areParameters = false,
): void {
  const mayHide = cx.hasModeSwitch("duplicatelocals") && (areParameters || of.flavour !== "object");
  if (mayHide || cx.inRuntime) return;
  for (const { name, span } of names) {
    const member = searchMembers(cx, of, name.toLowerCase());
    if (member && member.kind !== "lacked") {
      cx.report("duplicate", `${name} is already a member of ${of.name}; choose another name`, span);
    }
  }
}
