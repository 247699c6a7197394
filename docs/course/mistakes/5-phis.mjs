export default [
  {
    mistake: "reading each phi's register where the copies are, so that the phis act one after another",
    caughtBy: "swap",
    edit: [
      "body.push(Copy(incoming, values[index], span))",
      "body.push(Copy(incoming, values[index], span), Copy(to, incoming, span))",
    ],
  },
  {
    mistake: "pairing the operands with the blocks in the wrong order",
    caughtBy: "two-ways-in",
    edit: ["values[index]", "values.at(-1 - index)"],
  },
  {
    mistake: "giving every new register one type",
    caughtBy: "wide-and-real",
    edit: ["push(registerTypes[to])", 'push("i32")'],
  },
];
