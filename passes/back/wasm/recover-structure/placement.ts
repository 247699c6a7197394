/** Where each block's code goes. One that is not listed here goes right at the only branch to it. */

import type { Block } from "../../../../languages/generated/Reducible.ts";
import { appendAt, none, table } from "../../../../languages/graph/tables.ts";
import type { BlockId } from "../../../../languages/kit/ids.ts";
import { dominatorsOf } from "../../../graph/analysis/dominators.ts";
import type { Flow } from "../../../graph/analysis/flow.ts";
import { loopsOf } from "../../../graph/analysis/loops.ts";

/** For each block, a list of others in reverse postorder, so that branches among them go forward. */
type Lists = readonly (readonly BlockId[] | undefined)[];

export interface Placement {
  /** The joins and switch targets that come after the block that dominates them. */
  readonly afterBlock: Lists;
  /** For a header, the exits that come after its loop. */
  readonly afterLoop: Lists;
  /** How many blocks go wherever this one does, itself included; 0 for those that are listed above. */
  readonly weight: readonly number[];
  isHeader(block: BlockId): boolean;
}

export function placementOf(blocks: readonly Block[], flow: Flow): Placement {
  const dominators = dominatorsOf(flow);
  const { order, rank, predecessors } = flow;
  const { innermost, outer, holds } = loopsOf(flow, dominators);
  const afterBlock = new Array<number[] | undefined>(blocks.length);
  const afterLoop = new Array<number[] | undefined>(blocks.length);
  const host = dominators.parent.slice();
  const listed: number[] = [];
  for (let position = 1; position < order.length; position++) {
    const block = order[position];
    const sources = predecessors[block];
    let exited = none;
    for (let loop = innermost[host[block]]; loop !== none && !holds(loop, block); loop = outer[loop]) exited = loop;
    const isJoin = sources.length > 1 && rank[sources[1]] < position;
    if (exited !== none) {
      host[block] = exited;
      appendAt(afterLoop, exited, block);
    } else if (isJoin || blocks[sources[0]].end.kind === "Switch") appendAt(afterBlock, host[block], block);
    else continue;
    listed.push(block);
  }

  const weight = table(blocks.length, 1);
  for (let position = order.length - 1; position > 0; position--)
    weight[host[order[position]]] += weight[order[position]];
  for (const block of listed) weight[block] = 0;
  return { afterBlock, afterLoop, weight, isHeader: (block) => innermost[block] === block };
}
