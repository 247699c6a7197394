/** Where two assignments of one variable can meet: the iterated dominance frontier, after Cytron et al. */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type Dominators, frontiersOf } from "../analysis/dominators.ts";
import type { Flow } from "../analysis/flow.ts";

export interface Meetings {
  /** 1 for a register that is read in a block that has not set it, and whose value depends on the way there. */
  readonly crossesBlocks: readonly number[];
  /** For each block, those of these registers that may need a phi in it. */
  readonly meeting: readonly (readonly number[] | undefined)[];
}

export function findMeetings({ blocks, registerTypes }: graph.Routine, flow: Flow, dominators: Dominators): Meetings {
  const crossesBlocks = table(registerTypes.length, 0);
  const lastSetIn = table(registerTypes.length, none);
  const alsoSetIn = new Array<number[] | undefined>(registerTypes.length);
  let current = 0;
  const read = (register: RegisterId): void => {
    if (lastSetIn[register] !== current) crossesBlocks[register] = 1;
  };
  for (; current < blocks.length; current++) {
    for (const instruction of blocks[current].body) {
      if (instruction.kind === "Phi") for (const value of instruction.values) crossesBlocks[value] = 1;
      else forEachOperand(instruction, read);
      const to = resultOf(instruction);
      if (to === none || lastSetIn[to] === current) continue;
      if (lastSetIn[to] > 0) appendAt(alsoSetIn, to, lastSetIn[to]);
      lastSetIn[to] = current;
    }
    forEachOperand(blocks[current].end, read);
  }

  const frontiers = frontiersOf(flow, dominators);
  const meeting = new Array<number[] | undefined>(blocks.length);
  const lastMet = table(blocks.length, none);
  for (let variable = 0; variable < registerTypes.length; variable++) {
    // What only the entry sets has one value everywhere after it.
    if (lastSetIn[variable] <= 0) crossesBlocks[variable] = 0;
    if (!crossesBlocks[variable]) continue;
    const pending = alsoSetIn[variable] ?? [];
    for (let block: BlockId | undefined = lastSetIn[variable]; block !== undefined; block = pending.pop()) {
      for (const join of frontiers[block] ?? []) {
        if (lastMet[join] === variable) continue;
        lastMet[join] = variable;
        appendAt(meeting, join, variable);
        pending.push(join);
      }
    }
  }
  return { crossesBlocks, meeting };
}
