// Length(s)  =>  ByteLength(s) shr n
// s[i]       =>  (s + (i - 1) shl n)^
import { transform } from "nanopas";
import { Advance, Binary, ByteLength, Convert, Deref, Divided, Int } from "nanopas/languages/Divided";

export default {
  name: "my-divisor",
  replace: "apply-encoding-divisor",
  run(program) {
    const [pointer, int64] = ["Pointer", "Int64"].map((name) => program.types.findIndex((type) => type.name === name));
    // TODO: both rules take every element to be one byte wide.
    return transform(Divided.parent, program, (node) => {
      const { string, type, span } = node;
      if (node.kind === "Length") return ByteLength(string, type, span);
      if (node.kind !== "StringElement") return node;
      const offset = Binary("sub", node.index, Int(1, int64, span), int64, span);
      return Deref(Advance(Convert(string, pointer, span), offset, 1, pointer, span), type, span);
    });
  },
};
