/** Declaring names, finding them, and explaining why one was not found. */

import { closest, distance } from "fastest-levenshtein";
import { origin } from "../../../../../languages/kit/node.ts";
import type { Routine } from "../../../shared/building/frame.ts";
import { real } from "../../../shared/constants/values.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { Extended, ExtendedAsDouble } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import type { Entity, Scope } from "../symbols/entities.ts";

export type Found = Exclude<Entity, { kind: "faulty" | "lacked" }>;

export function declare(cx: Context, name: string, entity: Entity, span: number): void {
  const { names } = cx.scope;
  if (!names.entities.has(name.toLowerCase())) names.set(name, entity);
  else cx.report("duplicate", `${name} is already declared here; choose another name`, span);
}

/** The end of a message about a name that is not among the candidates. */
export function suggestion(name: string, candidates: readonly string[]): string {
  const keys = candidates.map((candidate) => candidate.toLowerCase());
  const key = name.toLowerCase();
  const best = keys.length > 0 ? closest(key, keys) : null;
  const near = best !== null && distance(key, best) <= Math.min(Math.floor((name.length + 2) / 3), name.length - 1);
  return near ? `; did you mean ${candidates[keys.indexOf(best)]}?` : "";
}

/** Under `--extended double`, a program sees the runtime's names for Extended, and its constants, as its own Extended. */
function withExtendedAsDouble(cx: Context, entity: Found): Found {
  if (entity.kind === "constant" && entity.value.kind === "real" && entity.value.type === Extended)
    return { ...entity, value: real(entity.value.value, cx.Extended) };
  if (entity.kind !== "type") return entity;
  const { type } = entity;
  if (type.kind === "pointer" && /^P(Extended|Float)$/.test(type.name) && type.target() === Extended)
    return { ...entity, type: { ...type, target: () => ExtendedAsDouble } };
  return type === Extended ? { ...entity, type: cx.Extended } : entity;
}

export function lookUp(cx: Context, name: string, scope: Scope = cx.scope): Found {
  const key = name.toLowerCase();
  const entity = scope.find(key, cx.inRuntime);
  if (entity?.kind === "lacked") return unsupported(name);
  if (entity)
    return entity.kind === "faulty"
      ? failAgain()
      : cx.Extended === Extended
        ? entity
        : withExtendedAsDouble(cx, entity);
  const visible = [...scope.outwards()].flatMap(({ spellings, hidden }) =>
    spellings.filter((spelling) => !hidden.has(spelling.toLowerCase())),
  );
  const advice = suggestion(name, visible) || "; declare it before this point, or add its unit to `uses`";
  return fail("unknown-identifier", `${name} is not declared${advice}`, origin.span);
}

export function lookUpType(cx: Context, name: string): Found {
  const key = name.toLowerCase();
  const passesOver = ({ names }: Scope): boolean => {
    const entity = names.get(key, cx.inRuntime);
    return !entity || (names.holdsMembers && entity.kind !== "type" && entity.kind !== "faulty");
  };
  let scope: Scope | null = cx.scope;
  while (scope && passesOver(scope)) scope = scope.parent;
  return lookUp(cx, name, scope ?? cx.scope);
}

/** The routines that a name may call: the nearest, and those further out as long as `overload` invites them. */
export function overloadsOf(cx: Context, name: string, scope: Scope): Routine[] {
  const found: Routine[] = [];
  for (const names of scope.outwards()) {
    const entity = names.get(name.toLowerCase(), cx.inRuntime);
    if (entity?.kind !== "routines") continue;
    found.push(...entity.overloads.filter((routine) => !found.includes(routine)));
    if (!entity.overloads.some(({ directives }) => directives.has("overload"))) break;
  }
  return found;
}

/** One of System's own declarations, whatever the program has hidden it with. */
export function fromSystem(cx: Context, name: string): Entity {
  const span = origin.span;
  const entity = cx.system.get(name.toLowerCase(), true);
  if (!entity) throw new Error(`the runtime does not declare System.${name}`);
  origin.span = span;
  return entity;
}

export function systemType(cx: Context, name: string): Type {
  const entity = fromSystem(cx, name);
  if (entity.kind !== "type") throw new Error(`System.${name} is not a type`);
  return entity.type;
}
