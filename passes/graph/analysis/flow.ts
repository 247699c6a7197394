/** The edges between a routine's blocks, and an order in which to visit them. Any language with blocks can use this. */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { successorsOf } from "../../../languages/graph/flow.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";

/** For each block, some others. Block 0 is the entry. */
export type Edges = readonly (readonly BlockId[])[];

export interface Flow {
  readonly successors: Edges;
  /** One for each edge from a reachable block, in the order of `order`. */
  readonly predecessors: Edges;
  /** The reachable blocks in reverse postorder: each comes after its predecessors, except round a loop. */
  readonly order: readonly BlockId[];
  /** Each block's position in `order`, or `none` if it is unreachable. */
  readonly rank: readonly number[];
}

const noBlocks: readonly BlockId[] = [];

export const flowOf = (blocks: readonly { readonly end: graph.Ending }[]): Flow =>
  flowAlong(blocks.map((block) => successorsOf(block.end)));

export function flowAlong(successors: Edges): Flow {
  const order = reversePostorder(successors);
  const rank = table(successors.length, none);
  const lists = new Array<BlockId[] | undefined>(successors.length);
  for (let position = 0; position < order.length; position++) {
    const block = order[position];
    rank[block] = position;
    for (const successor of successors[block]) appendAt(lists, successor, block);
  }
  return { successors, predecessors: successors.map((_, block) => lists[block] ?? noBlocks), order, rank };
}

/** Takes the last successor first, so that the order follows the source text. */
export function reversePostorder(successors: Edges): BlockId[] {
  const postorder: BlockId[] = [];
  const untried = table(successors.length, none);
  const path = [0];
  untried[0] = successors[0].length;
  while (path.length > 0) {
    const block = path[path.length - 1];
    if (untried[block] === 0) {
      postorder.push(block);
      path.pop();
      continue;
    }
    const next = successors[block][--untried[block]];
    if (untried[next] === none) {
      untried[next] = successors[next].length;
      path.push(next);
    }
  }
  return postorder.reverse();
}

/** Whether some edge comes back to the block, as to the head of a loop. */
export function isReentered({ predecessors, rank }: Flow, block: BlockId): boolean {
  const sources = predecessors[block];
  return sources.length > 0 && rank[sources[sources.length - 1]] >= rank[block];
}
