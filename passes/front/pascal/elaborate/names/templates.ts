/** Finding the templates that `Name<A, B>` may mean. */

import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lineageOf } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import { outwards, type Scope } from "../symbols/names.ts";
import { arityOf, type Template, templateName } from "../symbols/templates.ts";
import { findName, undeclared } from "./lookup.ts";
import { findMember, memberNamed } from "./members.ts";

/** Of the meanings of a name, nearest first: the first templates that take this many arguments. */
function taking(count: number, name: string, meanings: readonly (Entity | undefined)[]): Template[] {
  const others = new Set<number>();
  for (const meaning of meanings) {
    const entity = meaning?.kind === "member" ? meaning.entity : meaning;
    if (entity?.kind === "faulty") failAgain();
    if (entity?.kind !== "templates") continue;
    const fitting = entity.templates.filter((template) => arityOf(template) === count);
    if (fitting.length > 0) return fitting;
    for (const template of entity.templates) others.add(arityOf(template));
  }
  if (others.size === 0) return [];
  return fail("wrong-arguments", `${name} takes ${[...others].join(" or ")} between < and >, not ${count}`);
}

const notGeneric = (name: string): never => fail("not-generic", `${name} is not generic; remove its <...>`);

export function templatesInScope(cx: Context, name: string, count: number, scope: Scope): Template[] {
  const meanings = [...outwards(scope)].map((each) => findName(cx, templateName(name), { ...each, parent: null }));
  const found = taking(count, name, meanings);
  if (found.length > 0) return found;
  const plain = findName(cx, name, scope) ?? undeclared(name, scope);
  if (plain.kind === "faulty") failAgain();
  return plain.kind === "lacked" ? unsupported(name) : notGeneric(name);
}

export function templatesInClass(
  cx: Context,
  name: string,
  count: number,
  of: Class,
  owners = lineageOf(of),
): Template[] {
  const meanings = owners.map((owner) => findMember(cx, of, templateName(name), [owner]));
  const found = taking(count, name, meanings);
  if (found.length > 0) return found;
  memberNamed(cx, of, findMember(cx, of, name, owners) ? name : templateName(name), owners);
  return notGeneric(name);
}
