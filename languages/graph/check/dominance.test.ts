import fc from "fast-check";
import { expect, test } from "vitest";
import * as graph from "../../generated/AnyGraph.ts";
import { closure } from "./checking.ts";
import { dominanceIn } from "./dominance.ts";

test("a block dominates those that cannot be reached without it", () => {
  const edges = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 2, maxLength: 12 });
  const agrees = fc.property(edges, (drawn) => {
    const targets = drawn.map((list) => list.map((target) => 1 + (target % (drawn.length - 1))));
    const blocks = targets.map((list) => graph.Block([], graph.Switch(0, list)));
    const dominates = dominanceIn(graph.Routine("F", "allowed", [], null, [], [], [], blocks));
    for (const above of blocks.keys()) {
      const avoiding = closure(above === 0 ? [] : [0], (block) => targets[block].filter((next) => next !== above));
      expect(blocks.map((_, below) => dominates(above, below))).toEqual(blocks.map((_, below) => !avoiding.has(below)));
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});
