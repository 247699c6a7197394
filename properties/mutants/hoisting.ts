import type * as graph from "../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../languages/graph/operands.ts";
import { none } from "../../languages/graph/tables.ts";
import { dominatorsOf } from "../../passes/graph/analysis/dominators.ts";
import { flowOf } from "../../passes/graph/analysis/flow.ts";
import { loopsOf } from "../../passes/graph/analysis/loops.ts";

export type MayLeave = (
  node: graph.Instruction,
  loopBody: readonly graph.Instruction[],
  routine: graph.Routine,
) => boolean;

/** Moves what `mayLeave` out of its innermost loop, if its operands all come from outside. */
export const hoisting =
  (mayLeave: MayLeave) =>
  (routine: graph.Routine): graph.Routine => {
    const flow = flowOf(routine.blocks);
    const dominators = dominatorsOf(flow);
    const { innermost, holds } = loopsOf(flow, dominators);
    const bodies = routine.blocks.map(({ body }) => [...body]);
    for (const [block, { body }] of routine.blocks.entries()) {
      const header = innermost[block];
      if (header === none) continue;
      for (const node of body) {
        const loopBody = bodies.filter((_, other) => holds(header, other)).flat();
        let leaves = mayLeave(node, loopBody, routine);
        forEachOperand(node, (operand) => {
          leaves &&= loopBody.every((other) => resultOf(other) !== operand);
        });
        if (!leaves) continue;
        bodies[block].splice(bodies[block].indexOf(node), 1);
        bodies[dominators.parent[header]].push(node);
      }
    }
    return { ...routine, blocks: routine.blocks.map((block, at) => ({ ...block, body: bodies[at] })) };
  };
