/** An order for blocks in which only a loop's back edges lead backwards, and each loop is in one piece. */
import { table } from "../../../languages/graph/tables.ts";

type Edges = readonly (readonly number[])[];

export interface Arrangement {
  /** The blocks that block 0 reaches, starting with it. */
  readonly order: readonly number[];
  /** How many loops each block is in. */
  readonly depth: number[];
}

/** Each block's place in reverse postorder, or -1 if it is never reached. An edge that does not raise it is a back edge. */
function rankBlocks(successors: Edges): number[] {
  const rank = table(successors.length, -1);
  const explored = table(successors.length, 0);
  const path = [0];
  let next = successors.length;
  rank[0] = 0;
  while (path.length > 0) {
    const block = path[path.length - 1];
    if (explored[block] === successors[block].length) {
      rank[block] = --next;
      path.pop();
      continue;
    }
    const successor = successors[block][explored[block]++];
    if (rank[successor] < 0) path.push(successor);
    rank[successor] = Math.max(rank[successor], 0);
  }
  return rank;
}

/** A loop is whatever reaches one of its head's back edges without passing the head. */
function loopDepths(predecessors: Edges, rank: number[], isHead: number[]): number[] {
  const depth = table(rank.length, 0);
  const lastHead = table(rank.length, -1);
  for (let head = 0; head < rank.length; head++) {
    if (!isHead[head]) continue;
    const pending = [head];
    for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
      if (lastHead[block] === head || rank[block] < rank[head]) continue;
      lastHead[block] = head;
      depth[block]++;
      for (const predecessor of predecessors[block]) pending.push(predecessor);
    }
  }
  return depth;
}

export function arrange(successors: Edges): Arrangement {
  const rank = rankBlocks(successors);
  const predecessors = successors.map((): number[] => []);
  const awaited = table(rank.length, 0);
  const isHead = table(rank.length, 0);
  for (let block = 0; block < rank.length; block++) {
    if (rank[block] < 0) continue;
    for (const next of successors[block]) {
      predecessors[next].push(block);
      if (rank[next] > rank[block]) awaited[next]++;
      else isHead[next] = 1;
    }
  }
  const depth = loopDepths(predecessors, rank, isHead);

  // A block is ready once its forward predecessors are placed. The deepest goes first, so a loop ends before its exit.
  const order: number[] = [];
  const readyAtDepth: number[][] = [[0]];
  while (readyAtDepth.length > 0) {
    const block = readyAtDepth[readyAtDepth.length - 1].pop();
    if (block === undefined) {
      readyAtDepth.pop();
      continue;
    }
    order.push(block);
    for (let edge = successors[block].length - 1; edge >= 0; edge--) {
      const next = successors[block][edge];
      if (rank[next] <= rank[block] || --awaited[next] > 0) continue;
      const enteredAt = depth[next] - isHead[next];
      while (readyAtDepth.length <= enteredAt) readyAtDepth.push([]);
      readyAtDepth[enteredAt].push(next);
    }
  }
  return { order, depth };
}

/** Each block's place in an order. */
export function placesIn(order: readonly number[], blocks: number): number[] {
  const places = table(blocks, 0);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}
