/** One specialisation while it is being made: the scopes in which the template's syntax is read for it. */

import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { parameterNames } from "../../../../../../languages/pascal/generics.ts";
import { Frame } from "../../../../shared/building/frame.ts";
import type { Type } from "../../../../shared/types/types.ts";
import type { Context, Module, Section } from "../../context.ts";
import { bind, type Names, newNames, newScope, type Scope } from "../../symbols/names.ts";
import type { Routine } from "../../symbols/routines.ts";
import type { Excerpt, Specialisation } from "../../symbols/templates.ts";
import { declareOne } from "../declarations.ts";
import { methodOf } from "../methods.ts";
import { completeHeading, defineMethod } from "../routines.ts";
import { signatureOf } from "../signatures.ts";

/** Part of a template, with the names that it sees. */
export interface Part<Node> extends Excerpt<Node> {
  readonly scope: Scope;
}

export class Instance {
  readonly specialisation: Specialisation;
  /** It is like a small unit, with its own variables and class constructors. */
  readonly module: Module;
  /** The routines whose bodies are still to come. */
  readonly awaited = new Set<Routine>();
  /** Work that waits until its arguments are complete, such as finding a pointer's target. */
  private readonly unresolved: (() => unknown)[] = [];
  /** For a generic routine. */
  routine: Routine | null = null;
  private readonly cx: Context;
  private readonly parameters: Names;
  /** Where a generic type is declared, under the specialisation's name. */
  private readonly own = newNames();

  constructor(cx: Context, specialisation: Specialisation) {
    const { template, args, name } = specialisation;
    this.cx = cx;
    this.specialisation = specialisation;
    this.parameters = newNames();
    for (const [at, parameter] of parameterNames(template.parameters).entries())
      bind(this.parameters, parameter, { kind: "type", type: args[at] });
    this.module = {
      name: template.unit,
      fromRuntime: template.provenance !== null,
      frame: new Frame(cx.symbols.claim(cx.ownerOfSpecialisations, `${name}.initialization`, true), null),
      classHooks: [],
      globals: [],
      specialisation,
    };
  }

  /** Null until it is declared. A class or record is declared before its members, which may mention it. */
  get type(): Type | null {
    const entity = this.own.entities.get(this.specialisation.name.toLowerCase());
    return entity?.kind === "type" ? entity.type : null;
  }

  /** Within a generic type, its bare name is the specialisation, except in mode delphi. */
  private bareName(): Names {
    const bare = this.specialisation.template.node.name.toLowerCase();
    const stored: Names["stored"] = (key) =>
      key === bare && this.type && this.cx.switches.mode !== "delphi" ? { kind: "type", type: this.type } : undefined;
    return { ...newNames(), stored };
  }

  /** Does some work on part of the template. Nothing of the place that uses the template has a say there. */
  within<T>({ node, provenance, scope: outer }: Part<{ readonly span: number }>, work: () => T): T {
    const { cx } = this;
    const section: Section = {
      module: { ...this.module, provenance },
      owner: cx.ownerOfSpecialisations,
      isLocal: false,
      scope: newScope(newScope(newScope(outer, this.bareName()), this.parameters), this.own),
      awaited: this.awaited,
      within: this.specialisation.template.outer ?? undefined,
    };
    return cx.afresh(this.unresolved, () => cx.inSection(section, this.module.frame, () => cx.at(node.span, work)));
  }

  declare(heading: Part<syntax.TypeDefinition | syntax.Routine>): void {
    const { node } = heading;
    this.within(heading, () => {
      if (node.kind === "Routine") this.routine = this.cx.attempt(() => this.routineOf(node));
      else declareOne(this.cx, { ...node, name: this.specialisation.name }, new Set());
    });
  }

  resolve(heading: Part<{ readonly span: number }>): void {
    for (const work of this.unresolved.splice(0)) this.within(heading, () => this.cx.attempt(work));
  }

  private routineOf(node: syntax.Routine): Routine {
    const { cx } = this;
    const { outer, visibility } = this.specialisation.template;
    const signature = signatureOf(cx, node.signature);
    const routine: Routine = {
      name: node.name,
      symbol: cx.symbolFor(outer ? `${outer.name}.${this.specialisation.name}` : this.specialisation.name),
      signature,
      depth: 0,
      fromRuntime: cx.inRuntime,
      directives: new Set(node.isClass ? ["class", ...node.directives] : node.directives),
      span: node.span,
      method: outer ? { ...methodOf(cx, outer, node, signature), visibility } : undefined,
    };
    this.awaited.add(routine);
    return routine;
  }

  /** The path from a generic type to one of its methods, under which the template keeps the body. */
  pathTo({ name, method }: Routine): string {
    const path = [name];
    const { outer } = this.specialisation.template;
    for (let of = method?.owner; of?.outer && of.outer !== outer; of = of.outer)
      path.unshift(of.name.slice(of.outer.name.length + 1));
    return this.routine ? "" : path.join(".").toLowerCase();
  }

  /** With `only`, the body of any other overload is passed over. */
  define(body: Part<syntax.Routine>, only?: Routine): void {
    const { cx, routine } = this;
    const { node } = body;
    const work = (): void => {
      if (routine) completeHeading(cx, node, signatureOf(cx, node.signature), routine);
      else defineMethod(cx, { ...node, owners: [this.specialisation.name, ...node.owners] }, only);
    };
    this.within(body, () => cx.attempt(work));
  }
}
