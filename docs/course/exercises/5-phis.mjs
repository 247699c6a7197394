// x := phi(b1: y, b2: z)  =>  copies
import { Copy } from "nanopas/languages/PhiFree";

function removePhis(routine) {
  for (const block of routine.blocks) {
    const phis = block.body.filter(({ kind }) => kind === "Phi");
    block.body = block.body.filter(({ kind }) => kind !== "Phi");
    for (const { to, sources, values, span } of phis) {
      // TODO: a block's phis act all at once, and only if control really comes to that block.
      for (const [index, source] of sources.entries()) routine.blocks[source].body.push(Copy(to, values[index], span));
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
