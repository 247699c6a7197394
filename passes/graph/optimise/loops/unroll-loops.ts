/**
 * for k := -1 to 1 do S(k)   =>   S(-1); S(0); S(1)
 *
 * A short loop with a constant number of rounds becomes that many copies of its body. The counter is then a constant in
 * each, and the loop around it, such as a filter's over its pixels, is an innermost one that can be vectorised. Longer
 * loops are not unrolled in part: a processor runs their rounds side by side anyway. The pass follows
 * `propagate-constants`, which finds the bounds, and precedes `simplify-algebra`, which folds the counter into each copy.
 */
import type * as graph from "../../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { Unrolled } from "../../../../languages/generated/Unrolled.ts";
import { forEachOperand, resultOf } from "../../../../languages/graph/operands.ts";
import { none } from "../../../../languages/graph/tables.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import type { Constant } from "../../analysis/arithmetic.ts";
import { decideEnding, evaluate } from "../../analysis/constants.ts";
import { type Analysis, analyse } from "../../analysis/routine-analysis.ts";
import { callsOut, type SimpleLoop } from "../../analysis/simple-loops.ts";
import { copyBlocks, inputsOf } from "../../kit/copy-blocks.ts";
import { redirected } from "../../kit/edges.ts";
import { hasBackwardEdge, inputFrom, phisOf, withEnd } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { changeSimpleLoops } from "./each-loop.ts";

export const unrollLoops = streamingPass({
  name: "unroll-loops",
  summary: "Replaces a short loop of a few rounds with a copy of its body for each.",
  from: ssa.Ssa,
  to: Unrolled,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, unrollNests),
});

const maxRounds = 5;

/** Of all the copies together, before they are simplified. */
const maxSize = 600;

function unrollNests(routine: ssa.Routine, analysis: Analysis): ssa.Routine {
  if (analysis.loops.headers.every((header) => analysis.loops.depth[header] < 2)) return routine;
  const unrolled = changeSimpleLoops(routine, (loop, editor) => {
    // Outside another loop, it may well run only once.
    if (analysis.loops.depth[loop.header] < 2 || loop.blocks.some((block) => callsOut(routine.blocks[block])))
      return false;
    const rounds = constantRounds(routine, analysis, loop);
    if (!rounds || rounds.count * loop.size > maxSize) return false;
    unroll(loop, rounds, editor);
    return true;
  });
  return unrolled !== routine && hasBackwardEdge(unrolled) ? unrollNests(unrolled, analyse(unrolled)) : unrolled;
}

/** The loop leaves by the edge from `test` to `exit` in round number `count`, unless it has left before. */
interface Rounds {
  readonly count: number;
  readonly test: BlockId;
  readonly exit: BlockId;
}

/** Runs the loop on what is constant in it, in the blocks that every round passes. */
function constantRounds(
  { blocks }: ssa.Routine,
  { definitions, dominators }: Analysis,
  loop: SimpleLoop,
): Rounds | undefined {
  const constants: (Constant | undefined)[] = [];
  const learn = (register: RegisterId): void => {
    const definition = definitions[register];
    if (definition?.kind === "Int") constants[register] = definition.value;
  };
  const passed = loop.blocks.filter((block) => dominators.dominates(block, loop.latch));
  const phis = phisOf(blocks[loop.header]);
  for (const block of passed)
    for (const node of [...blocks[block].body, blocks[block].end]) forEachOperand(node, learn);
  for (let count = 1; count <= maxRounds; count++) {
    const inputs = phis.map((phi) => constants[inputFrom(phi, count === 1 ? loop.preheader : loop.latch)]);
    if (inputs.every((input) => input === undefined)) return undefined;
    for (const [index, { to }] of phis.entries()) constants[to] = inputs[index];
    for (const test of passed) {
      for (const node of blocks[test].body)
        if (node.kind !== "Phi" && resultOf(node) !== none) constants[resultOf(node)] = evaluate(node, constants);
      const end = decideEnding(blocks[test].end, constants);
      if (end.kind === "Jump" && !loop.holds(end.target)) return { count, test, exit: end.target };
    }
  }
  return undefined;
}

/** From the last copy back to the first, so that each has the next to go to. */
function unroll(
  { preheader, header, latch, blocks }: SimpleLoop,
  { count, test, exit }: Rounds,
  editor: Editor<graph.Copy>,
): void {
  const original = editor.blocks[header];
  const enter = (from: BlockId, copyHeader: BlockId, source: BlockId, old: BlockId): void =>
    editor.setEnd(from, redirected(editor.blocks[from].end, old, copyHeader), inputsOf(original, source));
  let next = none;
  for (let round = count; round >= 1; round--) {
    const copyOf = copyBlocks(editor, blocks, (block) => {
      const old = editor.blocks[block];
      return round === count && block === test ? withEnd(old, ssa.Jump(exit, old.end.span)) : old;
    });
    if (round < count) enter(copyOf(latch), next, latch, copyOf(header));
    next = copyOf(header);
  }
  enter(preheader, next, preheader, header);
}
