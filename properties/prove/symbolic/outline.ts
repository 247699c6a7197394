/** A routine's joins and loops, and an order for its blocks. Only the search for a proof rests on these, not its truth. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { targetsOf } from "../../../languages/graph/flow.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";

export interface Outline {
  /** One for each edge, from the blocks that can be reached. */
  readonly sources: readonly (readonly BlockId[])[];
  /** The blocks of each loop, by its header. Every cycle passes through a header. */
  readonly loops: ReadonlyMap<BlockId, ReadonlySet<BlockId>>;
  /** A block comes after its sources, but for back edges, and a loop's blocks come together. */
  readonly rank: readonly number[];
  /** By header, the rank of a loop's last block. */
  readonly lastRank: readonly number[];
}

interface Search {
  readonly postorder: readonly BlockId[];
  isAbove(ancestor: BlockId, block: BlockId): boolean;
}

function depthFirst({ blocks }: graph.Routine): Search {
  const [entered, left, postorder]: number[][] = [[0], [], []];
  let clock = 1;
  const stack = [{ block: 0, targets: [...targetsOf(blocks[0].end)] }];
  while (stack.length > 0) {
    const { block, targets } = stack[stack.length - 1];
    const next = targets.pop();
    if (next === undefined) {
      stack.pop();
      left[block] = clock++;
      postorder.push(block);
    } else if (entered[next] === undefined) {
      entered[next] = clock++;
      stack.push({ block: next, targets: [...targetsOf(blocks[next].end)] });
    }
  }
  return { postorder, isAbove: (above, block) => entered[above] <= entered[block] && left[block] <= left[above] };
}

export function outlineOf(routine: graph.Routine): Outline {
  const { postorder, isAbove } = depthFirst(routine);
  const order = postorder.toReversed();
  const sources = routine.blocks.map((): BlockId[] => []);
  for (const block of order) for (const target of targetsOf(routine.blocks[block].end)) sources[target].push(block);

  const loops = new Map<BlockId, Set<BlockId>>();
  const innermost: (BlockId | undefined)[] = [];
  /** The blocks and the inner loops' headers that lie directly in each loop, or in none. */
  const parts = new Map<BlockId | undefined, BlockId[]>([[undefined, []]]);
  for (const header of order) {
    parts.get(innermost[header])?.push(header);
    if (!sources[header].some((source) => isAbove(header, source))) continue;
    const body = new Set([header]);
    for (const block of body) for (const source of sources[block]) if (isAbove(header, source)) body.add(source);
    for (const block of body) innermost[block] = header;
    loops.set(header, body);
    parts.set(header, []);
  }

  const [rank, lastRank]: number[][] = [[], []];
  let count = 0;
  const place = (block: BlockId): void => {
    rank[block] = count++;
    parts.get(block)?.forEach(place);
    lastRank[block] = count - 1;
  };
  parts.get(undefined)?.forEach(place);
  return { sources, loops, rank, lastRank };
}

/** Whether a block leads to another without going round a loop. */
export function leadsTo({ sources, rank }: Outline, from: BlockId, to: BlockId): boolean {
  const reached = new Set([to]);
  for (const block of reached)
    for (const source of sources[block])
      if (rank[from] <= rank[source] && rank[source] < rank[block]) reached.add(source);
  return reached.has(from);
}

/** The blocks that a run can come to without passing one of them. That one dominates all the others. */
export function reachedWithout({ blocks }: graph.Routine, avoided: BlockId): Set<BlockId> {
  const reached = new Set(avoided === 0 ? [] : [0]);
  for (const block of reached)
    for (const target of targetsOf(blocks[block].end)) if (target !== avoided) reached.add(target);
  return reached;
}
