/**
 * loop: t := a * b; ...   =>   t := a * b; loop: ...
 *
 * An instruction leaves as many loops as its operands allow. It then runs even if the loop would have skipped it, so
 * nothing that may fault is moved, unless it was the first thing that the loop was sure to do. The pass comes last, so
 * that it moves no dead code, and lengthens no live range that another pass would have shortened.
 */

import { Hoisted } from "../../../languages/generated/Hoisted.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { isSpeculable } from "../analysis/effects.ts";
import type { LoopAnalysis } from "../analysis/loop-analysis.ts";
import { Editor } from "../kit/editor.ts";
import { eachRoutineWithLoops } from "../kit/loop-pass.ts";

export const hoistInvariants = streamingPass({
  name: "hoist-invariants",
  summary: "Moves what is the same in every round of a loop to just before the loop.",
  from: ssa.Ssa,
  to: Hoisted,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, hoist),
});

function hoist(routine: ssa.Routine, { flow, loops, definitions, memory, entriesOf }: LoopAnalysis): ssa.Routine {
  const { blocks } = routine;
  const editor = new Editor(routine);
  const hoisted = new Array<ssa.Instruction[] | undefined>(blocks.length);
  /** For each register, the innermost loop in which it is (now) set. */
  const homes = table(definitions.length, none);
  let loop = none;
  let varies = false;
  const checkOperand = (operand: RegisterId): void => {
    varies ||= homes[operand] !== none && loops.holds(loop, homes[operand]);
  };

  for (const current of flow.order) {
    const innermost = loops.innermost[current];
    if (innermost === none) continue;
    let isFirst = current === innermost;
    const body: ssa.Instruction[] = [];
    for (const instruction of blocks[current].body) {
      const speculable = isSpeculable(instruction, definitions);
      let outermostLeft = none;
      varies = !speculable && instruction.kind !== "Load";
      for (loop = innermost; loop !== none && !varies; loop = loops.outer[loop]) {
        forEachOperand(instruction, checkOperand);
        if (
          varies ||
          (instruction.kind === "Load" && !memory().canLeave(instruction, loop, isFirst && outermostLeft === none))
        )
          break;
        outermostLeft = loop;
      }
      const to = resultOf(instruction);
      if (to !== none) homes[to] = outermostLeft === none ? innermost : loops.outer[outermostLeft];
      if (outermostLeft === none) body.push(instruction);
      else appendAt(hoisted, outermostLeft, instruction);
      isFirst &&= speculable || instruction.kind === "Phi" || instruction.kind === "Load";
    }
    editor.setBody(current, body);
  }

  for (const header of loops.headers) {
    const instructions = hoisted[header];
    if (instructions) editor.insertBeforeLoop(header, entriesOf(header), instructions);
  }
  return editor.finish();
}
