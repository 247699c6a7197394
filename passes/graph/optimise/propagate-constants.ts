/**
 * k := 2 + 6; y := x * k; if k > 0 goto a else b   =>   y := x shl 3; goto a
 *
 * A round finds the constants optimistically, rewrites each instruction by algebraic rules, and tidies the blocks. The
 * rules may decide a branch that the analysis could not, and so open the way for another round; mostly there is one.
 */

import { Folded } from "../../../languages/generated/Folded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapOperands, resultOf } from "../../../languages/graph/operands.ts";
import { identityTable, none } from "../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { dropUnreachable, mapPhis, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { findConstants } from "./folding/find-constants.ts";
import { Folder } from "./folding/folder.ts";
import { simplify, simplifyEnding } from "./folding/simplify.ts";
import { tidyBlocks } from "./folding/tidy-blocks.ts";

export const propagateConstants = streamingPass({
  name: "propagate-constants",
  summary:
    "Computes what is constant, simplifies arithmetic and addresses, and removes the branches that this decides.",
  from: ssa.Ssa,
  to: Folded,
  start: (tables) => eachRoutine(tables, foldRepeatedly),
});

function foldRepeatedly(original: ssa.Routine): ssa.Routine {
  let routine = fold(original);
  while (routine.blocks.some(hasNeedlessPhi)) routine = fold(routine);
  return routine;
}

function fold(routine: ssa.Routine): ssa.Routine {
  const { constants, blocks: decided } = findConstants(routine);
  const folder = new Folder(routine);
  const replacements = identityTable(routine.registerTypes.length);
  const replace = (register: RegisterId): number => replacements[register] ?? register;

  const blocks = dropUnreachable(decided).map((block) => {
    const body = folder.startBlock();
    let phiCount = 0;
    for (const original of block.body) {
      const to = resultOf(original);
      const instruction = mapOperands(original, replace);
      const known = to === none ? undefined : constants[to];
      folder.span = original.span;
      let value: number;
      if (instruction.kind === "Int" || instruction.kind === "SymbolAddress") value = folder.adopt(instruction);
      else if (known !== undefined && instruction.kind !== "Real")
        value = folder.constant(routine.registerTypes[to], known);
      else if (instruction.kind !== "Phi") value = simplify(instruction, folder);
      else {
        value = onlyInput(instruction) ?? to;
        // A real constant that replaced an earlier phi must not come between the phis that stay.
        if (value === to) body.splice(phiCount++, 0, instruction);
      }
      if (value === to) continue;
      replacements[to] = value;
      folder.passName(to, value);
    }
    folder.span = block.end.span;
    return withBody(block, body, simplifyEnding(mapOperands(block.end, replace), folder));
  });

  // A phi may read what a later block computes.
  const finish = (phi: ssa.Phi): ssa.Phi => mapOperands(phi, replace);
  const finished = blocks.map((block) => mapPhis(block, finish));
  finished[0] = withBody(routine.blocks[0], [...folder.pool.instructions, ...blocks[0].body], blocks[0].end);
  return withBlocks(routine, tidyBlocks(finished, folder.definitions), folder.registers);
}

/** The one value, besides its own, that a phi can get. */
function onlyInput({ to, values }: ssa.Phi): number | undefined {
  let only: number | undefined;
  for (const value of values) {
    if (value === to || value === only) continue;
    if (only !== undefined) return undefined;
    only = value;
  }
  return only;
}

function hasNeedlessPhi({ body }: ssa.Block): boolean {
  for (const instruction of body) {
    if (instruction.kind !== "Phi") break;
    if (onlyInput(instruction) !== undefined) return true;
  }
  return false;
}
