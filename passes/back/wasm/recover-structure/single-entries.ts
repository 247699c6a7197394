/**
 * a cycle entered at x and at y  =>  a loop whose header switches to x or y, on a register that each edge to them sets
 *
 * Only a goto into a loop makes such a cycle. The loops inside it keep their own back edges, so they pay nothing.
 */
import * as graph from "../../../../languages/generated/PhiFree.ts";
import { mapTargets } from "../../../../languages/graph/flow.ts";
import { type Dominators, dominatorsOf } from "../../../graph/analysis/dominators.ts";
import { type Flow, flowOf, isReentered } from "../../../graph/analysis/flow.ts";
import { Registers, withBlocks, withEnd } from "../../../graph/kit/editing.ts";

/** A routine in which every cycle is a natural loop. */
export interface Reducible {
  readonly routine: graph.Routine;
  readonly flow: Flow;
  readonly dominators: Dominators;
}

/** Each round mends the outermost cycles that have several entries. Ordinary code has none. */
export function withSingleEntries(original: graph.Routine): Reducible {
  for (let routine = original; ; ) {
    const flow = flowOf(routine.blocks);
    const dominators = dominatorsOf(flow);
    const tangles = tanglesOf(flow, dominators);
    if (tangles.length === 0) return { routine, flow, dominators };
    const blocks = routine.blocks.slice();
    const registers = new Registers(routine);
    for (const tangle of tangles) addHeader(tangle, blocks, registers.add("i32", "entry"), flow, dominators);
    routine = withBlocks(routine, blocks, registers);
  }
}

/** The blocks of each outermost cycle whose first block does not dominate the rest. */
function tanglesOf(flow: Flow, { dominates }: Dominators): Set<number>[] {
  const { order, rank, predecessors } = flow;
  const tangles: Set<number>[] = [];
  const taken = new Set<number>();
  for (const first of order) {
    if (!isReentered(flow, first) || taken.has(first)) continue;
    if (predecessors[first].every((source) => rank[source] < rank[first] || dominates(first, source))) continue;
    const tangle = new Set([first]);
    for (const block of tangle) {
      taken.add(block);
      for (const source of predecessors[block]) if (rank[source] > rank[first]) tangle.add(source);
    }
    tangles.push(tangle);
  }
  return tangles;
}

function addHeader(
  tangle: ReadonlySet<number>,
  blocks: graph.Block[],
  choice: number,
  { predecessors }: Flow,
  { dominates }: Dominators,
): void {
  const entries = [...tangle].filter((block) => predecessors[block].some((source) => !tangle.has(source)));
  const { span } = blocks[entries[0]];
  const add = (body: graph.Instruction[], end: graph.Ending): number => blocks.push(graph.Block(body, end, span)) - 1;
  const header = add([], graph.Switch(choice, entries, span));
  const addSetters = (): Map<number, number> =>
    new Map(
      entries.map((entry, index) => [entry, add([graph.Int(choice, "i32", index, span)], graph.Jump(header, span))]),
    );
  // A block that served edges from both sides would be a second entry.
  const [fromInside, fromOutside] = [addSetters(), addSetters()];
  for (const source of new Set(entries.flatMap((entry) => predecessors[entry]))) {
    const setters = tangle.has(source) ? fromInside : fromOutside;
    const redirect = (target: number): number => {
      const setter = setters.get(target);
      return setter === undefined || dominates(target, source) ? target : setter;
    };
    blocks[source] = withEnd(blocks[source], mapTargets(blocks[source].end, redirect));
  }
}
