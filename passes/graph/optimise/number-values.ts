/**
 * a := x + y; ...; b := x + y; use b   =>   a := x + y; ...; use a
 *
 * One walk down the dominator tree. It follows `reuse-loads`, so that operations on two loads of one variable have the
 * same operands.
 */
import { Numbered } from "../../../languages/generated/Numbered.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapOperands } from "../../../languages/graph/operands.ts";
import { identityTable } from "../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { dominatorsOf } from "../analysis/dominators.ts";
import { isOperation } from "../analysis/effects.ts";
import { flowOf } from "../analysis/flow.ts";
import { ValueTable } from "../analysis/value-table.ts";
import { inForwardOrder, mapPhis, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const numberValues = streamingPass({
  name: "number-values",
  summary: "Reuses the result of an earlier equal operation.",
  from: ssa.Ssa,
  to: Numbered,
  start: (tables) => eachRoutine(tables, (routine: ssa.Routine) => number(inForwardOrder(routine))),
});

function number(routine: ssa.Routine): ssa.Routine {
  const { preorder, dominates } = dominatorsOf(flowOf(routine.blocks));
  const values = new ValueTable(routine.registerTypes.length, dominates);
  const replacements = identityTable(routine.registerTypes.length);
  const replace = (register: RegisterId): RegisterId => replacements[register];
  const blocks = routine.blocks.slice();

  for (const current of preorder) {
    const block = blocks[current];
    const body: ssa.Instruction[] = [];
    for (const original of block.body) {
      const instruction = mapOperands(original, replace);
      // The x87 computes a value again sooner than it stores one for later.
      if (isOperation(instruction) && routine.registerTypes[instruction.to] !== "f80") {
        replacements[instruction.to] = values.firstOf(instruction, current);
        if (replacements[instruction.to] !== instruction.to) continue;
      }
      body.push(instruction);
    }
    blocks[current] = withBody(block, body, mapOperands(block.end, replace));
  }
  // A phi may read what a later block computes.
  const finish = (phi: ssa.Phi): ssa.Phi => mapOperands(phi, replace);
  return withBlocks(
    routine,
    blocks.map((block) => mapPhis(block, finish)),
  );
}
