/** Declaring names, finding them, and explaining why one was not found. */

import { origin } from "../../../../../languages/kit/node.ts";
import { real } from "../../../shared/constants/values.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { Extended, ExtendedAsDouble } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { codePageNames } from "../rules/code-pages.ts";
import type { Entity } from "../symbols/entities.ts";
import { subjectOf } from "../symbols/helpers.ts";
import { areMembers, bind, entityIn, outwards, type Scope } from "../symbols/names.ts";
import type { Routine } from "../symbols/routines.ts";
import { templateName } from "../symbols/templates.ts";
import { openedOrder } from "./helpers.ts";
import { searchMembers } from "./members.ts";
import { suggestion } from "./suggestion.ts";

export type Found = Exclude<Entity, { kind: "faulty" | "lacked" }>;

/** A module's own names differ from its name and those of its units. Modes delphi and iso let them hide these, and mode fpc a routine. */
function takesUnitName(cx: Context, key: string, { kind }: Entity): boolean {
  const { mode } = cx.switches;
  if (cx.section.isLocal || cx.section.within || cx.inRuntime) return false;
  if (mode === "delphi" || mode === "iso" || (kind === "routines" && mode !== "tp")) return false;
  for (let scope: Scope | null = cx.scope; scope; scope = scope.parent)
    if (scope.names.entities.get(key)?.kind === "unit") return true;
  return false;
}

export function declare(cx: Context, name: string, entity: Entity, span: number): void {
  const { names } = cx.scope;
  const key = name.toLowerCase();
  if (takesUnitName(cx, key, entity)) {
    cx.report("duplicate", `${name} is already the name of the program or of a unit; choose another name`, span);
  }
  if (!names.entities.has(key)) bind(names, name, entity);
  else cx.report("duplicate", `${name} is already declared here; choose another name`, span);
}

/** Under `--extended double`, a program sees the runtime's names for Extended, and its constants, as its own Extended. */
function withExtendedAsDouble(cx: Context, entity: Found): Found {
  if (entity.kind === "constant" && entity.value.kind === "real" && entity.value.type === Extended)
    return { ...entity, value: real(entity.value.value, cx.Extended) };
  if (entity.kind !== "type") return entity;
  const { type } = entity;
  if (type.kind === "pointer" && /^P(Extended|Float)$/.test(type.name) && type.target === Extended)
    return { ...entity, type: { ...type, target: ExtendedAsDouble } };
  return type === Extended ? { ...entity, type: cx.Extended } : entity;
}

/** What one scope has under a key, leaving aside those around it. */
function entityInScope(cx: Context, { names, opened }: Scope, key: string): Entity | undefined {
  if (!opened) return entityIn(names, key, cx.inRuntime);
  const entity = searchMembers(cx, subjectOf(opened.of), key, openedOrder(cx, opened));
  const needsReceiver = entity && ["field", "property", "routines", "templates"].includes(entity.kind);
  return needsReceiver ? { kind: "member", entity, opened } : entity;
}

/** The nearest meaning of a name, if it has one. */
export function findName(cx: Context, name: string, innermost: Scope = cx.scope): Entity | undefined {
  const key = name.toLowerCase();
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    const entity = entityInScope(cx, scope, key);
    if (!entity) continue;
    if (scope.names === cx.system && codePageNames.has(key)) cx.namesCodePages = true;
    return entity;
  }
  return undefined;
}

/** Our System declares these, which in fpc come with the unit ObjPas. */
const isOfObjPas = (entity: Entity): boolean =>
  entity.kind === "routines" &&
  entity.overloads[0].fromRuntime &&
  /^(Assign|Close)File$/.test(entity.overloads[0].name);

function notFound(cx: Context, name: string, scope: Scope): never {
  cx.rehearsal?.beSure();
  if ([...outwards(scope)].some(({ names }) => names.withheld?.(name.toLowerCase())))
    fail(
      "not-visible",
      `a generic of the interface cannot use ${name}, which only the implementation declares; declare it in the interface`,
    );
  const generic = findName(cx, templateName(name), scope);
  if (generic?.kind === "faulty") failAgain();
  const word = cx.switches.mode === "delphi" ? "" : "specialize ";
  if (generic) fail("not-specialised", `${name} is generic; give it types, as in ${word}${name}<Integer>`);
  return undeclared(name, scope);
}

export function lookUp(cx: Context, name: string, scope: Scope = cx.scope): Found {
  const entity = findName(cx, name, scope) ?? notFound(cx, name, scope);
  if (entity.kind === "lacked") return unsupported(name);
  if (entity.kind === "faulty") return failAgain();
  if (isOfObjPas(entity) && !cx.hasModeSwitch("objpas")) {
    fail(
      "unknown-identifier",
      `${name} needs {$mode objfpc} or {$mode delphi}; here it is called ${name.slice(0, -"File".length)}`,
    );
  }
  if (entity.kind === "type" && entity.wide && cx.hasModeSwitch("unicodestrings"))
    return { kind: "type", type: entity.wide };
  return cx.Extended === Extended ? entity : withExtendedAsDouble(cx, entity);
}

export function undeclared(name: string, scope: Scope, where = "", span = origin.span): never {
  const visible = [...outwards(scope)].flatMap(({ names, opened }) => {
    const { spellings, hidden } = opened?.of.members ?? names;
    return spellings.filter((spelling) => !hidden.has(spelling.toLowerCase()));
  });
  const advice = suggestion(name, visible) || "; declare it before this point, or add its unit to `uses`";
  return fail("unknown-identifier", `${name} is not declared${where}${advice}`, span);
}

/** Where a type is wanted, a member that is not a type hides nothing. */
export function lookUpType(cx: Context, name: string): Found {
  const key = name.toLowerCase();
  const passesOver = (scope: Scope): boolean => {
    const entity = entityInScope(cx, scope, key);
    const holdsMembers = scope.opened !== null || areMembers(scope.names);
    return !entity || (holdsMembers && entity.kind !== "type" && entity.kind !== "faulty");
  };
  let scope: Scope | null = cx.scope;
  while (scope && passesOver(scope)) scope = scope.parent;
  return lookUp(cx, name, scope ?? cx.scope);
}

/** The routines that a name may call: the nearest, and those further out as long as `overload` invites them. */
export function overloadsOf(cx: Context, name: string, scope: Scope): Routine[] {
  const found: Routine[] = [];
  for (const each of outwards(scope)) {
    const entity = entityInScope(cx, each, name.toLowerCase());
    if (entity?.kind !== "routines") continue;
    found.push(...entity.overloads.filter((routine) => !found.includes(routine)));
    if (!entity.overloads.some(({ directives }) => directives.has("overload"))) break;
  }
  return found;
}

/** One of System's own declarations, whatever the program has hidden it with. */
export function fromSystem(cx: Context, name: string): Entity {
  const entity = entityIn(cx.system, name.toLowerCase(), true);
  if (!entity) throw new Error(`the runtime does not declare System.${name}`);

  return entity;
}

export function systemType(cx: Context, name: string): Type {
  const entity = fromSystem(cx, name);
  if (entity.kind !== "type") throw new Error(`System.${name} is not a type`);
  return entity.type;
}
