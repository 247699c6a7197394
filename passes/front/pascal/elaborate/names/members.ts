/** Finding a member: through the ancestors, as far as its visibility allows. */

import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { descendsFrom, lineageOf, type Visibility } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import type { Routine } from "../symbols/routines.ts";
import { lackedMember } from "./lacked.ts";
import { suggestion } from "./suggestion.ts";

/** `through` is the class in which the search began. */
function canSee(cx: Context, owner: Class, { level, strict }: Visibility, through: Class): boolean {
  if (level === "public" || level === "published") return true;
  const { module, within } = cx.section;
  if (!strict && (owner.unit === module.name || (level === "protected" && through.unit === module.name))) return true;
  for (let inside = within ?? null; inside; inside = inside.outer) {
    const isHeir = descendsFrom(inside, owner) && (descendsFrom(through, inside) || descendsFrom(inside, through));
    if (inside === owner || (level === "protected" && isHeir)) return true;
  }
  return false;
}

/** Methods of one name are gathered from the ancestors for as long as `overload` invites them. */
export function searchMembers(cx: Context, of: Class, key: string): Entity | undefined {
  const overloads: Routine[] = [];
  for (const owner of lineageOf(of)) {
    const entity = owner.members.entities.get(key);
    if (entity?.kind === "routines") {
      const visible = entity.overloads.filter(({ method }) => method && canSee(cx, owner, method.visibility, of));
      overloads.push(...visible);
      if (visible.length > 0 && !visible.some(({ directives }) => directives.has("overload"))) break;
    } else if (entity && overloads.length === 0) {
      if (canSee(cx, owner, owner.members.visibilities.get(key) ?? owner.members.visibility, of)) return entity;
    } else if (overloads.length === 0 && !cx.inRuntime) {
      const level = lackedMember(owner.symbol, key);
      if (level && canSee(cx, owner, { level, strict: false }, of)) return { kind: "lacked" };
    }
  }
  return overloads.length > 0 ? { kind: "routines", overloads } : undefined;
}

export function findMember(cx: Context, of: Class, name: string): Entity | undefined {
  const entity = searchMembers(cx, of, name.toLowerCase());
  return entity?.kind === "lacked" ? unsupported(`${of.name}.${name}`) : entity;
}

export function refuseIfLacked(cx: Context, of: Class, name: string): void {
  findMember(cx, of, name);
}

export function memberNamed(cx: Context, of: Class, name: string): Entity {
  const key = name.toLowerCase();
  const entity = findMember(cx, of, name);
  if (entity) return entity.kind === "faulty" ? failAgain() : entity;
  for (const { members, name: owner } of lineageOf(of)) {
    const hidden = members.visibilities.get(key);
    const level = hidden && `${hidden.strict ? "strict " : ""}${hidden.level}`;
    if (level) fail("not-visible", `${name} is ${level} in ${owner}, so it cannot be used here; make it public`);
  }
  const advice = suggestion(
    name,
    lineageOf(of).flatMap(({ members }) => members.spellings),
  );
  return fail("unknown-identifier", `${of.name} has no member ${name}${advice}`);
}

/** Outside modes delphi and tp, no parameter, local or field may take the name of a member. */
export function checkNames(cx: Context, of: Class, names: readonly { name: string; span: number }[]): void {
  if (cx.hasModeSwitch("duplicatelocals") || cx.inRuntime) return;
  for (const { name, span } of names) {
    const member = searchMembers(cx, of, name.toLowerCase());
    if (member && member.kind !== "lacked") {
      cx.report("duplicate", `${name} is already a member of ${of.name}; choose another name`, span);
    }
  }
}
