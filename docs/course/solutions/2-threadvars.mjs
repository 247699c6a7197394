import { transform } from "nanopas";
import { Deref, ThreadBlock, ThreadvarFree, TlsBase } from "nanopas/languages/ThreadvarFree";

export default {
  name: "my-threadvars",
  replace: "rewrite-threadvars",
  run(program) {
    const pointer = program.types.findIndex(({ name }) => name === "Pointer");
    return transform(ThreadvarFree.parent, program, (node) => {
      if (node.kind === "ThreadIdent") return Deref(TlsBase(node.offset, pointer, node.span), node.type, node.span);
      if (node.kind === "ThreadLayout") return ThreadBlock(node.size, node.span);
      return node;
    });
  },
};
