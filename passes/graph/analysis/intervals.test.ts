import fc from "fast-check";
import { expect, test } from "vitest";
import { foldBinary, relationHolds, wrapped } from "./arithmetic.ts";
import { alwaysHolds, anyOf, narrowed, ofBinary } from "./intervals.ts";

const edges = [0n, 1n, 5n, 255n, 2n ** 31n, 2n ** 32n, 2n ** 53n, 2n ** 63n];
const near = fc.tuple(fc.constantFrom(...edges), fc.boolean(), fc.bigInt(-3n, 3n));

/** A value, and an interval that holds it. */
const placed = (type) =>
  fc.tuple(fc.tuple(near, near, near), fc.boolean()).map(([points, isExact]) => {
    const values = points.map(([edge, isNegative, offset]) =>
      BigInt(wrapped(type, (isNegative ? -edge : edge) + offset)),
    );
    const [low, value, high] = isExact ? [values[0], values[0], values[0]] : values.sort((a, b) => (a < b ? -1 : 1));
    const bound = (end, otherwise) => (Number.isSafeInteger(Number(end)) ? Number(end) : otherwise);
    return {
      value: wrapped(type, value),
      range: { low: bound(low, anyOf(type).low), high: bound(high, anyOf(type).high) },
    };
  });

const pairs = fc.constantFrom("i32", "i64").chain((type) => fc.tuple(fc.constant(type), placed(type), placed(type)));
const holds = ({ low, high }, value) => low <= BigInt(value) && BigInt(value) <= high;

test("an operation's interval holds its result", () => {
  const operators = ["add", "sub", "mul", "sdiv", "udiv", "srem", "urem", "and", "or", "xor", "shl", "shr", "sar"];
  const sound = fc.property(pairs, ([type, a, b]) => {
    for (const operator of operators) {
      const result = foldBinary(operator, type, a.value, b.value);
      if (result !== undefined) expect(holds(ofBinary(operator, type, a.range, b.range), result), operator).toBe(true);
    }
  });
  fc.assert(sound, { seed: 1, numRuns: 2000 });
});

test("a relation that holds leaves its operand in the interval, and one that fails is never sure", () => {
  const sound = fc.property(pairs, ([type, a, b]) => {
    for (const relation of ["eq", "ne", "lt", "le", "gt", "ge", "ult", "ule", "ugt", "uge"]) {
      if (relationHolds(relation, type, a.value, b.value))
        expect(holds(narrowed(a.range, relation, b.range), a.value), relation).toBe(true);
      else expect(alwaysHolds(a.range, relation, b.range), relation).toBe(false);
    }
  });
  fc.assert(sound, { seed: 1, numRuns: 2000 });
});
