import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import type * as ssa from "../../../../languages/generated/Ssa.ts";
import type { Explanation } from "../../../driver/pass.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { isCanonical, simpleLoopsOf } from "../../analysis/simple-loops.ts";
import { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { attempt } from "./attempt.ts";

/** What becomes of each innermost loop. */
export function explain(program: ssa.Program): Explanation[] {
  const explanations: Explanation[] = [];
  const { map } = eachRoutineWithLoops(
    program,
    () => new Map(),
    (routine, analysis) => {
      explanations.push(...explainLoops(routine, analysis));
      return routine;
    },
  );
  for (const definition of program.definitions) map(definition);
  return explanations;
}

function explainLoops(routine: ssa.Routine, analysis: LoopAnalysis): Explanation[] {
  const { headers, outer } = analysis.loops;
  const simple = new Map(simpleLoopsOf(routine).map((loop) => [loop.header, loop]));
  const enclosing = new Set(headers.map((header) => outer[header]));
  const editor = new Editor<graph.Copy>(routine);
  const innermost = headers.filter((header) => !enclosing.has(header));
  return innermost.toReversed().map((header) => {
    const loop = simple.get(header);
    const misshapen = isCanonical(routine, analysis, header)
      ? "its gotos make a cycle within it"
      : "it is not in canonical form";
    const outcome = loop ? attempt(routine, analysis, loop, editor) : misshapen;
    const text =
      typeof outcome === "string" ? `not vectorised: ${outcome}` : `vectorised, ${outcome.rounds} rounds at a time`;
    return { routine: routine.name, span: routine.blocks[analysis.latchesOf(header)[0]].end.span, text };
  });
}
