/**
 * The bodies of specialisations. They are elaborated last, since a template may be used before its bodies are read.
 *
 * As in fpc, each method of a program's own generic type is checked, even if nothing calls it. A generic routine, and a
 * method of a stored template, is elaborated only once some code names it.
 */

import type * as tree from "../../../../../../languages/generated/Typed.ts";
import { forEachSymbol } from "../../../../../../languages/tree/mentions.ts";
import type { Context } from "../../context.ts";
import type { Routine } from "../../symbols/routines.ts";
import { reportMissingBodies } from "../declarations.ts";
import type { Phase } from "../modules.ts";
import type { Instance } from "./instances.ts";
import type { Specialisations } from "./specialisations.ts";

/** Class constructors and management operators run although no code names them. */
const runsUnnamed = ({ name }: Routine): boolean =>
  /^(class \w+structor|operator (initialize|finalize|addref|copy))$/i.test(name);

export class Bodies {
  private readonly cx: Context;
  private readonly specialisations: Specialisations;
  /** How many instances have been taken from the list. */
  private taken = 0;
  /** What to do when a symbol is first named. */
  private readonly waiting = new Map<string, () => void>();
  private readonly named = new Set<string>();
  private readonly scanned = new Set<object>();
  /** The symbols of the specialisations whose definitions count only once they are named. */
  private readonly held = new Set<string>();

  constructor(cx: Context, specialisations: Specialisations) {
    this.cx = cx;
    this.specialisations = specialisations;
  }

  /** `phases` start and end the modules, and are in no definition yet. */
  defineAll(phases: readonly Phase[]): void {
    const { cx } = this;
    do this.takeNew();
    while (this.waiting.size > 0 && this.scan(phases));
    const isUnused = (table: tree.Definition): boolean => this.isHeld(table) && this.waiting.size > 0;
    cx.tables.splice(0, Infinity, ...cx.tables.filter((table) => !isUnused(table)));
  }

  /** Depth first, so that a runaway meets its limit soon. */
  private takeNew(): void {
    const fresh = this.specialisations.instances.slice(this.taken);
    this.taken += fresh.length;
    for (const instance of fresh) {
      this.take(instance);
      this.takeNew();
    }
  }

  private take(instance: Instance): void {
    const { homes } = this.specialisations;
    const { template, symbols } = instance.specialisation;
    this.finish(instance);
    if (!instance.routine && !homes.isStored(template)) {
      for (const body of instance.type ? homes.bodiesOf(template) : []) instance.define(body);
      this.finish(instance);
      instance.within(homes.headingOf(template), () => reportMissingBodies(this.cx));
      return;
    }
    // Any program may call what a unit of the runtime has specialised.
    const isExported = this.cx.setting.isRuntime && !instance.routine;
    for (const symbol of isExported ? [] : symbols) this.held.add(symbol);
    for (const routine of [...instance.awaited]) {
      if (isExported || runsUnnamed(routine) || this.named.has(routine.symbol)) this.define(instance, routine);
      else this.waiting.set(routine.symbol, () => this.define(instance, routine));
    }
  }

  private finish(instance: Instance): void {
    instance.resolve(this.specialisations.homes.headingOf(instance.specialisation.template));
  }

  private define(instance: Instance, routine: Routine): void {
    const { cx } = this;
    const { homes } = this.specialisations;
    const { template } = instance.specialisation;
    // The runtime's code may have handlers and clean-ups, whatever the program's mode.
    cx.catches ||= homes.isStored(template);
    for (const body of homes.bodiesOf(template, instance.pathTo(routine)))
      if (instance.awaited.has(routine)) instance.define(body, routine);
    this.finish(instance);
    if (instance.awaited.has(routine))
      instance.within(homes.headingOf(template), () => reportMissingBodies(cx, [routine]));
  }

  private isHeld(table: tree.Definition): boolean {
    return "name" in table && this.held.has(table.name) && !this.named.has(table.name);
  }

  /** Follows the code that is new since the last time. False if there is none. */
  private scan(phases: readonly Phase[]): boolean {
    const { cx, scanned } = this;
    const fresh = [
      ...phases.flatMap(({ frame, body }) => [...frame.prologue, ...body]),
      ...this.specialisations.instances.flatMap(({ module }) => module.frame.prologue),
      ...Array.from(cx.routines.values(), ({ definition }) => definition),
      ...cx.globals.flatMap(({ cells }) => cells),
      ...cx.tables.filter((table) => !this.isHeld(table)),
    ].filter((node) => !scanned.has(node));
    for (const node of fresh) this.follow(node);
    return fresh.length > 0;
  }

  /** Defines what some code names, and so on, depth first. */
  private follow(node: tree.Node): void {
    if (this.scanned.has(node)) return;
    this.scanned.add(node);
    const symbols = new Set<string>();
    forEachSymbol(node, (symbol) => symbols.add(symbol));
    for (const symbol of symbols) {
      const define = this.waiting.get(symbol);
      this.named.add(symbol);
      if (!define) continue;
      this.waiting.delete(symbol);
      define();
      this.takeNew();
      const defined = this.cx.routines.get(symbol);
      if (defined) this.follow(defined.definition);
    }
  }
}
