export default [
  {
    mistake: "giving each threadvar eight bytes",
    caughtBy: "mixed-sizes",
    edit: ["node.offset", "4096 + 8 * program.threads.slots.findIndex(({ name }) => name === node.name)"],
  },
  {
    mistake: "counting offsets from the program's part of the block",
    caughtBy: "beside-the-runtime",
    edit: ["node.offset", "node.offset - 4096"],
  },
  {
    mistake: "keeping the threadvars in a global, which all threads share",
    caughtBy: "two-threads",
    edit: [
      "return transform(ThreadvarFree.parent, program, (node) => {",
      `return transform(ThreadvarFree.parent, program, (node) => {
        const { kind, name, type, span } = node;
        if (kind === "ThreadIdent") return { kind: "Global", name: "shared." + name, type, span };
        const globalFor = ({ name, type }) => ({ kind: "GlobalVariable", name: "shared." + name, type, cells: [], span });
        if (kind === "Program") return { ...node, definitions: [...program.threads.slots.map(globalFor), ...node.definitions] };`,
    ],
  },
  {
    mistake: "giving the place the type of its address",
    caughtBy: "managed",
    edit: ["node.type", "pointer"],
  },
];
