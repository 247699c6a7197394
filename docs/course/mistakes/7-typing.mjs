export default [
  {
    mistake: "letting a value fit in both directions",
    caughtBy: "assignment",
    edit: ["if (!fits(found, wanted))", "if (!fits(found, wanted) && !fits(wanted, found))"],
  },
  {
    mistake: "giving `/` an integer result, as in C",
    caughtBy: "division",
    edit: ['"/": [onReals]', '"/": numeric'],
  },
  {
    mistake: "allowing the logical operators only on Booleans",
    caughtBy: "logic",
    edit: ["[onIntegers, onBooleans]", "[onBooleans]"],
  },
  {
    mistake: "being content if one operand fits",
    caughtBy: "comparisons",
    edit: ["types.every(", "types.some("],
  },
  {
    mistake: "rejecting every program",
    caughtBy: "every-operator",
    edit: ["  try {\n", '  try {\n    reject("no");\n'],
  },
];
