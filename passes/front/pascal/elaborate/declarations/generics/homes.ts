/** Where a template's parts are, and which names each sees: in a module of this program, or in a stored unit. */

import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import type { Context, Section } from "../../context.ts";
import {
  areMembers,
  type Names,
  newNames,
  newScope,
  outwards,
  type Scope,
  staticScopeOf,
} from "../../symbols/names.ts";
import { bodiesKey, type Excerpt, type Template } from "../../symbols/templates.ts";
import type { Modules } from "../modules.ts";
import type { Part } from "./instances.ts";

/** The names of the module around a section. */
const moduleNamesOf = ({ scope }: Section): Names =>
  [...outwards(scope)].find(({ names, opened }) => !opened && !areMembers(names))?.names ?? scope.names;

/**
 * As in fpc, the body of an exported template cannot name what only the implementation declares. Operators and helpers,
 * whose keys have a space, need no naming; but of the runtime, no more than the interface is stored.
 */
function scopeOfBody(heading: Section, { scope, module }: Section): Scope {
  const [exported, all] = [moduleNamesOf(heading), scope.names];
  if (exported === all) return scope;
  const isKeptBack = (key: string): boolean => module.fromRuntime || !key.includes(" ");
  const stored: Names["stored"] = (key) => (isKeptBack(key) ? exported : all).entities.get(key);
  const withheld = (key: string): boolean => all.entities.has(key) && !stored(key);
  return newScope(scope.parent, { ...newNames(), spellings: all.spellings, stored, withheld });
}

export class Homes {
  private readonly cx: Context;
  private readonly modules: Modules;
  private readonly rebuilt = new Map<string, Scope>();

  constructor(cx: Context, modules: Modules) {
    this.cx = cx;
    this.modules = modules;
  }

  isStored(template: Template): boolean {
    return !this.cx.templates.has(template);
  }

  private storedScope({ unit, outer }: Template, part: "interface" | "implementation"): Scope {
    const scope = this.rebuilt.get(`${unit} ${part}`) ?? this.modules.scopeOfStored(unit, part);
    this.rebuilt.set(`${unit} ${part}`, scope);
    return staticScopeOf(scope, outer);
  }

  headingOf(template: Template): Part<Template["node"]> {
    return {
      ...template,
      scope: this.cx.templates.get(template)?.section.scope ?? this.storedScope(template, "interface"),
    };
  }

  /** Those under one path or, for a template of this program, all. */
  bodiesOf(template: Template, path?: string): Part<syntax.Routine>[] {
    const home = this.cx.templates.get(template);
    if (home) {
      const kept = home.bodies;
      const bodies = path === undefined ? [...kept.values()].flat() : (kept.get(path) ?? []);
      return bodies.map((body) => ({
        ...body,
        scope: staticScopeOf(scopeOfBody(home.section, body.section), template.outer),
      }));
    }
    const stored = this.modules.stored.entry<Excerpt<syntax.Routine>[]>(template.unit, bodiesKey(template, path ?? ""));
    return (stored ?? []).map((body) => ({ ...body, scope: this.storedScope(template, "implementation") }));
  }
}
