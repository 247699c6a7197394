export default [
  {
    mistake: "adding the operands before taking out the result",
    caughtBy: "reads-itself",
    edit: ["live.add(operand));", "live.add(operand));\n  live.delete(resultOf(node));"],
  },
  {
    mistake: "looking only at a block's first successor",
    caughtBy: "either-way",
    edit: ["successors[block].flatMap", "successors[block].slice(0, 1).flatMap"],
  },
  {
    mistake: "forgetting what a block's ending reads",
    caughtBy: "read-by-ending",
    edit: ["[...blocks[block].body, blocks[block].end]", "[...blocks[block].body]"],
  },
  {
    mistake: "sweeping the blocks only once",
    caughtBy: "round-the-loop",
    edit: ["while (hasGrown)", "while (false)"],
  },
  {
    mistake: "removing only once",
    caughtBy: "chain",
    edit: ["while (removeDeadAssignments(definition));", "removeDeadAssignments(definition);"],
  },
  {
    mistake: "removing a call whose result is dead",
    caughtBy: "effects",
    edit: ["|| hasEffect(node)", '|| (hasEffect(node) && (node.kind !== "Call" || node.to === null))'],
  },
];
