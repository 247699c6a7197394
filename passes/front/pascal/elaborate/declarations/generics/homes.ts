/** Where a template's parts are, and which names each sees: in a module of this program, or in a stored unit. */

import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import type { Context } from "../../context.ts";
import { type Scope, staticScopeOf } from "../../symbols/names.ts";
import { bodiesKey, type Excerpt, type Template } from "../../symbols/templates.ts";
import type { Modules } from "../modules.ts";
import type { Part } from "./instances.ts";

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
    const kept = this.cx.templates.get(template)?.bodies;
    if (kept) {
      const bodies = path === undefined ? [...kept.values()].flat() : (kept.get(path) ?? []);
      return bodies.map((body) => ({ ...body, scope: staticScopeOf(body.section.scope, template.outer) }));
    }
    const stored = this.modules.stored.entry<Excerpt<syntax.Routine>[]>(template.unit, bodiesKey(template, path ?? ""));
    return (stored ?? []).map((body) => ({ ...body, scope: this.storedScope(template, "implementation") }));
  }
}
