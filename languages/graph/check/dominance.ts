import type * as graph from "../../generated/AnyGraph.ts";
import { sourcesOf, targetsOf } from "./checking.ts";

/** A depth-first search from 0: when it came to each item and left it, and the items in the order in which it left them. */
function search(next: (item: number) => readonly number[]): { entered: number[]; left: number[]; postorder: number[] } {
  const [entered, left, postorder]: number[][] = [[0], [], []];
  const path = [{ item: 0, ahead: next(0).values() }];
  for (let time = 1; path.length > 0; time++) {
    const { item, ahead } = path[path.length - 1];
    const { done, value } = ahead.next();
    if (done) {
      left[item] = time;
      postorder.push(item);
      path.pop();
    } else if (entered[value] === undefined) {
      entered[value] = time;
      path.push({ item: value, ahead: next(value).values() });
    }
  }
  return { entered, left, postorder };
}

/**
 * Dominance from its equation: a block's nearest dominator is the nearest that all its predecessors share. Every block
 * dominates one that nothing reaches.
 */
export function dominanceIn(routine: graph.Routine): (above: number, below: number) => boolean {
  const { left, postorder } = search((block) => targetsOf(routine.blocks[block].end));
  const isReached = (block: number): boolean => left[block] !== undefined;
  // With the deepest first, the meeting point only climbs, and a join of many edges takes one walk up the tree.
  const sources = sourcesOf(routine).map((all) => [...all].filter(isReached).sort((a, b) => left[a] - left[b]));
  const parents = routine.blocks.map((_, block): number => (block === 0 ? 0 : -1));
  function meeting(first: number, second: number): number {
    let [a, b] = [first, second];
    while (a !== b) {
      if (left[a] < left[b]) a = parents[a];
      else b = parents[b];
    }
    return a;
  }

  const order = postorder.toReversed().slice(1);
  for (let changed = true; changed; ) {
    changed = false;
    for (const block of order) {
      const parent = sources[block].filter((source) => parents[source] >= 0).reduce(meeting);
      changed ||= parent !== parents[block];
      parents[block] = parent;
    }
  }

  const children = routine.blocks.map((): number[] => []);
  for (const block of order) children[parents[block]].push(block);
  const tree = search((block) => children[block]);
  return (above, below) =>
    !isReached(below) || (tree.entered[above] <= tree.entered[below] && tree.left[below] <= tree.left[above]);
}
