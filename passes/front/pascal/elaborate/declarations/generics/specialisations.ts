/** The program's specialisations. Each is declared when it is first asked for; its bodies wait for `Bodies`. */

import * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../../languages/kit/node.ts";
import { fail, failAgain } from "../../../../shared/errors.ts";
import { limits } from "../../../../shared/reading/limits.ts";
import type { Class, Type } from "../../../../shared/types/types.ts";
import type { Context, Module } from "../../context.ts";
import type { Visibility } from "../../symbols/classes.ts";
import { dependsOnStandIn } from "../../symbols/rehearsal.ts";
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
import { Instance, type Part } from "./instances.ts";
import { likenessOf, typesDefinedBy } from "./likeness.ts";
import { namesWithStaticState } from "./static-state.ts";

/** ClassName gives no more, and the names of nested pairs would double at each level. */
const longestName = 255;

const isUnfinished = (type: Type): boolean => type.kind === "record" && !type.complete;

function forwardOf(node: Template["node"]): syntax.TypeDefinition | null {
  if (node.kind !== "TypeDefinition" || node.type.kind !== "ObjectType" || node.type.flavour === "object") return null;
  return { ...node, type: syntax.ForwardType(node.type.flavour, node.span) };
}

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
  private readonly numbers = new Map<object, number>();
  private readonly likenesses = new Map<string, object>();
  private readonly byType = new Map<Type, Instance>();
  /** Classes that are only declared so far. */
  private readonly postponed = new Set<Instance>();
  private hasRunAway = false;
  private sources: readonly syntax.Module[] = [];
  /** Found when a template of the program is first specialised. */
  private stateful: ReadonlySet<string> | null = null;

  constructor(cx: Context, modules: Modules) {
    this.cx = cx;
    this.modules = modules;
    this.homes = new Homes(cx, modules);
  }

  foresee(sources: readonly syntax.Module[]): void {
    this.sources = sources;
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

  settle(wanted?: Type): void {
    for (const instance of this.postponed) {
      const { template, args } = instance.specialisation;
      if (instance.type !== wanted && args.some(isUnfinished)) continue;
      this.postponed.delete(instance);
      instance.declare(this.homes.headingOf(template));
      this.markLikenesses(instance);
    }
  }

  /** To fpc, a specialisation belongs to the unit that asks for it. The runtime's private names are not fpc's, and stay hidden. */
  usesPrivately(owner: Class, level: Visibility["level"]): boolean {
    const instance = this.byType.get(owner.type);
    if (!instance) return owner.outer !== null && this.usesPrivately(owner.outer, level);
    if (level === "private" && instance.module.fromRuntime) return false;
    return this.requests.get(this.cx.section.module)?.has(instance) ?? false;
  }

  private readonly numberOf = (part: object): number =>
    this.numbers.get(part) ?? this.numbers.set(part, this.numbers.size).size - 1;

  private keyOf(template: Template, args: readonly Type[]): string {
    const key = [template, ...args].map(this.numberOf).join();
    return this.isCopiedPerUnit(template) ? `${key} in ${this.askingUnit}` : key;
  }

  /** The runtime's templates keep no state that a program could count on. */
  private isCopiedPerUnit({ node, provenance }: Template): boolean {
    if (provenance) return false;
    this.stateful ??= namesWithStaticState(this.sources);
    return this.stateful.has(node.name.toLowerCase());
  }

  /** What a specialisation asks for, it asks for on behalf of its own unit. */
  private get askingUnit(): string {
    const { module } = this.cx.section;
    return module.specialisation?.unit ?? module.name;
  }

  private storedFor(template: Template, args: readonly Type[]): StoredSpecialisation | undefined {
    if (!this.homes.isStored(template)) return undefined;
    const key = this.keyOf(template, args);
    return this.modules.stored.specialisationsOf(template).find((it) => this.keyOf(it.template, it.args) === key);
  }

  instanceFor(template: Template, args: readonly Type[]): Instance {
    const { module } = this.cx.section;
    const key = this.keyOf(template, args);
    const instance = this.byKey.get(key) ?? this.newInstance(key, template, args);
    const asker = module.specialisation ?? module;
    const requests = this.requests.get(asker) ?? new Map<Instance, number>();
    if (requests.has(instance)) return instance;
    this.requests.set(asker, requests.set(instance, module.classHooks.length));
    this.cx.specialisationRequests++;
    return instance;
  }

  private newInstance(key: string, template: Template, args: readonly Type[]): Instance {
    const { cx } = this;
    const user = cx.section.module.specialisation ?? null;
    this.checkLimits(template, user);
    const name = `${template.node.name}<${args.map((type) => this.modules.fullNameOf(type))}>`.slice(0, longestName);
    const unit = this.askingUnit;
    const instance = new Instance(cx, { template, args, name, unit, use: origin.span, user, symbols: new Set() });
    const heading = this.homes.headingOf(template);
    const constraints = instance.within(heading, () => cx.attempt(() => constraintsOf(cx, template.parameters)));
    if (!args.some(dependsOnStandIn)) checkConstraints(template.node.name, constraints ?? failAgain(), args);
    this.byKey.set(key, instance);
    this.instances.push(instance);
    this.declare(instance, heading);
    return instance;
  }

  /** A record may have a field `TList<TNode>` of its own type. The list's layout must wait for the record's. */
  private declare(instance: Instance, heading: Part<Template["node"]>): void {
    const { args } = instance.specialisation;
    const forward = args.some(isUnfinished) ? forwardOf(heading.node) : null;
    instance.declare({ ...heading, node: forward ?? heading.node });
    if (forward) this.postponed.add(instance);
    if (instance.type) this.byType.set(instance.type, instance);
    this.markLikenesses(instance);
  }

  private markLikenesses({ type: whole, specialisation: { template, args } }: Instance): void {
    if (!whole || template.node.kind !== "TypeDefinition") return;
    const shared = [this.numberOf(template), ...args.map((arg) => likenessOf(arg, this.numberOf))].join();
    for (const [path, type] of typesDefinedBy(template.node, whole)) {
      const key = `${shared} ${path}`;
      type.likeness = this.likenesses.get(key) ?? {};
      this.likenesses.set(key, type.likeness);
    }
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
