import { Copy } from "nanopas/languages/PhiFree";

/** Each phi gets a register of its own, which nothing reads but the copy that takes the phi's place. */
function removePhis({ blocks, registerTypes, registerNames }) {
  for (const { body } of blocks) {
    for (const [position, { kind, to, sources, values, span }] of body.entries()) {
      if (kind !== "Phi") continue;
      const incoming = registerTypes.push(registerTypes[to]) - 1;
      registerNames.push("");
      body[position] = Copy(to, incoming, span);
      for (const [index, source] of sources.entries()) blocks[source].body.push(Copy(incoming, values[index], span));
    }
  }
}

export default {
  name: "my-leave-ssa",
  replace: "leave-ssa",
  run(program) {
    for (const definition of program.definitions) if (definition.kind === "Routine") removePhis(definition);
    return program;
  },
};
