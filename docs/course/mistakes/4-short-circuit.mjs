export default [
  {
    mistake: "treating `or` like `and`",
    caughtBy: "or",
    edit: ["[Int(1, type, span), right]", "[right, Int(0, type, span)]"],
  },
  {
    mistake: "evaluating the left operand again for the result",
    caughtBy: "left-once",
    edit: ["[right, Int(0, type, span)]", "[right, left]"],
  },
  {
    mistake: "evaluating both operands where the right one makes no call",
    caughtBy: "guard",
    edit: [
      "const result =",
      `if (!JSON.stringify(right).includes('"Call"'))
        return { ...node, kind: "Binary", operator: node.kind === "AndThen" ? "and" : "or" };
      const result =`,
    ],
  },
  {
    mistake: "counting on the variable to start as False",
    caughtBy: "in-a-loop",
    edit: [
      "If(left, whenTrue, whenFalse, span)",
      'If(left, whenTrue, node.kind === "AndThen" ? null : whenFalse, span)',
    ],
  },
];
