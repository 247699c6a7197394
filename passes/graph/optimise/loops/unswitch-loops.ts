/**
 * loop: A; if flag then B else C   =>   if flag then loop: A; B else loop: A; C
 *
 * A branch that goes the same way in every round is made once, and chooses between two copies of the loop. The pass
 * follows `hoist-invariants`, which moves the operands out. Checks are left to `version-loops`, which needs no copy for each.
 */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { Unswitched } from "../../../../languages/generated/Unswitched.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { isCold } from "../../analysis/effects.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { likelyWay } from "../../analysis/rounds/likely-way.ts";
import { callsOut, isShort, type SimpleLoop } from "../../analysis/simple-loops.ts";
import { copyBlocks, inputsOf } from "../../kit/copy-blocks.ts";
import { withEnd } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { changeSimpleLoops } from "./each-loop.ts";

export const unswitchLoops = streamingPass({
  name: "unswitch-loops",
  summary: "Moves a branch that is the same in every round out of its loop, which it copies.",
  from: ssa.Ssa,
  to: Unswitched,
  start: (tables, _, newSummaries) =>
    eachRoutineWithLoops(tables, newSummaries, (routine, analysis) =>
      changeSimpleLoops(routine, (loop, editor) => unswitch(routine, analysis, loop, editor)),
    ),
});

const maxSize = 80;

function unswitch(routine: ssa.Routine, analysis: LoopAnalysis, loop: SimpleLoop, editor: Editor<graph.Copy>): boolean {
  const { blocks } = routine;
  // Beside a call, a branch costs nothing.
  if (isShort(loop) || loop.size > maxSize || loop.blocks.some((block) => callsOut(blocks[block]))) return false;
  for (const block of loop.blocks) {
    const branch = blocks[block].end;
    if (branch.kind !== "Branch" || loop.sets(branch.left) || loop.sets(branch.right)) continue;
    const ways = [branch.whenTrue, branch.whenFalse];
    if (
      ways.some((way) => !loop.holds(way) || isCold(blocks[way])) ||
      likelyWay(routine, analysis, loop, block) !== undefined
    )
      continue;
    const [whenTrue, whenFalse] = ways.map((way) => {
      const copyOf = copyBlocks(editor, loop.blocks, (other) =>
        other === block ? withEnd(blocks[other], ssa.Jump(way, branch.span)) : blocks[other],
      );
      return editor.addBlock(
        [],
        ssa.Jump(copyOf(loop.header), branch.span),
        inputsOf(blocks[loop.header], loop.preheader),
      );
    });
    editor.setEnd(loop.preheader, { ...branch, whenTrue, whenFalse });
    return true;
  }
  return false;
}
