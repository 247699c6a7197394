/**
 * loop: i := phi(0, j); j := i + 1; a[sext32 j]; if j < n   =>   loop: w := phi(0, v); v := w + 1; a[v]; if v < sext32 n
 *
 * A 32-bit counter that cannot wrap is kept in 64 bits, so that no round need extend it to make an address. That makes
 * each address a plain multiple of the counter, for `reduce-strength`, which follows.
 */
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import { CountersWidened } from "../../../../languages/generated/CountersWidened.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { resultOf } from "../../../../languages/graph/operands.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { incrementOf } from "../../analysis/counters.ts";
import { fits, type Interval } from "../../analysis/intervals.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import type { SimpleLoop } from "../../analysis/simple-loops.ts";
import { inputFrom, phisOf } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { Emitter } from "../../kit/emitter.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { changeSimpleLoops, isTight } from "./each-loop.ts";

export const widenCounters = streamingPass({
  name: "widen-counters",
  summary: "Keeps a 32-bit counter in 64 bits, if each round would otherwise extend it.",
  from: ssa.Ssa,
  to: CountersWidened,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, widenAll),
});

/** `next` is `phi` plus `step`. */
interface Counter {
  readonly phi: ssa.Phi;
  readonly next: RegisterId;
  readonly step: number;
}

function widenAll(routine: ssa.Routine, analysis: LoopAnalysis): ssa.Routine {
  return changeSimpleLoops(routine, (loop, editor) => {
    if (!isTight(routine, analysis, loop)) return false;
    const extended = new Set(
      loop.blocks.flatMap((block) =>
        routine.blocks[block].body.flatMap((node) => (isExtension(node) ? [node.value] : [])),
      ),
    );
    let isChanged = false;
    for (const phi of phisOf(routine.blocks[loop.header])) {
      const next = inputFrom(phi, loop.latch);
      const increment = (extended.has(phi.to) || extended.has(next)) && incrementOf(phi.to, next, analysis.definitions);
      if (!increment || increment.narrowing) continue;
      const ranges = analysis.ranges();
      const canStep = ({ low, high }: Interval): boolean =>
        fits({ low: low + increment.step, high: high + increment.step }, "i32");
      if (!canStep(ranges.onEdge(next, loop.latch, loop.header))) continue;
      // A `for` starts one early, which may wrap. Then only the values after the first step can be had.
      if (extended.has(phi.to) && !canStep(ranges.at(inputFrom(phi, loop.preheader), loop.preheader))) continue;
      widen(loop, { phi, next, step: increment.step }, editor);
      isChanged = true;
    }
    return isChanged;
  });
}

const isExtension = (node: graph.Instruction): node is ssa.Convert =>
  node.kind === "Convert" && node.conversion === "sext32";

function widen(loop: SimpleLoop, { phi, next, step }: Counter, editor: Editor<graph.Copy>): void {
  const [wide, wideNext] = [editor.like(phi.to, "i64"), editor.like(next, "i64")];
  const before = new Emitter(editor, phi.span);
  const second = before.resized(before.plus(inputFrom(phi, loop.preheader), step), "i64");
  before.copy(wideNext, before.plus(second, -step));

  function rewrite(node: graph.Instruction): graph.Instruction[] {
    if (isExtension(node) && (node.value === next || node.value === phi.to))
      return [graph.Copy(node.to, node.value === next ? wideNext : wide, node.span)];
    if (resultOf(node) !== next) return [node];
    return [
      ssa.Binary(wideNext, "add", "i64", wide, editor.integer("i64", step), node.span),
      ssa.Convert(next, "wrap", "i32", wideNext, node.span),
    ];
  }

  for (const block of loop.blocks) {
    const { body, end } = editor.blocks[block];
    const start = block === loop.header ? [graph.Copy(wide, wideNext, phi.span)] : [];
    const phis = phisOf(editor.blocks[block]);
    editor.setBody(block, [...phis, ...start, ...body.slice(phis.length).flatMap(rewrite)]);
    // Extending both sides keeps any relation, signed or not.
    if (end.kind === "Branch" && end.left === next && !loop.sets(end.right))
      editor.setEnd(block, { ...end, type: "i64", left: wideNext, right: before.resized(end.right, "i64") });
  }
  editor.append(loop.preheader, before.take());
}
