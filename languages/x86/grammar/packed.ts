/** SSE2's instructions on all 16 bytes of a register. `../packed.ts` says which of them there are for which lanes. */
import { vectorTypes } from "../../graph/vector-grammar.ts";
import { type Operation, oneOf, operation } from "../../kit/define.ts";

const lanes = oneOf("Lanes", ...vectorTypes);

const operator = oneOf(
  "PackedOperator",
  ...["add", "sub", "mul", "div", "smin", "smax", "umin", "umax"],
  "mulLow", // the whole products of the lanes' low halves, without sign
  ...["and", "or", "xor", "andn"], // `andn` inverts `to` first
  ...["eq", "ne", "lt", "le", "gt"], // all ones where the relation holds
  ...["unpackLow", "unpackHigh"], // half of the lanes of each, in turn
  ...["packSigned", "packUnsigned"], // the lanes of both, signed, each clamped to half its width
);

export const packedInstructions: Readonly<Record<string, Operation>> = {
  Packed: operation(["read", "fault"], "to := to op from, lane by lane. Memory must be aligned to 16.", {
    operator,
    lanes,
    to: "Register",
    from: "Place",
  }),
  PackedConvert: operation(
    [],
    "A square root or a conversion of each lane; of the low two, if there are four and two.",
    {
      operator: oneOf("PackedConversion", "sqrtps", "sqrtpd", "cvtps2pd", "cvtpd2ps", "cvtdq2ps", "cvtdq2pd"),
      to: "Register",
      from: "Register",
    },
  ),
  PackedShift: operation([], "Shifts each lane by less than its width.", {
    operator: oneOf("ShiftOperator", "shl", "shr", "sar"),
    lanes,
    to: "Register",
    count: "int",
  }),
  Shuffle: operation([], "pshufd: each two bits of `order` say which 32-bit lane of `from` comes next.", {
    to: "Register",
    from: "Register",
    order: "int",
  }),
  SignMask: operation([], "pmovmskb: the top bit of each byte.", { to: "Register", from: "Register" }),
};
