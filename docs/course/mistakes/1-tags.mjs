export default [
  { mistake: "going by the width alone", caughtBy: "utf8", edit: ["utf8 ? 1 : 0", "0"] },
  { mistake: "taking the width for the tag", caughtBy: "four-bytes", edit: ["4: 3", "4: 4"] },
  { mistake: "taking the shift for the tag", caughtBy: "two-bytes", edit: ["2: 2, 4: 3", "2: 1, 4: 2"] },
  {
    mistake: "knowing the types by their names",
    caughtBy: "own-type",
    edit: [
      "tagOfWidth[program.types[element].size]",
      "{ UTF8String: 1, UnicodeString: 2, UString: 3 }[program.types[node.type].name] ?? 0",
    ],
  },
];
