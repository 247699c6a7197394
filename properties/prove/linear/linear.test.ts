/** The linear procedure and the ranges on a path, against trying every value of a few narrow unknowns. */
import { expect, test } from "vitest";
import { Dice } from "../../generator/dice.ts";
import { runsNow } from "../../testing/effort.ts";
import { Effort } from "../effort.ts";
import { coneOf } from "../smt/cone.ts";
import { assuming, startOfPaths } from "../symbolic/path.ts";
import { rangeOn } from "../symbolic/path-ranges.ts";
import { choose, not, or, shift } from "../terms/bits.ts";
import { compare } from "../terms/comparisons.ts";
import { compute, isComputation } from "../terms/compute.ts";
import { sum } from "../terms/sums.ts";
import { type Term, Terms } from "../terms/term.ts";
import { extend, low } from "../terms/widths.ts";
import { canAllHold } from "./index.ts";

const relations = ["eq", "ne", "lt", "le", "gt", "ge", "ult", "ule", "ugt", "uge"] as const;
const nibbles = Array.from({ length: 16 }, (_, at) => BigInt(at - 8));

function problem(dice: Dice) {
  const table = new Terms(new Effort());
  const unknowns = [table.unknown(4), table.unknown(4)];
  const small = () => BigInt(dice.pick([-3, -1, -1, 1, 1, 1, 2, 4]));
  function value(width: number, depth: number): Term {
    const inner = (each = width) => value(each, depth - 1);
    const resized = () => (width === 8 ? extend(dice.pick(["sext", "zext"] as const), inner(4), 8) : low(inner(8), 4));
    if (depth <= 0)
      return width === 4 ? dice.pick([...unknowns, ...unknowns, table.constant(4, dice.pick(nibbles))]) : resized();
    const added = () =>
      sum(
        [inner(), inner()].map((term) => [small(), term]),
        dice.pick(nibbles),
      );
    const shifted = () => shift(dice.pick(["shr", "sar"] as const), inner(), table.constant(width, dice.pick([1, 2])));
    return dice.pick([added, added, resized, shifted, () => not(inner()), () => choose(test(0), inner(), inner())])();
  }
  function test(depth: number): Term {
    const width = dice.pick([4, 8]);
    return compare(dice.pick(relations), value(width, depth), value(width, dice.pick([0, depth])));
  }
  return { table, unknowns, conditions: [test(2), test(1), test(0), or(test(1), not(test(0)))] };
}

test("conditions can all hold exactly when some values make them, and those lie in the ranges on their path", () => {
  const answers = { no: 0, yes: 0, unsure: 0 };
  const count = runsNow(true) ? 120 : 600;
  for (let seed = 0; seed < count; seed++) {
    const { table, unknowns, conditions } = problem(new Dice(seed));
    const cone = coneOf(conditions, () => true, Infinity);
    const path = conditions.reduce(assuming, startOfPaths(table));
    const solutions = nibbles
      .flatMap((a) => nibbles.map((b) => new Map([a, b].map((each, at) => [unknowns[at], each]))))
      .filter((values) => {
        for (const term of cone.terms) {
          const { operator, operands, constant } = term;
          if (operator === "constant") values.set(term, constant);
          else if (isComputation(operator))
            values.set(
              term,
              compute(
                term,
                operator,
                operands.map((each) => values.get(each)),
              ),
            );
        }
        return conditions.every((condition) => values.get(condition) !== 0n);
      });
    const answer = canAllHold(conditions, cone, 300);
    answers[answer]++;
    expect(answer, `seed ${seed}`).not.toBe(solutions.length > 0 ? "no" : "yes");
    const isOutside = (term: Term) => {
      const { least, greatest } = rangeOn(path, term);
      return solutions.some((values) => values.get(term) < least || values.get(term) > greatest);
    };
    expect(cone.terms.some(isOutside), `seed ${seed}`).toBe(false);
  }
  expect(Math.min(answers.no, answers.yes)).toBeGreaterThan(count / 5);
  expect(answers.unsure).toBeLessThan(count / 20);
});
