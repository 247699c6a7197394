import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { steadyStateOf } from "../../analysis/rounds/steady-state.ts";
import { alwaysCalls, type SimpleLoop } from "../../analysis/simple-loops.ts";
import type { Editor } from "../../kit/editor.ts";
import { Obstacle } from "./obstacle.ts";
import { planFor } from "./plan.ts";
import { VectorLoop } from "./vector-loop.ts";

const maxSize = 400;

/** The vector loop, ready to be attached, or why there can be none. */
export function attempt(
  routine: ssa.Routine,
  analysis: LoopAnalysis,
  loop: SimpleLoop,
  editor: Editor<graph.Copy>,
): VectorLoop | string {
  if (alwaysCalls(routine, analysis, loop)) return "each round makes a call";
  if (loop.size > maxSize) return `it has more than ${maxSize} instructions`;
  try {
    const state = steadyStateOf(routine, analysis, loop);
    return new VectorLoop(state, planFor(state, analysis.ranges), editor);
  } catch (error) {
    if (error instanceof Obstacle) return error.message;
    throw error;
  }
}
