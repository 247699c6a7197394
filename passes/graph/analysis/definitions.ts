import type * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";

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
