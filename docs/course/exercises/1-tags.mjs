// ImpliedTag(type)  =>  Encoding(code)
import { transform } from "nanopas";
import { Encoding, Stamped } from "nanopas/languages/Stamped";

export default {
  name: "my-tags",
  replace: "stamp-encodings",
  run: (program) =>
    transform(Stamped.parent, program, (node) => {
      if (node.kind !== "ImpliedTag") return node;
      // TODO: program.types[node.type] is a StringType. Not every string is an AnsiString.
      return Encoding(0, node.span);
    }),
};
