/** Vectors: 16 bytes in one register, as lanes of one type. Lane 0 has the lowest address. */

import { type Choice, type Operation, oneOf, operation } from "../kit/define.ts";

export const vectorTypes = ["i8x16", "i16x8", "i32x4", "i64x2", "f32x4", "f64x2"];
const type = oneOf("VectorType", ...vectorTypes);

const binary = oneOf(
  "VectorOperator",
  ...["add", "sub", "mul", "fdiv", "and", "or", "xor"],
  ...["smin", "smax", "umin", "umax"],
);
const unary = oneOf("VectorUnaryOperator", "neg", "fabs", "sqrt");
const shift = oneOf("VectorShiftOperator", "shl", "shr", "sar");
const half = oneOf("Half", "low", "high");
const widening = oneOf("Widening", "sext", "zext", "promote", "itof");

// There is a form only for what SSE2 and SIMD128 both do in a few instructions.
export const vectorInstructions = (relation: Choice): Record<string, Operation> => ({
  Splat: operation([], "A scalar in every lane. A narrow lane takes the low bits of an i32.", {
    to: "result",
    type,
    value: "operand",
  }),
  Steps: operation([], "Integers: lane n holds n times the step, wrapped.", { to: "result", type, step: "int" }),
  ExtractLane: operation([], "One lane of a `type`, as a scalar. A narrow one is extended with zeros to an i32.", {
    to: "result",
    type,
    value: "operand",
    lane: "int",
  }),
  VectorLoad: operation(["read", "fault"], "Reads 16 bytes at an address plus a constant, aligned or not.", {
    to: "result",
    type,
    address: "operand",
    offset: "int",
  }),
  VectorStore: operation(["write", "fault"], "Writes 16 bytes at an address plus a constant, aligned or not.", {
    type,
    address: "operand",
    offset: "int",
    value: "operand",
  }),
  VectorBinary: operation([], "Lane by lane. No `mul` of 8 or 64 bits; minima and maxima are of 8 to 32.", {
    to: "result",
    operator: binary,
    type,
    left: "operand",
    right: "operand",
  }),
  VectorUnary: operation([], "Of reals, lane by lane.", { to: "result", operator: unary, type, value: "operand" }),
  VectorShift: operation([], "Lanes of 16 bits or more, by less than their width. No `sar` of 64.", {
    to: "result",
    operator: shift,
    type,
    value: "operand",
    count: "int",
  }),
  VectorCompare: operation([], "A mask: integer lanes as wide, all ones where the relation holds. Not of i64x2.", {
    to: "result",
    relation,
    type,
    left: "operand",
    right: "operand",
  }),
  VectorSelect: operation([], "Each bit from `whenTrue` where the mask has a one, else from `whenFalse`.", {
    to: "result",
    type,
    mask: "operand",
    whenTrue: "operand",
    whenFalse: "operand",
  }),
  SignBits: operation([], "An i32 whose bit n is the top bit of the vector's byte n.", {
    to: "result",
    value: "operand",
  }),
  Widen: operation([], "Half of the lanes, each twice as wide, as a `type`. `itof` is from i32x4 to f64x2.", {
    to: "result",
    widening,
    half,
    type,
    value: "operand",
  }),
  Narrow: operation([], "The lanes of both, each half as wide, as a `type`. Integers wrap; reals round.", {
    to: "result",
    type,
    low: "operand",
    high: "operand",
  }),
  ToSingles: operation([], "The f32x4 nearest to a signed i32x4.", { to: "result", value: "operand" }),
  Reinterpret: operation([], "The same 16 bytes, as a `type`.", { to: "result", type, value: "operand" }),
});
