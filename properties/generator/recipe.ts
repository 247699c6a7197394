/** Which programs suit a route. */
import type { Compilation, Step } from "../../passes/driver/compilation.ts";
import { aimAt } from "./aims.ts";
import type { Recipe } from "./index.ts";
import { featuresRequestedBy } from "./plugin-features.ts";

/** A plug-in is aimed at through the pass that it follows or replaces. */
const builtInPassAt = (steps: readonly Step[], index: number): string =>
  steps.findLast(({ builtIn }, at) => builtIn && at <= index)?.builtIn?.name ?? "";

/** A plug-in that replaces a pass goes by either name. */
function indexOf(blank: Compilation, name: string): number {
  const index = blank.plan.steps.findIndex(({ builtIn }) => builtIn?.name === name);
  return index >= 0 ? index : blank.stepsThrough(name) - 1;
}

/** Programs are aimed at `pass`, or else at the plug-ins. `blank` is any program on the route. */
export function recipeFor(blank: Compilation, pass: string | undefined, portable: boolean | undefined): Recipe {
  const { steps, setting } = blank.plan;
  const plugins = steps.filter(({ isPlugin }) => isPlugin);
  const distinct = plugins.filter((step, at) => plugins.findIndex(({ pass }) => pass.name === step.pass.name) === at);
  const indices = pass === undefined ? plugins.map((step) => steps.indexOf(step)) : [indexOf(blank, pass)];
  const aimedAt = new Set(indices.map((index) => builtInPassAt(steps, index)));
  return {
    portable,
    target: setting.options.target,
    aim: [...[...aimedAt].flatMap(aimAt), ...distinct.flatMap(featuresRequestedBy)],
    constants: distinct.flatMap(({ requests }) => requests?.constants ?? []).map(BigInt),
    probes: plugins.length > 0 ? 2 : undefined,
  };
}
