/**
 * k := 2 + 6; y := x * k; if k > 0 goto a else b   =>   y := x * 8; goto a
 *
 * It follows `inline` and `promote-slots`, which bring constant arguments and fields into registers, and comes before the
 * passes that look for a constant operand.
 */
import { Folded } from "../../../languages/generated/Folded.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { streamingPass } from "../../driver/pass.ts";
import { findConstants } from "../analysis/constants.ts";
import { dropUnreachable, withBlocks, withEnd } from "../kit/editing.ts";
import { rewriteInstructions, untilPhisAreNeeded } from "../kit/rewriting.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const propagateConstants = streamingPass({
  name: "propagate-constants",
  summary: "Computes what is constant, and removes the branches that this decides.",
  from: ssa.Ssa,
  to: Folded,
  start: (tables) => eachRoutine(tables, untilPhisAreNeeded(propagate)),
});

function propagate(routine: ssa.Routine): ssa.Routine {
  const { constants, endings } = findConstants(routine);
  const decided = withBlocks(
    routine,
    routine.blocks.map((block, number) => withEnd(block, endings[number])),
  );
  const reachable = decided === routine ? routine : withBlocks(decided, dropUnreachable(decided.blocks));
  return rewriteInstructions(reachable, () => ({ known: constants }));
}
