import type { Overview, PassEntry } from "../engine/trace.ts";

/** The pass with the id. If the program does not take it, the last before it that it does: the program stands there. */
export function nearestPass(
  id: string,
  { passes, routes }: Pick<Overview, "passes" | "routes">,
): PassEntry | undefined {
  const route = routes.find((each) => each.includes(id)) ?? [];
  if (id === route.at(-1)) return passes.at(-1);
  const upToIt = route.slice(0, route.indexOf(id) + 1);
  const named = (wanted: string): PassEntry | undefined => passes.find((pass) => pass.id === wanted);
  return upToIt.map(named).findLast((pass) => pass) ?? named("elaborate") ?? passes[0];
}
