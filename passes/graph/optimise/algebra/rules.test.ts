/** Both sides of every rule, computed by the interpreter's arithmetic, which shares no code with the optimiser's. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { binaryOf, conversionOf, relationOf } from "../../../../languages/graph/meaning/operations.ts";
import { cells, isReal, widthOf } from "../../../../languages/graph/values.ts";
import { Trap } from "../../../../languages/machine/monitor.ts";
import { toWord, type Word } from "../../../../languages/machine/word.ts";
import { rules } from "./rules.ts";
import { binary, compare, type Rule, rule, type Term, type Variable, variablesOf } from "./terms.ts";

/** What a variable's value is made from, and how much higher than need be its ceiling is. */
type Draw = { bits: bigint; slack: number };

const sign = fc.constantFrom(1n, 1n, -1n);
const power = fc.oneof(fc.constantFrom(0, 1, 5, 7, 8, 15, 16, 31, 32, 63), fc.nat(63));
const bits = fc.oneof(
  fc.bigInt(-2n, 2n),
  fc.tuple(sign, power, fc.bigInt(-1n, 1n)).map(([sign, power, step]) => sign * (1n << BigInt(power)) + step),
  fc.tuple(sign, fc.bigInt(0n, 2n ** 64n), fc.nat(63)).map(([sign, bits, shift]) => sign * (bits >> BigInt(shift))),
);
const draws = fc.noBias(
  fc.array(fc.record({ bits, slack: fc.constantFrom(0, 0, 1, 9) }), { minLength: 4, maxLength: 4 }),
);

function valueOfVariable({ type, matches }: Variable, { bits, slack }: Draw): Word {
  if (type === "f80") return BigInt.asUintN(80, (bits << 16n) | (1n << 63n));
  const integer = toWord(BigInt.asIntN(widthOf(type), bits));
  // Whole numbers, or any bits at all: fractions, infinities and NaNs.
  if (isReal(type)) return conversionOf(slack === 0 ? "itof" : "frombits")(integer, type);
  const extension = cells[matches]?.extension;
  return extension ? conversionOf(extension)(integer, type) : integer;
}

function evaluate(term: Term, drawn: Draw[]): Word {
  const at = (operand: Term) => evaluate(operand, drawn);
  const length = (of: Variable) =>
    BigInt.asUintN(widthOf(of.type), BigInt(at(of)))
      .toString(2)
      .replace(/^0/, "").length;
  switch (term.kind) {
    case "variable":
      return valueOfVariable(term, drawn[term.index]);
    case "literal":
      return term.value;
    case "binary":
      return binaryOf(term.operator, term.type)(at(term.left), at(term.right));
    case "compare":
      return Number(relationOf(term.operator, term.left.type)(at(term.left), at(term.right)));
    case "convert":
      return conversionOf(term.operator)(at(term.value), term.type);
    case "ceiling":
      return toWord(
        BigInt.asIntN(widthOf(term.type), (1n << BigInt(length(term.of) + drawn[term.of.index].slack)) - 1n),
      );
    case "log2":
      return Math.max(length(term.of) - 1, 0);
  }
}

function outcome(term: Term, drawn: Draw[]) {
  try {
    return evaluate(term, drawn);
  } catch (error) {
    if (error instanceof Trap) return "faults";
    throw error;
  }
}

const applies = ({ conditions }: Rule, drawn: Draw[]) => conditions.every((each) => evaluate(each, drawn) === 1);

const holds = (each: Rule, drawn: Draw[]) =>
  !applies(each, drawn) || Object.is(outcome(each.pattern, drawn), outcome(each.replacement, drawn));

const edges = [
  0n,
  1n,
  -1n,
  128n,
  256n,
  2n ** 15n,
  2n ** 16n,
  2n ** 31n - 1n,
  -(2n ** 31n),
  2n ** 31n,
  2n ** 32n,
  -(2n ** 63n),
];
const examples = edges.flatMap((first) =>
  edges.map((rest) => [[first, rest, rest, rest].map((bits) => ({ bits, slack: 0 }))]),
);
const parameters = { seed: 1, numRuns: 1000, examples };

const refuted = (some: readonly Rule[]) => {
  const broken = new Set<string>();
  fc.assert(
    fc.property(draws, (drawn) => {
      for (const each of some) if (!holds(each, drawn)) broken.add(each.name);
    }),
    parameters,
  );
  return [...broken].sort();
};

test("the two sides of every rule agree", () => {
  expect(refuted(rules)).toEqual([]);
});

test("every rule's conditions are met by some of the values", () => {
  const sample = fc.sample(draws, { seed: 1, numRuns: 1000 });
  expect(rules.filter((each) => sample.filter((drawn) => applies(each, drawn)).length < 10)).toEqual([]);
});

test("every rule that has conditions is refuted without them", () => {
  const unguarded = rules
    .filter(({ conditions }) => conditions.length > 0)
    .map((each) => ({ ...each, conditions: [] }));
  expect(refuted(unguarded)).toEqual(unguarded.map(({ name }) => name).sort());
});

test("rules that are wrong only at an edge are refuted", () => {
  const { x, y } = variablesOf("i64");
  const wrong = [
    rule("negation-cannot-fault", binary(x, "sdiv", -1), binary(x, "mul", -1)),
    rule("sums-do-not-wrap", compare(binary(x, "add", 1), "gt", y), compare(x, "ge", y)),
  ];
  expect(refuted(wrong)).toEqual(wrong.map(({ name }) => name));
});

test("rules are plain data with distinct names, and keep their type", () => {
  expect(JSON.parse(JSON.stringify(rules))).toEqual(rules);
  expect(new Set(rules.map(({ name }) => name)).size).toBe(rules.length);
  expect(rules.filter(({ pattern, replacement }) => pattern.type !== replacement.type)).toEqual([]);
});
