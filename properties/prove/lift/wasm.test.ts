import { expect, test } from "vitest";
import * as w from "../../../languages/generated/Stackified.ts";
import { binaryOperations, unaryOperations } from "../../../languages/wasm/opcodes.ts";
import { runsNow } from "../../testing/effort.ts";
import { liftRoutine } from "./index.ts";
import { expectSameAtEdges } from "./testing/edge-values.ts";

const fromBits = {
  i64: (value) => value,
  i32: (value) => w.Unary("i32", "wrap_i64", value),
  f64: (value) => w.Unary("f64", "reinterpret_i64", value),
  f32: (value) => w.Unary("f32", "reinterpret_i32", fromBits.i32(value)),
};
const toBits = {
  i64: (value) => value,
  i32: (value) => w.Unary("i64", "extend_i32_u", value),
  f64: (value) => w.Unary("i64", "reinterpret_f64", value),
  f32: (value) => toBits.i32(w.Unary("i32", "reinterpret_f32", value)),
};
const [a, b] = [0, 1].map((local) => (type) => fromBits[type](w.LocalGet(local)));

const caseOf = (name, type, value) => ({
  name,
  real: type,
  routine: (symbol) => w.Routine(symbol, 2, "i64", ["i64", "i64"], ["a", "b"], [], [w.Return(toBits[type](value))]),
});

/** Outside the range of an i64, the graph does not say what a conversion gives. */
const inRange = w.Select(
  a("f64"),
  w.Real("f64", 0.5),
  w.Binary("f64", "lt", w.Unary("f64", "abs", a("f64")), w.Real("f64", 9e18)),
);
const truncated = (value) => w.Unary("i64", "trunc_sat_f64_s", value);

const cases = [
  ...binaryOperations.map(({ type, operator, operand, result }) =>
    caseOf(`${type}.${operator}`, result, w.Binary(type, operator, a(operand), b(operand))),
  ),
  ...unaryOperations
    .filter(({ operator }) => operator !== "nearest" && operator !== "trunc_sat_f64_s")
    .map(({ type, operator, operand, result }) =>
      caseOf(`${type}.${operator}`, result, w.Unary(type, operator, a(operand))),
    ),
  caseOf("trunc", "i64", truncated(inRange)),
  caseOf("round", "i64", truncated(w.Unary("f64", "nearest", inRange))),
  caseOf("rem_s by the constant -1", "i64", w.Binary("i64", "rem_s", a("i64"), w.Int("i64", -1))),
  ...["i32", "i64", "f32", "f64"].map((type) => caseOf(`select ${type}`, type, w.Select(a(type), b(type), a("i32")))),
];

test.runIf(runsNow(false))("each operator is lifted to what the engine computes at the edges", () => {
  const rows = expectSameAtEdges("stackify", "wasm32-wasi", cases);
  expect(rows).toContainEqual(expect.stringMatching(/^i64.div_s, by -1: .* error 200$/));
  expect(rows).toContainEqual(expect.stringMatching(/^i64.rem_s, by -1:( 0)+$/));
});

test.runIf(runsNow(true))("rounding to a real is not lifted, since the graph lacks it", () => {
  const routine = caseOf("", "f64", w.Unary("f64", "nearest", a("f64"))).routine("F");
  expect(liftRoutine(routine, w.Program("p", [routine]), "Stackified").reason).toContain("rounded to a real");
});
