// x := n * 2; x := 1  =>  x := 1
import { forEachOperand, resultOf } from "nanopas/graph";

const divisions = ["sdiv", "udiv", "srem", "urem"];

/** Whether an instruction must run even if nothing reads its result. A load or a division may fault. */
const hasEffect = ({ kind, operator }) =>
  ["Store", "Call", "CallIndirect", "Load", "VectorLoad", "VectorStore"].includes(kind) || divisions.includes(operator);

/** Changes the set of what is live after an instruction or an ending into that of what is live before it. */
function stepBack(node, live) {
  // TODO: nothing ever dies. `resultOf(node)` is the register that the node sets, or -1.
  forEachOperand(node, (operand) => live.add(operand));
}

/** By block, the registers that are live at its end. */
function liveOutOf(blocks) {
  // TODO: this takes a register to be live everywhere if it is read anywhere. Solve the equations instead.
  // `flowOf(blocks)`, from "nanopas/graph", has each block's `successors`, and `order`: the blocks in reverse postorder.
  const read = new Set();
  for (const { body, end } of blocks) for (const node of [...body, end]) forEachOperand(node, (each) => read.add(each));
  return blocks.map(() => read);
}

/** Says whether it removed any. */
function removeDeadAssignments({ blocks }) {
  const liveOut = liveOutOf(blocks);
  let hasRemoved = false;
  for (const [number, block] of blocks.entries()) {
    const live = new Set(liveOut[number]);
    stepBack(block.end, live);
    const kept = [];
    for (const node of block.body.toReversed()) {
      if (live.has(resultOf(node)) || hasEffect(node)) {
        kept.push(node);
        stepBack(node, live);
      } else hasRemoved = true;
    }
    block.body = kept.reverse();
  }
  return hasRemoved;
}

export default {
  name: "remove-dead-assignments",
  after: "build-cfg",
  run(program) {
    for (const definition of program.definitions) {
      if (definition.kind !== "Routine") continue;
      // TODO: is once enough?
      removeDeadAssignments(definition);
    }
    return program;
  },
};
