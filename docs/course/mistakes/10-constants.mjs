export default [
  {
    mistake: "wrapping to 64 bits whatever the type",
    caughtBy: "wrap-around",
    edit: ["BigInt.asIntN(width, exact)", "BigInt.asIntN(64, exact)"],
  },
  {
    mistake: "comparing unsigned integers as signed",
    caughtBy: "unsigned",
    edit: ['relation.startsWith("u")', "false"],
  },
  {
    mistake: "shifting by the whole count",
    caughtBy: "shifts",
    edit: ["b & BigInt(width - 1)", "b"],
  },
  {
    mistake: "letting an edge that is never taken count in a phi",
    caughtBy: "untaken-edge",
    edit: ["waysIn[block].has(phi.sources[at])", "reached.has(phi.sources[at])"],
  },
  {
    mistake: "assuming the worst of a loop's back edge until it is reached",
    caughtBy: "optimism",
    edit: ["? values[input] : unset", "? values[input] : phi.sources[at] >= block ? varies : unset"],
  },
  {
    mistake: "stopping once no new edge turns up",
    caughtBy: "second-thoughts",
    edit: ["if (value !== values[node.to]) hasChanged = true;", ""],
  },
];
