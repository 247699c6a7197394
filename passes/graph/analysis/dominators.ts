/** A block dominates another if every path from the entry to the other passes through it. */

import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import type { Flow } from "./flow.ts";

export interface Dominators {
  /** Each block's immediate dominator; `none` for the entry and for unreachable blocks. */
  readonly parent: readonly BlockId[];
  /** The tree in preorder, with siblings in reverse postorder. */
  readonly preorder: readonly BlockId[];
  /** Of two reachable blocks. Every block dominates itself. */
  dominates(above: BlockId, below: BlockId): boolean;
}

export function dominatorsOf(flow: Flow): Dominators {
  const { order, rank } = flow;
  const parent = immediateDominators(flow);
  const size = table(rank.length, 1);
  for (let position = order.length - 1; position > 0; position--)
    size[parent[order[position]]] += size[order[position]];

  // A subtree is a run of the preorder, so dominance is two comparisons.
  const start = table(rank.length, 0);
  const nextChild = table(rank.length, 1);
  const preorder = table(order.length, 0);
  for (let position = 1; position < order.length; position++) {
    const block = order[position];
    start[block] = nextChild[parent[block]];
    nextChild[parent[block]] += size[block];
    nextChild[block] = start[block] + 1;
    preorder[start[block]] = block;
  }
  return {
    parent,
    preorder,
    dominates: (above, below) => start[above] <= start[below] && start[below] < start[above] + size[above],
  };
}

/** The iterative algorithm of Cooper, Harvey and Kennedy. */
function immediateDominators({ order, rank, predecessors }: Flow): BlockId[] {
  const parent = table(rank.length, none);
  for (let changed = true; changed; ) {
    changed = false;
    for (let position = 1; position < order.length; position++) {
      const block = order[position];
      const sources = predecessors[block];
      let common = none;
      // Latest first: a block that ends a long run of checks then climbs the run once, not once for each check.
      for (let index = sources.length - 1; index >= 0; index--) {
        let other = sources[index];
        if (other !== 0 && parent[other] === none) continue;
        if (common === none) common = other;
        while (common !== other) {
          if (rank[common] > rank[other]) common = parent[common];
          else other = parent[other];
        }
      }
      changed ||= parent[block] !== common;
      parent[block] = common;
    }
  }
  return parent;
}

/** For each block, the joins at which its dominance ends. */
export function frontiersOf({ order, predecessors }: Flow, { parent }: Dominators): (BlockId[] | undefined)[] {
  const frontiers = new Array<number[] | undefined>(parent.length);
  const lastJoin = table(parent.length, none);
  for (const join of order) {
    for (const source of predecessors[join]) {
      for (let block = source; block !== parent[join] && lastJoin[block] !== join; block = parent[block]) {
        lastJoin[block] = join;
        appendAt(frontiers, block, join);
      }
    }
  }
  return frontiers;
}
