/**
 * k := 2 + 6; y := x * k; if k > 0 goto a else b   =>   y := x * 8; goto a
 *
 * It follows `inline` and `promote-slots`, which bring constant arguments and fields into registers, and comes before the
 * passes that look for a constant operand.
 */
import { Folded } from "../../../languages/generated/Folded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../languages/graph/operands.ts";
import { none } from "../../../languages/graph/tables.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Constants, findConstants } from "../analysis/constants.ts";
import { dropUnreachable, inForwardOrder, withBlocks, withEnd } from "../kit/editing.ts";
import { hasNeedlessPhi, rewriteInstructions, untilPhisAreNeeded } from "../kit/rewriting.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const propagateConstants = streamingPass({
  name: "propagate-constants",
  summary: "Computes what is constant, and removes the branches that this decides.",
  from: ssa.Ssa,
  to: Folded,
  start: (tables) => eachRoutine(tables, untilPhisAreNeeded(propagate)),
});

function computesConstant({ blocks }: ssa.Routine, constants: Constants): boolean {
  for (const { body } of blocks) {
    for (const node of body) {
      const to = node.kind === "Int" || node.kind === "Real" ? none : resultOf(node);
      if (to !== none && constants[to] !== undefined) return true;
    }
  }
  return false;
}

function propagate(original: ssa.Routine): ssa.Routine {
  const routine = inForwardOrder(original);
  const { constants, endings } = findConstants(routine);
  const decided = withBlocks(
    routine,
    routine.blocks.map((block, number) => withEnd(block, endings[number])),
  );
  if (decided === routine && !hasNeedlessPhi(routine) && !computesConstant(routine, constants)) return routine;
  const reachable = decided === routine ? routine : withBlocks(decided, dropUnreachable(decided.blocks));
  return rewriteInstructions(reachable, () => ({ known: constants }));
}
