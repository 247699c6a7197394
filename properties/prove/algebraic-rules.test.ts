/** Each rule of simplify-algebra, proved for all registers, constants and ceilings. The prover's simplifier has no part. */
import { expect, test } from "vitest";
import { realOfBits } from "../../languages/graph/meaning/values.ts";
import { cells } from "../../languages/graph/values.ts";
import { rules } from "../../passes/graph/optimise/algebra/rules.ts";
import * as notation from "../../passes/graph/optimise/algebra/terms.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { runsNow, shareOf } from "../testing/effort.ts";
import { Effort } from "./effort.ts";
import { ask } from "./smt/ask.ts";
import { bitVectors } from "./smt/bit-vectors.ts";
import { coneOf } from "./smt/cone.ts";
import { integers } from "./smt/integers.ts";
import { widths } from "./symbolic/operations.ts";
import { realConstant } from "./terms/reals.ts";
import { type Term, Terms } from "./terms/term.ts";
import * as literal from "./testing/literal-terms.ts";

const solver = await loadSolver();

/** What must hold for a rule to apply and be wrong. With `constant`, its first constant has that value. */
function counterexampleTo(rule: notation.Rule, constant?: bigint) {
  const table = new Terms(new Effort());
  const made = new Map<string, Term>();
  const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);
  const facts: Term[] = [];
  let faults: Term[] = [];

  function translate(term: notation.Term): Term {
    const width = widths[term.type];
    switch (term.kind) {
      case "literal":
        return term.type[0] === "f" ? realConstant(table, width, term.value) : table.constant(width, term.value);
      case "variable":
        return once(`${term.index}`, () => {
          const extension = cells[term.matches]?.extension;
          if (term.index === 2 && constant !== undefined) return table.constant(width, constant);
          return extension ? literal.convert(extension, term.type, table.unknown(width)) : table.unknown(width);
        });
      case "binary": {
        const [a, b] = [translate(term.left), translate(term.right)];
        faults.push(literal.fails(term.operator, a, b));
        return literal.binary(term.operator, term.type, a, b);
      }
      case "convert":
        return literal.convert(term.operator, term.type, translate(term.value));
      case "compare":
        return literal.truthOf(
          literal.holds(term.operator, term.left.type, translate(term.left), translate(term.right)),
        );
      case "ceiling":
        return once(`ceiling ${term.of.index}`, () => {
          const ceiling = table.unknown(width);
          const above = literal.binary("add", term.type, ceiling, table.constant(width, 1));
          facts.push(literal.equal(literal.and(ceiling, above), table.constant(width, 0)));
          facts.push(literal.holds("ule", term.type, translate(term.of), ceiling));
          return ceiling;
        });
      case "log2":
        return Array.from({ length: width }).reduce<Term>(
          (lower, _, bit) => {
            const reaches = literal.holds(
              "uge",
              term.type,
              translate(term.of),
              table.constant(width, 1n << BigInt(bit)),
            );
            return literal.choose(reaches, table.constant(width, bit), lower);
          },
          table.constant(width, 0),
        );
    }
  }

  const [before, after] = [rule.pattern, rule.replacement].map((side) => {
    faults = [table.truth(false)];
    return { value: translate(side), fault: faults.reduce(literal.or) };
  });
  const applies = rule.conditions.map((each) => literal.equal(translate(each), table.constant(32, 1)));
  const agree = literal.and(
    literal.equal(before.fault, after.fault),
    literal.or(before.fault, literal.equal(before.value, after.value)),
  );
  return { applies: [...facts, ...applies], differ: literal.not(agree), constant: made.get("2") };
}

const inFull = bitVectors(64, { arithmetic: true });

const answer = (conditions: Term[], theory = inFull, probes: Term[] = []) =>
  ask(solver, { conditions, cone: coneOf([...conditions, ...probes], () => true, Infinity), theory, probes });

/** Every value of the constant that the conditions allow. The solver is quick with each, and slow with all at once. */
function allowedConstants(rule: notation.Rule): bigint[] {
  const { applies, constant } = counterexampleTo(rule);
  for (const found: bigint[] = []; ; ) {
    const others = found.map((value) =>
      literal.not(literal.equal(constant, constant.table.constant(constant.width, value))),
    );
    const next = answer([...applies, ...others], inFull, [constant]);
    if (next.kind === "no") return found;
    found.push(next.values.get(constant));
  }
}

const verdictOn = (rule: notation.Rule, constant?: bigint) => {
  const { applies, differ } = counterexampleTo(rule, constant);
  return answer([...applies, differ], /^s(div|rem)-/.test(rule.name) ? integers({ arithmetic: true }) : inFull).kind;
};

const isByCases = ({ name }) => name.includes("power-of-two");

test("no inputs break a rule", () => {
  const others = rules.filter((rule) => !isByCases(rule));
  expect(others.length).toBeGreaterThan(250);
  expect(
    shareOf(others, 20)
      .filter((rule) => verdictOn(rule) !== "no")
      .map(({ name }) => name),
  ).toEqual([]);
});

const named = (start) => rules.filter(({ name }) => name.startsWith(start));

test.runIf(runsNow(false)).each(named("mul-power-of-two"))(
  "no inputs break $name, for any constant that it allows",
  (rule) => {
    const constants = allowedConstants(rule);
    expect(constants.length).toBeGreaterThan(30);
    expect(constants.filter((constant) => verdictOn(rule, constant) !== "no")).toEqual([]);
  },
);

// A divider is beyond the solver. But x / c and x * (1 / c) round the same real number, if 1 / c is not itself rounded.
test.runIf(runsNow(false)).each(named("fdiv-power-of-two"))(
  "each constant that $name allows has an exact reciprocal",
  (rule) => {
    const { binary, literal: number, variablesOf } = notation;
    const { type } = rule.pattern;
    const { x, c } = variablesOf(type);
    expect([rule.pattern, rule.replacement]).toEqual([
      binary(x, "fdiv", c),
      binary(x, "mul", binary(number(type, 1), "fdiv", c)),
    ]);
    const divisors = allowedConstants(rule).map((bits) => Number(realOfBits(bits, type)));
    expect(divisors.sort((a, b) => a - b)).toEqual(Array.from({ length: 52 }, (_, at) => 2 ** (at + 1)));
  },
);

test.runIf(runsNow(true))("a rule that is wrong for one input is not proved", () => {
  const { binary, compare, rule, variablesOf } = notation;
  const { x, y } = variablesOf("i64");
  const wrong = [
    rule("negation-cannot-fault", binary(x, "sdiv", -1), binary(x, "mul", -1)),
    rule("sdiv-cannot-fault", binary(x, "sdiv", -1), binary(x, "mul", -1)),
    rule("sums-do-not-wrap", compare(binary(x, "add", 1), "gt", y), compare(x, "ge", y)),
    ...rules.filter(({ name }) => name.startsWith("and-clears")).map((each) => ({ ...each, conditions: [] })),
  ];
  expect(wrong.map((each) => verdictOn(each))).toEqual(wrong.map(() => "yes"));
});
