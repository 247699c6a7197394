import type * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";

/** The instruction that sets each register; none for a parameter. */
export type Definitions = readonly (ssa.Instruction | undefined)[];

export function definitionsOf({ blocks, registerTypes }: ssa.Routine): (ssa.Instruction | undefined)[] {
  const definitions = new Array<ssa.Instruction | undefined>(registerTypes.length);
  for (const { body } of blocks) {
    for (const instruction of body) {
      const to = resultOf(instruction);
      if (to !== none) definitions[to] = instruction;
    }
  }
  return definitions;
}

/** The block that sets each register; the entry for a parameter. */
export function definingBlocksOf({ blocks, registerTypes }: ssa.Routine): BlockId[] {
  const homes = table(registerTypes.length, 0);
  for (let block = 0; block < blocks.length; block++) {
    for (const instruction of blocks[block].body) {
      const to = resultOf(instruction);
      if (to !== none) homes[to] = block;
    }
  }
  return homes;
}
