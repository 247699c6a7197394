import fc from "fast-check";
import { expect, test } from "vitest";
import { foldBinary, relationHolds } from "../../../passes/graph/analysis/arithmetic.ts";
import { toInteger } from "../../facts/numbers.ts";
import { Trap } from "../../machine/monitor.ts";
import { toWord } from "../../machine/word.ts";
import { binaryOf, conversionOf, relationOf } from "./operations.ts";

const nearPowers = fc
  .tuple(fc.nat(64), fc.bigInt(-2n, 2n), fc.constantFrom(1n, -1n))
  .map(([power, step, sign]) => sign * ((1n << BigInt(power)) + step));
const anyBits = fc.oneof(
  nearPowers,
  fc.tuple(fc.bigInt(0n, 2n ** 64n), fc.nat(63)).map(([bits, shift]) => BigInt.asIntN(64, bits) >> BigInt(shift)),
);

test.each([
  ["i32", 32],
  ["i64", 64],
] as const)("the interpreter and the optimiser agree on %s arithmetic", (type, width) => {
  const operators = [
    "add",
    "sub",
    "mul",
    "sdiv",
    "udiv",
    "srem",
    "urem",
    "and",
    "or",
    "xor",
    "shl",
    "shr",
    "sar",
  ] as const;
  const relations = ["eq", "ne", "lt", "le", "gt", "ge", "ult", "ule", "ugt", "uge"] as const;
  const value = anyBits.map((bits) => BigInt.asIntN(width, bits));
  const agree = fc.property(value, value, (a, b) => {
    for (const operator of [...operators, ...(width === 64 ? (["smulhi", "umulhi"] as const) : [])]) {
      const folded = foldBinary(operator, type, toInteger(a), toInteger(b));
      const run = () => binaryOf(operator, type)?.(toWord(a), toWord(b));
      if (folded === undefined) expect(run).toThrow(Trap);
      else expect(run(), operator).toBe(toWord(BigInt(folded)));
    }
    for (const relation of relations) {
      expect(relationOf(relation, type)(toWord(a), toWord(b)), relation).toBe(
        relationHolds(relation, type, toInteger(a), toInteger(b)),
      );
    }
  });
  fc.assert(agree, { seed: 1, numRuns: 1000 });
});

test("halves round to even", () => {
  expect([0.5, 1.5, 2.5, -0.5, -1.5, -2.6].map((value) => conversionOf("round")(value, "i64"))).toEqual([
    0, 2, 2, 0, -2, -3,
  ]);
});

test("an Int64 is rounded to a Single only once", () => {
  expect(conversionOf("itof")(2n ** 60n + 2n ** 36n + 1n, "f32")).toBe(2 ** 60 + 2 ** 37);
});

test("a signalling NaN keeps its bits in a register", () => {
  expect(conversionOf("bits")(conversionOf("frombits")(0x7f800001, "f32"), "i32")).toBe(0x7f800001);
});
