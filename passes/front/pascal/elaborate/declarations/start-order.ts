/** The order in which units are initialized: each after those that it uses, in the order in which it lists them. */
import type { StoredUnits } from "../symbols/stored-units.ts";
import type { Elaborated } from "./modules.ts";

/** Puts the names of the stored units among the program's own modules, which are in order already. */
export function startOrder(
  own: readonly Elaborated[],
  stored: StoredUnits,
  implied: Iterable<string>,
): (Elaborated | string)[] {
  const units = new Map(own.filter(({ node }) => node.isUnit).map((unit) => [unit.node.name.toLowerCase(), unit]));
  const reached = new Set<Elaborated | string>();
  const finished: (Elaborated | string)[] = [];

  function followStored(name: string): void {
    const heading = stored.headingOf(name);
    if (!heading || heading.name === "System" || reached.has(heading.name)) return;
    reached.add(heading.name);
    heading.uses.forEach(followStored);
    finished.push(heading.name);
  }
  function follow(module: Elaborated): void {
    reached.add(module);
    for (const { name } of [...module.node.interfaceUses, ...module.node.implementationUses]) {
      const unit = units.get(name.toLowerCase());
      if (!unit) followStored(name);
      else if (!reached.has(unit)) follow(unit);
    }
    finished.push(module);
  }

  for (const name of implied) followStored(name);
  for (const module of [own[own.length - 1], ...own]) if (!reached.has(module)) follow(module);
  const storedBefore = (module: Elaborated): string[] =>
    finished.slice(0, finished.indexOf(module)).filter((each) => typeof each === "string");
  return [...new Set(own.flatMap((module) => [...storedBefore(module), module]))];
}
