/**
 * Finds the mistakes in a template that the program never specialises, by specialising it with stand-ins. What a stand-in
 * had a part in may be right for some real type, so an error counts only if its statement or declaration met none.
 */

import type { Context } from "../../context.ts";
import { Rehearsal } from "../../symbols/rehearsal.ts";
import type { Template } from "../../symbols/templates.ts";
import { reportMissingBodies } from "../declarations.ts";
import type { Specialisations } from "./specialisations.ts";

function rehearse(cx: Context, specialisations: Specialisations, template: Template): void {
  const { homes } = specialisations;
  const rehearsal = new Rehearsal(template);
  cx.rehearsal = rehearsal;
  const instance = cx.attempt(() => specialisations.instanceFor(template, rehearsal.standIns));
  if (!instance || !(instance.type ?? instance.routine)) return;
  const heading = homes.headingOf(template);
  instance.resolve(heading);
  if (rehearsal.isLost) return;
  for (const body of homes.bodiesOf(template)) {
    instance.define(body);
    rehearsal.isLost = false;
  }
  instance.within(heading, () => reportMissingBodies(cx));
}

/** It comes after the program is finished, so nothing that it defines is part of that. */
export function rehearseUnused(cx: Context, specialisations: Specialisations): void {
  const isComplete = specialisations.instances.filter(({ awaited }) => awaited.size === 0);
  const used = new Set(isComplete.map(({ specialisation }) => specialisation.template));
  for (const template of [...cx.templates.keys()]) if (!used.has(template)) rehearse(cx, specialisations, template);
  cx.refuseIfFaulty();
}
