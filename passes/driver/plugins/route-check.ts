/** What can be said of a route only once all its plug-ins are on it. */
import { noSuchOptimiser } from "../../pipeline.ts";
import type { Step } from "../compilation.ts";
import { WrongCall } from "../errors.ts";

/** Throws if a program could not take these steps. */
export function checkRoute(steps: readonly Step[]): void {
  const awaited = steps.find(({ pass }) => pass.awaitsPlugin);
  if (awaited) throw noSuchOptimiser(awaited.pass.name);
  const stranded = steps.find(({ pass }, index) => pass.to.ownGrammar && steps[index + 1]?.builtIn !== null);
  if (!stranded) return;
  const { name, to } = stranded.pass;
  throw new WrongCall(
    `the plug-in ${name} gives ${to.name}, whose forms no built-in pass knows: a plug-in must come after it and remove them`,
  );
}
