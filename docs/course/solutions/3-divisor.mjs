import { transform } from "nanopas";
import { Advance, Binary, ByteLength, Convert, Deref, Divided, Int } from "nanopas/languages/Divided";

export default {
  name: "my-divisor",
  replace: "apply-encoding-divisor",
  run(program) {
    const [pointer, int64] = ["Pointer", "Int64"].map((name) => program.types.findIndex((type) => type.name === name));
    return transform(Divided.parent, program, (node) => {
      if (node.kind !== "Length" && node.kind !== "StringElement") return node;
      const { string, type, span } = node;
      const shift = Int(Math.log2(program.types[program.types[string.type].element].size), int64, span);
      if (node.kind === "Length") return Binary("shr", ByteLength(string, type, span), shift, type, span);
      const offset = Binary("shl", Binary("sub", node.index, Int(1, int64, span), int64, span), shift, int64, span);
      return Deref(Advance(Convert(string, pointer, span), offset, 1, pointer, span), type, span);
    });
  },
};
