import { transform } from "nanopas";
import { Encoding, Stamped } from "nanopas/languages/Stamped";

export default {
  name: "my-tags",
  replace: "stamp-encodings",
  run: (program) =>
    transform(Stamped.parent, program, (node) => {
      if (node.kind !== "ImpliedTag") return node;
      const { element, utf8 } = program.types[node.type];
      const tagOfWidth = { 1: utf8 ? 1 : 0, 2: 2, 4: 3 };
      return Encoding(tagOfWidth[program.types[element].size], node.span);
    }),
};
