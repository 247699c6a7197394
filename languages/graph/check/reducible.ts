import type * as graph from "../../generated/AnyGraph.ts";
import type { Reducible } from "../../generated/Reducible.ts";
import type { LanguageInvariant } from "../../kit/invariant.ts";
import { reachableIn, targetsOf } from "./checking.ts";
import { dominanceIn } from "./dominance.ts";

/** Whether no cycle is left once each edge to a dominator is taken away. */
export function isReducible(routine: graph.Routine): boolean {
  const [dominates, reachable] = [dominanceIn(routine), reachableIn(routine)];
  const forwardFrom = (block: number): number[] =>
    targetsOf(routine.blocks[block].end).filter((target) => !dominates(target, block));
  const edgesInto = routine.blocks.map(() => 0);
  for (const target of [...reachable].flatMap(forwardFrom)) edgesInto[target]++;
  const sorted = [0];
  for (const block of sorted)
    for (const target of forwardFrom(block)) if (--edgesInto[target] === 0) sorted.push(target);
  return sorted.length === reachable.size;
}

export const loopsAreNatural: LanguageInvariant<Reducible> = {
  name: "loops-are-natural",
  summary: "Every cycle has a block that dominates the rest of it.",
  check({ definitions }) {
    const node = definitions.find((definition) => definition.kind === "Routine" && !isReducible(definition));
    return node && { message: `${node.name} has a cycle with several entries`, node };
  },
};
