/** Puts users' passes on the route, where they are checked and blamed like any other. */
import type { Language } from "../../../languages/kit/language.ts";
import { optimisers } from "../../graph/optimise/levels.ts";
import { convertToSsa } from "../../graph/ssa/convert-to-ssa.ts";
import { routeFor } from "../../pipeline.ts";
import type { Plan, Step } from "../compilation.ts";
import { WrongCall } from "../errors.ts";
import type { Pass } from "../pass.ts";
import type { Plugin, Supervisor } from "./plugin.ts";
import { pluginStep } from "./plugin-step.ts";

/** The plug-in's step, for the position after the given steps. */
type Maker = (before: readonly Step[], replaced: Pass | null) => Step;

const builtInLanguageAfter = (steps: readonly Step[]): Language | undefined =>
  steps.findLast(({ builtIn }) => builtIn)?.builtIn?.to;

export function addPlugin(plan: Plan, plugin: Plugin, supervised: Supervisor): Plan {
  const { steps, setting } = plan;
  const make: Maker = (before, builtIn) => {
    const from = before.at(-1)?.pass.to ?? steps[0].pass.from;
    const to = builtIn?.to ?? builtInLanguageAfter(before) ?? from;
    return pluginStep(plugin, { from, to, builtIn, setting }, supervised);
  };
  const isNamed = steps.some(({ pass }) => pass.awaitsPlugin && pass.name === plugin.name);
  return { ...plan, steps: isNamed ? whereNamed(plan, plugin, make) : byItsPass(steps, plugin, make) };
}

/** A plug-in that `--optimise` names runs there, and nowhere else. */
function whereNamed({ steps, setting }: Plan, { name, after, replace }: Plugin, make: Maker): Step[] {
  const replaced = optimisers.find((optimiser) => optimiser.name === replace) ?? null;
  const others = routeFor({ ...setting.options, optimise: [] }).filter((pass) => pass !== convertToSsa);
  const isElsewhere = others.some((pass) => pass.name === after);
  if (isElsewhere || (replace && !replaced)) {
    const why = replace ? `replaces ${replace}` : `comes after ${after}`;
    throw new WrongCall(`--optimise cannot name the plug-in ${name}: it ${why}, so it is no optimiser of Ssa`);
  }
  const placed: Step[] = [];
  for (const step of steps)
    placed.push(step.pass.awaitsPlugin && step.pass.name === name ? make(placed, replaced) : step);
  return placed;
}

/** A plug-in comes after those already added at the same point, unless it takes the forms that one of them makes. */
function byItsPass(steps: readonly Step[], { name, after, replace }: Plugin, make: Maker): Step[] {
  const wanted = after ?? replace;
  if (!wanted)
    throw new WrongCall(`the plug-in ${name} must name a pass in \`after\` or \`replace\`, or be named in --optimise`);
  const index = steps.findIndex(({ pass, builtIn }) => pass.name === wanted || builtIn?.name === wanted);
  if (index < 0) throw new WrongCall(`the plug-in ${name} names the pass ${wanted}, which is not on this route`);
  if (steps.some(({ pass }, at) => pass.name === name && (after || at !== index)))
    throw new WrongCall(`the plug-in ${name} needs another name: the route has a pass of that name`);
  if (!after) return steps.with(index, make(steps.slice(0, index), steps[index].builtIn));
  if (steps[index].pass.to.ownGrammar)
    return steps.flatMap((step, at) => (step.pass.name === after ? [step, make(steps.slice(0, at + 1), null)] : step));
  let next = index + 1;
  while (steps[next]?.builtIn === null) next++;
  return steps.toSpliced(next, 0, make(steps.slice(0, next), null));
}
