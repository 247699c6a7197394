/** The program's specialisations. Each is declared when it is first asked for; its bodies wait for `defineBodies`. */

import { origin } from "../../../../../../languages/kit/node.ts";
import { fail, failAgain } from "../../../../shared/errors.ts";
import { limits } from "../../../../shared/reading/limits.ts";
import type { Type } from "../../../../shared/types/types.ts";
import type { Context, Module } from "../../context.ts";
import type { Routine } from "../../symbols/routines.ts";
import {
  chainOf,
  type Specialisation,
  type Specialiser,
  type StoredSpecialisation,
  type Template,
} from "../../symbols/templates.ts";
import type { Modules } from "../modules.ts";
import { checkConstraints, constraintsOf } from "./constraints.ts";
import { Homes } from "./homes.ts";
import { Instance } from "./instances.ts";

/** ClassName gives no more, and the names of nested pairs would double at each level. */
const longestName = 255;

export class Specialisations implements Specialiser {
  /** In the order in which they were first asked for. */
  readonly instances: Instance[] = [];
  readonly homes: Homes;
  /** Those that stored units have made, and that were asked for here. */
  readonly borrowed = new Set<StoredSpecialisation>();
  /** What each module or specialisation has asked for, and how many class hooks of its own it had by then. */
  readonly requests = new Map<Module | Specialisation, Map<Instance, number>>();
  private readonly cx: Context;
  private readonly modules: Modules;
  private readonly byKey = new Map<string, Instance>();
  private readonly numbers = new Map<Template | Type, number>();
  private hasRunAway = false;

  constructor(cx: Context, modules: Modules) {
    this.cx = cx;
    this.modules = modules;
    this.homes = new Homes(cx, modules);
  }

  typeFor(template: Template, args: readonly Type[]): Type {
    const stored = this.byKey.has(this.keyOf(template, args)) ? undefined : this.storedFor(template, args);
    if (stored) this.borrowed.add(stored);
    const type = stored?.type ?? this.instanceFor(template, args).type;
    if (type || this.cx.hasErrors) return type ?? failAgain();
    return fail("invalid-type", `${template.node.name} cannot be defined by itself; use a record or a class`);
  }

  routineFor(template: Template, args: readonly Type[]): Routine {
    return this.instanceFor(template, args).routine ?? failAgain();
  }

  private keyOf(template: Template, args: readonly Type[]): string {
    const { numbers } = this;
    return [template, ...args].map((part) => numbers.get(part) ?? numbers.set(part, numbers.size).size - 1).join();
  }

  private storedFor(template: Template, args: readonly Type[]): StoredSpecialisation | undefined {
    if (!this.homes.isStored(template)) return undefined;
    const key = this.keyOf(template, args);
    return this.modules.stored.specialisationsOf(template).find((it) => this.keyOf(it.template, it.args) === key);
  }

  private instanceFor(template: Template, args: readonly Type[]): Instance {
    const { module } = this.cx.section;
    const key = this.keyOf(template, args);
    const instance = this.byKey.get(key) ?? this.newInstance(key, template, args);
    const asker = module.specialisation ?? module;
    const requests = this.requests.get(asker) ?? new Map<Instance, number>();
    if (!requests.has(instance)) this.requests.set(asker, requests.set(instance, module.classHooks.length));
    return instance;
  }

  private newInstance(key: string, template: Template, args: readonly Type[]): Instance {
    const { cx } = this;
    const user = cx.section.module.specialisation ?? null;
    this.checkLimits(template, user);
    const name = `${template.node.name}<${args.map((type) => this.modules.fullNameOf(type))}>`.slice(0, longestName);
    const instance = new Instance(cx, { template, args, name, use: origin.span, user, symbols: new Set() });
    const heading = this.homes.headingOf(template);
    const constraints = instance.within(heading, () => cx.attempt(() => constraintsOf(cx, template.parameters)));
    checkConstraints(template.node.name, constraints ?? failAgain(), args);
    this.byKey.set(key, instance);
    this.instances.push(instance);
    instance.declare(heading);
    return instance;
  }

  /** Past a limit nothing more is specialised, since each level of a runaway may have asked for several. */
  private checkLimits({ node }: Template, user: Specialisation | null): void {
    if (this.hasRunAway) failAgain();
    const isTooDeep = chainOf(user).length >= limits.specialisationDepth;
    this.hasRunAway = isTooDeep || this.instances.length >= limits.specialisations;
    if (!this.hasRunAway) return;
    const excess = isTooDeep
      ? `${limits.specialisationDepth} specialisations within one another`
      : `${limits.specialisations} specialisations`;
    fail("limit-exceeded", `more than ${excess}; does ${node.name} specialise itself with ever larger types?`);
  }
}
