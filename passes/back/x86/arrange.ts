/** An order for blocks in which only a loop's back edges lead backwards, and each loop is in one piece. */
import { table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { type Flow, isReentered } from "../../graph/analysis/flow.ts";
import { loopDepthsOf } from "../../graph/analysis/loops.ts";

export interface Arrangement {
  /** The blocks that block 0 reaches, starting with it. */
  readonly order: readonly BlockId[];
  /** How many loops each block is in. */
  readonly depth: readonly number[];
}

/** A block is ready once its forward predecessors are placed. The deepest goes first, so a loop ends before its exit. */
export function arrange(flow: Flow): Arrangement {
  const { successors, rank } = flow;
  const depth = loopDepthsOf(flow);
  const unplacedPredecessors = table(rank.length, 0);
  for (const block of flow.order)
    for (const next of successors[block]) if (rank[next] > rank[block]) unplacedPredecessors[next]++;

  const order: BlockId[] = [];
  const readyAtDepth: BlockId[][] = [[0]];
  while (readyAtDepth.length > 0) {
    const block = readyAtDepth[readyAtDepth.length - 1].pop();
    if (block === undefined) {
      readyAtDepth.pop();
      continue;
    }
    order.push(block);
    for (let edge = successors[block].length - 1; edge >= 0; edge--) {
      const next = successors[block][edge];
      if (rank[next] <= rank[block] || --unplacedPredecessors[next] > 0) continue;
      // A loop's header waits with the blocks around the loop.
      const level = depth[next] > 0 && isReentered(flow, next) ? depth[next] - 1 : depth[next];
      while (readyAtDepth.length <= level) readyAtDepth.push([]);
      readyAtDepth[level].push(next);
    }
  }
  return { order, depth };
}

/** Each block's place in an order. */
export function placesIn(order: readonly BlockId[], blocks: number): BlockId[] {
  const places = table(blocks, 0);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}
