export default [
  {
    mistake: "forgetting that physical registers are live too",
    caughtBy: "arguments",
    edit: ["for (const other of live) connect", "for (const other of live) if (virtuals.has(other)) connect"],
  },
  {
    mistake: "letting a result that is never read go anywhere",
    caughtBy: "never-read",
    edit: ["callerSaved : writesOf(node)", "callerSaved : writesOf(node).filter((key) => live.has(key))"],
  },
  {
    mistake: "seeing only the result that an instruction names",
    caughtBy: "division-and-shift",
    edit: ["callerSaved : writesOf(node)", "callerSaved : node.to ? writesOf(node) : []"],
  },
  {
    mistake: "forgetting what a call spoils",
    caughtBy: "across-calls",
    edit: ['node.kind === "Call" ? callerSaved : writesOf(node)', "writesOf(node)"],
  },
  {
    mistake: "counting a use in a loop like any other",
    caughtBy: "hot-loop",
    edit: ["10 ** depth", "1"],
  },
];
