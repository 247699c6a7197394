import type * as ssa from "../../../languages/generated/Ssa.ts";
import { appendAt, none } from "../../../languages/graph/tables.ts";
import type { BlockId, Quantity, RegisterId } from "../../../languages/kit/ids.ts";
import { incrementOf } from "./counters.ts";
import { isCold, mayWrite } from "./effects.ts";
import { type Ranges, rangesOf } from "./ranges.ts";
import { remembered } from "./remembered.ts";
import { type Analysis, analyse } from "./routine-analysis.ts";

/** A loop in canonical form, with no cycle inside it. */
export interface SimpleLoop {
  readonly preheader: BlockId;
  readonly header: BlockId;
  readonly latch: BlockId;
  /** Each after those that lead to it, from the header to the latch. */
  readonly blocks: readonly BlockId[];
  /** Its blocks and instructions. */
  readonly size: Quantity;
  /** As far as the ranges of its counters show. */
  readonly maxRounds: number;
  holds(block: BlockId): boolean;
  /** Whether the register is set inside the loop. */
  sets(register: RegisterId): boolean;
}

/** Whether a loop has one latch, and one way in: from a preheader, which goes nowhere else. */
export function isCanonical({ blocks }: ssa.Routine, { entriesOf, latchesOf }: Analysis, header: BlockId): boolean {
  const entries = entriesOf(header);
  return entries.length === 1 && blocks[entries[0]].end.kind === "Jump" && latchesOf(header).length === 1;
}

export const simpleLoopsOf = remembered(findSimpleLoops);

function findSimpleLoops(routine: ssa.Routine): readonly SimpleLoop[] {
  const [analysis, ranges] = [analyse(routine), rangesOf(routine)];
  const { flow, loops, entriesOf, latchesOf, blockOf } = analysis;
  const members = new Array<BlockId[] | undefined>(routine.blocks.length);
  for (const block of flow.order) if (loops.innermost[block] !== none) appendAt(members, loops.innermost[block], block);
  const enclosing = new Set(loops.headers.map((header) => loops.outer[header]));
  return loops.headers.toReversed().flatMap((header) => {
    const blocks = members[header] ?? [];
    const isEnteredAgain = (block: BlockId): boolean =>
      block !== header && flow.predecessors[block].some((source) => flow.rank[source] >= flow.rank[block]);
    if (enclosing.has(header) || !isCanonical(routine, analysis, header) || blocks.some(isEnteredAgain)) return [];
    const holds = (block: BlockId): boolean => loops.innermost[block] === header;
    const size = blocks.reduce((sum: number, block) => sum + routine.blocks[block].body.length + 1, 0);
    const [[preheader], [latch]] = [entriesOf(header), latchesOf(header)];
    const maxRounds = maxRoundsOf(routine, ranges, header, latch);
    return [{ preheader, header, latch, blocks, size, maxRounds, holds, sets: (register) => holds(blockOf(register)) }];
  });
}

/** A counter takes each value of its range at most once. One that may wrap has a range too wide to matter. */
function maxRoundsOf(routine: ssa.Routine, ranges: Ranges, header: BlockId, latch: BlockId): number {
  const { definitions } = analyse(routine);
  let rounds = Infinity;
  for (const phi of routine.blocks[header].body) {
    if (phi.kind !== "Phi") break;
    const increment = incrementOf(phi.to, phi.values[phi.sources.indexOf(latch)], definitions);
    if (!increment) continue;
    const { low, high } = ranges.of(phi.to);
    rounds = Math.min(rounds, (high - low) / Math.abs(increment.step) + 1);
  }
  return rounds;
}

/** Whether a loop has so few rounds that no work before it would pay. */
export const isShort = ({ maxRounds }: SimpleLoop): boolean => maxRounds < 12;

export const isCall = (node: ssa.Instruction): boolean =>
  mayWrite(node) && node.kind !== "Store" && node.kind !== "VectorStore";

/** Whether a block calls a routine for anything but an error. */
export const callsOut = (block: ssa.Block): boolean => block.body.some(isCall) && !isCold(block);

export const alwaysCalls = ({ blocks }: ssa.Routine, { dominators }: Analysis, loop: SimpleLoop): boolean =>
  loop.blocks.some((block) => dominators.dominates(block, loop.latch) && callsOut(blocks[block]));
