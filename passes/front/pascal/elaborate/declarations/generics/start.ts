/** A specialisation starts and ends with the first module, in their order of starting, that uses it. */

import { builtin } from "../../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../../languages/generated/Typed.ts";
import { definitionOf } from "../../../../shared/building/frame.ts";
import type { Context, Module } from "../../context.ts";
import type { Routine } from "../../symbols/routines.ts";
import type { Elaborated } from "../modules.ts";
import type { Instance } from "./instances.ts";
import type { Specialisations } from "./specialisations.ts";

/** Hands the specialisations' class hooks, variables and initial values to the modules. */
export function adoptSpecialisations(cx: Context, { requests }: Specialisations, inOrder: readonly Elaborated[]): void {
  const adopted = new Set<Instance>();

  /** The hooks of a module or specialisation, with those of what it uses where it first does so. */
  function hooksOf(owner: Module, host: Module): Routine[] {
    const hooks: Routine[] = [];
    let done = 0;
    for (const [instance, position] of requests.get(owner.specialisation ?? owner) ?? []) {
      hooks.push(...owner.classHooks.slice(done, position));
      done = position;
      if (!adopted.has(instance)) hooks.push(...adopt(instance, host));
    }
    return [...hooks, ...owner.classHooks.slice(done)];
  }

  function adopt(instance: Instance, host: Module): Routine[] {
    adopted.add(instance);
    const { module, specialisation } = instance;
    const { frame } = module;
    host.globals.push(...module.globals);
    if (frame.prologue.length > 0) {
      specialisation.symbols.add(frame.symbol);
      cx.addRoutine(frame, definitionOf(frame, "allowed", [], [], specialisation.use));
      host.frame.callees.add(frame.symbol);
      host.frame.prologue.push(tree.Evaluate(tree.Call(tree.Direct(frame.symbol), [], builtin.Void)));
    }
    return hooksOf(module, host);
  }

  for (const { module } of inOrder) module.classHooks.splice(0, Infinity, ...hooksOf(module, module));
}
