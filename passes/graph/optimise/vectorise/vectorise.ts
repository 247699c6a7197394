/**
 * loop: a[i] := b[i] + 1; i := i + 1
 *   =>   one round of it; if a and b are far enough apart:   loop: a[i..i+3] := b[i..i+3] + 1; i := i + 4;   the rest of it
 *
 * The old loop stays as it is, and on its back edge gains a guard and a loop that does several rounds at once. That hands
 * back to the old loop for the last rounds, and for any round in which a check fails, so errors keep their order and no
 * exit needs to change. The steps are:
 *
 *   plan.ts          is the loop a counted one over neighbouring elements, with no call?
 *   round.ts         its round as terms, with choices for branches
 *   reductions.ts    which variables are sums, minima and the like
 *   lanes.ts         the terms as vector instructions, in lanes no wider than their ranges need
 *   accesses.ts      the tests that no round needs what a round beside it stores
 *   vector-loop.ts   the new blocks
 */
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { Vectorised } from "../../../../languages/generated/Vectorised.ts";
import { streamingPass } from "../../../driver/pass.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { changeSimpleLoops } from "../loops/each-loop.ts";
import { attempt } from "./attempt.ts";
import { explain } from "./explain.ts";

export const vectorise = streamingPass({
  name: "vectorise",
  summary: "Gives a loop over arrays a version that does several rounds at once, in vectors.",
  from: ssa.Ssa,
  to: Vectorised,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, vectoriseLoops),
  explain,
});

function vectoriseLoops(routine: ssa.Routine, analysis: LoopAnalysis): ssa.Routine {
  return changeSimpleLoops(routine, (loop, editor) => {
    const outcome = attempt(routine, analysis, loop, editor);
    if (typeof outcome === "string") return false;
    outcome.attach();
    return true;
  });
}
