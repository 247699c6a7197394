/** The edges between a routine's blocks. */

import * as graph from "../generated/AnyGraph.ts";
import type { BlockId } from "../kit/ids.ts";
import { mapList } from "../kit/node.ts";
import { appendAt, none, table } from "./tables.ts";

export interface Flow {
  readonly successors: readonly (readonly number[])[];
  /** Only the reachable ones, each once, in the order of `order`. */
  readonly predecessors: readonly (readonly number[])[];
  /** The reachable blocks in reverse postorder: each comes after its predecessors, except round a loop. */
  readonly order: readonly number[];
  /** Each block's position in `order`, or `none` if it is unreachable. */
  readonly rank: readonly number[];
}

const noBlocks: readonly number[] = [];

/** Where an ending can go, each block once. */
export function successorsOf(end: graph.Ending): readonly number[] {
  switch (end.kind) {
    case "Jump":
      return [end.target];
    case "Branch":
      return end.whenTrue === end.whenFalse ? [end.whenTrue] : [end.whenTrue, end.whenFalse];
    case "Switch":
      return [...new Set(end.targets)];
    default:
      return noBlocks;
  }
}

export function mapTargets(end: graph.Ending, change: (block: BlockId) => number): graph.Ending {
  switch (end.kind) {
    case "Jump": {
      const target = change(end.target);
      return target === end.target ? end : graph.Jump(target, end.span);
    }
    case "Branch": {
      const whenTrue = change(end.whenTrue);
      const whenFalse = change(end.whenFalse);
      if (whenTrue === whenFalse) return graph.Jump(whenTrue, end.span);
      if (whenTrue === end.whenTrue && whenFalse === end.whenFalse) return end;
      return graph.Branch(end.relation, end.type, end.left, end.right, whenTrue, whenFalse, end.span);
    }
    case "Switch": {
      const targets = mapList(end.targets, change);
      return targets === end.targets ? end : graph.Switch(end.index, targets, end.span);
    }
    default:
      return end;
  }
}

export function flowOf(blocks: readonly { readonly end: graph.Ending }[]): Flow {
  const successors = blocks.map((block) => successorsOf(block.end));
  const order = reversePostorder(successors);
  const rank = table(blocks.length, none);
  const lists = new Array<number[] | undefined>(blocks.length);
  for (let position = 0; position < order.length; position++) {
    const block = order[position];
    rank[block] = position;
    for (const successor of successors[block]) appendAt(lists, successor, block);
  }
  return { successors, predecessors: blocks.map((_, block) => lists[block] ?? noBlocks), order, rank };
}

/** Takes the last successor first, so that the order follows the source text. */
export function reversePostorder(successors: Flow["successors"]): number[] {
  const postorder: number[] = [];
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
