export default [
  {
    mistake: "scaling the index before subtracting 1",
    caughtBy: "first-element",
    edit: [
      'Binary("shl", Binary("sub", node.index, Int(1, int64, span), int64, span), shift, int64, span)',
      'Binary("sub", Binary("shl", node.index, shift, int64, span), Int(1, int64, span), int64, span)',
    ],
  },
  {
    mistake: "taking the width from the node's own type",
    caughtBy: "wide-length",
    edit: ["program.types[string.type].element", "type"],
  },
  {
    mistake: "taking every wide element to have two bytes",
    caughtBy: "four-bytes",
    edit: ["Math.log2(", "((size) => (size > 1 ? 1 : 0))("],
  },
];
