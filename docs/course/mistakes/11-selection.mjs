export default [
  {
    mistake: "taking any constant of 32 bits for an immediate",
    caughtBy: "wide-constants",
    edit: ["value < 2 ** 31", "value < 2 ** 32"],
  },
  {
    mistake: "using a shift's count as the scale",
    caughtBy: "array-element",
    edit: ["2 ** term.right.value", "term.right.value"],
  },
  {
    mistake: "making a scale of any shift",
    caughtBy: "large-elements",
    edit: ["[1, 2, 3].includes(tree.right.value)", "tree.right.value > 0"],
  },
  {
    mistake: "reading a byte in memory as a whole operand",
    caughtBy: "memory-operand",
    edit: [" && tree.cell === type", ""],
  },
  {
    mistake: "jumping by the signed conditions after an unsigned comparison",
    caughtBy: "compare-and-branch",
    edit: ['ult: "b", ule: "be", ugt: "a", uge: "ae"', 'ult: "l", ule: "le", ugt: "g", uge: "ge"'],
  },
];
