export default [
  {
    mistake: "falling from the first arm into the second",
    caughtBy: "if-then-else",
    edit: ["out.end(Jump(after, span));", "if (!stmt.whenFalse) out.end(Jump(after, span));"],
  },
  { mistake: "forgetting the way back to a loop's head", caughtBy: "loop", edit: ["out.end(Jump(head, span));", ""] },
  {
    mistake: "always leaving the innermost region",
    caughtBy: "leaving-several",
    edit: ["regionEnds.get(stmt.label)", "[...regionEnds.values()].at(-1)"],
  },
  {
    mistake: "making a label's block only when the label is reached",
    caughtBy: "goto-ahead",
    edit: ["out.start(labelled[stmt.label], span)", "out.start((labelled[stmt.label] = out.newBlock()), span)"],
  },
  {
    mistake: "listing each of a table's targets once",
    caughtBy: "jump-table",
    edit: ["stmt.labels.map(", "[...new Set(stmt.labels)].map("],
  },
];
