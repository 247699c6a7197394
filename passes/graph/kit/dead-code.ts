import type * as ssa from "../../../languages/generated/Ssa.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { definitionsOf } from "../analysis/definitions.ts";
import { isRemovable } from "../analysis/effects.ts";
import { withBlocks, withBody } from "./editing.ts";

/** Everything is presumed dead until an effect needs it. */
export function withoutDeadCode(routine: ssa.Routine): ssa.Routine {
  const definitions = definitionsOf(routine);
  const needed = table(definitions.length, 0);
  const pending: ssa.Instruction[] = [];
  const need = (register: RegisterId): void => {
    if (needed[register]) return;
    needed[register] = 1;
    const definition = definitions[register];
    if (definition) pending.push(definition);
  };
  for (const { body, end } of routine.blocks) {
    for (const instruction of body) {
      if (isRemovable(instruction, definitions)) continue;
      const to = resultOf(instruction);
      if (to === none) forEachOperand(instruction, need);
      else need(to);
    }
    forEachOperand(end, need);
  }
  for (let next = pending.pop(); next; next = pending.pop()) forEachOperand(next, need);

  const stays = (instruction: ssa.Instruction): boolean => {
    const to = resultOf(instruction);
    return to === none || needed[to] === 1;
  };
  const blocks = routine.blocks.map((block) =>
    block.body.every(stays) ? block : withBody(block, block.body.filter(stays)),
  );
  return withBlocks(routine, blocks);
}
