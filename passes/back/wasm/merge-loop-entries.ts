/**
 * if c goto x else y            if c goto sx else sy
 * x: ...; goto y                sx: entry := 0; goto h        sy: entry := 1; goto h
 * y: ...; goto x            =>  h: switch entry goto x, y
 *                               x: ...; entry := 1; goto h    y: ...; entry := 0; goto h
 *
 * A WebAssembly loop can be entered only at its top, so this comes before `recover-structure`, which then sees only
 * natural loops. Only a goto into a loop makes a cycle with several entries. The loops inside such a cycle keep their own
 * back edges, so they pay nothing.
 */
import * as graph from "../../../languages/generated/Reducible.ts";
import { Softened } from "../../../languages/generated/Softened.ts";
import { mapTargets } from "../../../languages/graph/flow.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Dominators, dominatorsOf } from "../../graph/analysis/dominators.ts";
import { type Flow, flowOf, isReentered } from "../../graph/analysis/flow.ts";
import { hasCycle } from "../../graph/analysis/loops.ts";
import { Registers, withBlocks, withEnd } from "../../graph/kit/editing.ts";
import { eachRoutine } from "../../graph/kit/routine-pass.ts";

export const mergeLoopEntries = streamingPass({
  name: "merge-loop-entries",
  summary: "Gives each cycle that has several entries one header, which switches among them.",
  from: Softened,
  to: graph.Reducible,
  start: (tables) => eachRoutine(tables, withSingleEntries),
});

/** Each round gives a header to the outermost cycles that lack one. */
function withSingleEntries(routine: graph.Routine): graph.Routine {
  const flow = flowOf(routine.blocks);
  if (!hasCycle(flow)) return routine;
  const dominators = dominatorsOf(flow);
  const cycles = irreducibleCycles(flow, dominators);
  if (cycles.length === 0) return routine;
  const blocks = routine.blocks.slice();
  const registers = new Registers(routine);
  for (const cycle of cycles) addHeader(cycle, blocks, registers.add("i32", "entry"), flow, dominators);
  return withSingleEntries(withBlocks(routine, blocks, registers));
}

/** The blocks of each outermost cycle whose first block does not dominate the rest. */
function irreducibleCycles(flow: Flow, { dominates }: Dominators): Set<BlockId>[] {
  const { order, rank, predecessors } = flow;
  const cycles: Set<BlockId>[] = [];
  const taken = new Set<BlockId>();
  for (const first of order) {
    if (!isReentered(flow, first) || taken.has(first)) continue;
    if (predecessors[first].every((source) => rank[source] < rank[first] || dominates(first, source))) continue;
    const cycle = new Set([first]);
    for (const block of cycle) {
      taken.add(block);
      for (const source of predecessors[block]) if (rank[source] > rank[first]) cycle.add(source);
    }
    cycles.push(cycle);
  }
  return cycles;
}

function addHeader(
  cycle: ReadonlySet<BlockId>,
  blocks: graph.Block[],
  choice: RegisterId,
  { predecessors }: Flow,
  { dominates }: Dominators,
): void {
  const entries = [...cycle].filter((block) => predecessors[block].some((source) => !cycle.has(source)));
  const { span } = blocks[entries[0]];
  const add = (body: graph.Instruction[], end: graph.Ending): BlockId => blocks.push(graph.Block(body, end, span)) - 1;
  const header = add([], graph.Switch(choice, entries, span));
  const addSetters = (): Map<BlockId, BlockId> =>
    new Map(
      entries.map((entry, index) => [entry, add([graph.Int(choice, "i32", index, span)], graph.Jump(header, span))]),
    );
  // A block that served edges from both sides would be a second entry.
  const [fromInside, fromOutside] = [addSetters(), addSetters()];
  for (const source of new Set(entries.flatMap((entry) => predecessors[entry]))) {
    const setters = cycle.has(source) ? fromInside : fromOutside;
    const redirect = (target: BlockId): BlockId => {
      const setter = setters.get(target);
      return setter === undefined || dominates(target, source) ? target : setter;
    };
    blocks[source] = withEnd(blocks[source], mapTargets(blocks[source].end, redirect));
  }
}
