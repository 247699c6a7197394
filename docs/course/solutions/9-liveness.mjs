import { flowOf, forEachOperand, resultOf } from "nanopas/graph";

const divisions = ["sdiv", "udiv", "srem", "urem"];

/** Whether an instruction must run even if nothing reads its result. A load or a division may fault. */
const hasEffect = ({ kind, operator }) =>
  ["Store", "Call", "CallIndirect", "Load", "VectorLoad", "VectorStore"].includes(kind) || divisions.includes(operator);

/** Changes the set of what is live after an instruction or an ending into that of what is live before it. */
function stepBack(node, live) {
  live.delete(resultOf(node));
  forEachOperand(node, (operand) => live.add(operand));
}

/** By block, the registers that are live at its end. */
function liveOutOf(blocks) {
  const { successors, order } = flowOf(blocks);
  const liveIn = blocks.map(() => new Set());
  const atEnd = (block) => new Set(successors[block].flatMap((next) => [...liveIn[next]]));
  let hasGrown;
  do {
    hasGrown = false;
    for (const block of order.toReversed()) {
      const live = atEnd(block);
      for (const node of [...blocks[block].body, blocks[block].end].reverse()) stepBack(node, live);
      if (live.size > liveIn[block].size) hasGrown = true;
      liveIn[block] = live;
    }
  } while (hasGrown);
  return blocks.map((_, block) => atEnd(block));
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
      // What only a dead assignment read is dead in its turn.
      while (removeDeadAssignments(definition));
    }
    return program;
  },
};
