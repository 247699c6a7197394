import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { steadyStateOf } from "../../analysis/rounds/steady-state.ts";
import { alwaysCalls, isShort, type SimpleLoop } from "../../analysis/simple-loops.ts";
import type { Editor } from "../../kit/editor.ts";
import { Hopes } from "./hopes.ts";
import { Obstacle, TooWide } from "./obstacle.ts";
import { planFor } from "./plan.ts";
import { VectorLoop } from "./vector-loop.ts";

const maxSize = 400;

/** What to hope of the integers, in turn: nothing, and then that they leave room for a few sums, or for many. */
const hopedBits = [undefined, 28, 23];

/** The vector loop, ready to be attached, or why there can be none. */
export function attempt(
  routine: ssa.Routine,
  analysis: LoopAnalysis,
  loop: SimpleLoop,
  editor: Editor<graph.Copy>,
): VectorLoop | string {
  if (alwaysCalls(routine, analysis, loop)) return "each round makes a call";
  if (isShort(loop)) return "it has too few rounds";
  if (loop.size > maxSize) return `it has more than ${maxSize} instructions`;
  const state = steadyStateOf(routine, analysis, loop);
  let reason: string | undefined;
  for (const bits of hopedBits) {
    try {
      return new VectorLoop(state, planFor(state, new Hopes(bits)), editor);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      reason ??= error.message;
      if (!(error instanceof TooWide)) break;
    }
  }
  return reason ?? "";
}
