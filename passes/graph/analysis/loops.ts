/** Natural loops, each named by its header. A cycle that a goto enters in the middle has no header, and is not one. */

import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { type Dominators, dominatorsOf } from "./dominators.ts";
import { type Flow, isReentered } from "./flow.ts";

export interface Loops {
  /** Inner loops before those around them. */
  readonly headers: readonly BlockId[];
  /** For each block, the innermost loop that holds it, or `none`. */
  readonly innermost: readonly BlockId[];
  /** For each header, the next loop out, or `none`. */
  readonly outer: readonly BlockId[];
  /** For each block, the number of loops that hold it. */
  readonly depth: readonly number[];
  holds(header: BlockId, block: BlockId): boolean;
}

/** Whether there is any cycle. Most routines have none, and finding that out needs no dominators. */
export const hasCycle = (flow: Flow): boolean => flow.order.some((block) => isReentered(flow, block));

/** For each block, the number of loops that hold it. */
export const loopDepthsOf = (flow: Flow): readonly number[] =>
  hasCycle(flow) ? loopsOf(flow, dominatorsOf(flow)).depth : table(flow.rank.length, 0);

export function loopsOf(flow: Flow, { dominates }: Dominators): Loops {
  const { order, predecessors, rank } = flow;
  const headers: number[] = [];
  const innermost = table(rank.length, none);
  const outer = table(rank.length, none);
  for (let position = order.length - 1; position > 0; position--) {
    const header = order[position];
    if (!isReentered(flow, header)) continue;
    const pending = predecessors[header].filter((source) => dominates(header, source));
    if (pending.length === 0) continue;
    headers.push(header);
    innermost[header] = header;
    for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
      if (innermost[block] === none) innermost[block] = header;
      else {
        // Step over a whole inner loop at once.
        block = innermost[block];
        while (outer[block] !== none) block = outer[block];
        if (block === header) continue;
        outer[block] = header;
      }
      for (const source of predecessors[block]) pending.push(source);
    }
  }

  const depth = table(rank.length, 0);
  for (const block of order) {
    const loop = innermost[block];
    if (loop === block) depth[block] = outer[block] === none ? 1 : depth[outer[block]] + 1;
    else if (loop !== none) depth[block] = depth[loop];
  }
  const holds = (header: BlockId, block: BlockId): boolean => {
    let loop = innermost[block];
    while (loop !== none && depth[loop] > depth[header]) loop = outer[loop];
    return loop === header;
  };
  return { headers, innermost, outer, depth, holds };
}
