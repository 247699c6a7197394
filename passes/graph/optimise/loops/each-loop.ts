import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import { isCold } from "../../analysis/effects.ts";
import type { Analysis } from "../../analysis/routine-analysis.ts";
import { alwaysCalls, isShort, type SimpleLoop, simpleLoopsOf } from "../../analysis/simple-loops.ts";
import { withoutDeadCode } from "../../kit/dead-code.ts";
import { Editor } from "../../kit/editor.ts";
import { constructSsa } from "../../ssa/construction.ts";

/**
 * Offers each simple loop to `change`, which says whether it changed that. It may set a register more than once, and
 * leave dead code behind.
 */
export function changeSimpleLoops(
  routine: ssa.Routine,
  change: (loop: SimpleLoop, editor: Editor<graph.Copy>) => boolean,
): ssa.Routine {
  const loops = simpleLoopsOf(routine);
  if (loops.length === 0) return routine;
  const editor = new Editor<graph.Copy>(routine);
  const changed = loops.filter((loop) => change(loop, editor));
  return changed.length === 0 ? routine : withoutDeadCode(constructSsa(editor.finish()));
}

/** In a longer loop, one instruction less is not worth a register. */
const maxTightSize = 100;

const usualSizeOf = ({ blocks }: ssa.Routine, loop: SimpleLoop): number =>
  loop.blocks.reduce((sum: number, block) => sum + (isCold(blocks[block]) ? 0 : blocks[block].body.length), 0);

/** Whether a loop is worth tuning. One that has a guard on its back edge, and so no test at its latch, seldom goes round. */
export const isTight = (routine: ssa.Routine, analysis: Analysis, loop: SimpleLoop): boolean =>
  !isShort(loop) &&
  usualSizeOf(routine, loop) <= maxTightSize &&
  routine.blocks[loop.latch].end.kind === "Branch" &&
  !alwaysCalls(routine, analysis, loop);
