/**
 * Guesses at what else holds in every round of a loop: that a counter lies between its first value and the bounds that
 * the loop tests, and that two counters keep pace. Those that a round does not preserve are dropped.
 */
import type { Relation } from "../../../languages/generated/AnyGraph.ts";
import { coneOf } from "../smt/cone.ts";
import { compare } from "../terms/comparisons.ts";
import { add, plus, subtract, times } from "../terms/sums.ts";
import { isConstant, isValueTerm, type Term } from "../terms/term.ts";
import { extend, resize } from "../terms/widths.ts";
import type { Carried } from "./equalities.ts";

/** Reads the values of some round. */
export type Guess = (read: (key: string) => Term) => Term;

export interface Evidence {
  readonly first: Carried;
  /** At the start of any round, and at its end by each back edge. */
  readonly start: Carried;
  readonly ends: readonly Carried[];
  /** What the round branched on. */
  readonly conditions: readonly Term[];
  /** The id of the loop's first unknown. */
  readonly since: number;
}

const maxCounters = 8;
const maxBounds = 8;

const relations: readonly Relation[] = ["lt", "le", "gt", "ge", "ult", "ule"];

const isInteger = ({ width }: Term): boolean => width === 32 || width === 64;

function related(relation: Relation, a: Term, b: Term): Term {
  const width = Math.max(a.width, b.width);
  return compare(relation, extend("sext", a, width), extend("sext", b, width));
}

export function guessesFrom({ first, start, ends, conditions, since }: Evidence): Guess[] {
  const tested = coneOf(conditions, (term) => isValueTerm(term) && term.age >= since, 400).terms;
  const keyOf = new Map(
    [...start].filter(([, value]) => value.age >= since && isInteger(value)).map(([key, value]) => [value, key]),
  );
  const counters = [...keyOf]
    .filter(([value]) => tested.includes(value))
    .slice(0, maxCounters)
    .map(([, key]) => key);
  const comparisons = tested.filter(({ operator, age }) => ["lt", "ult", "eq"].includes(operator) && age >= since);
  const bounds = [...new Set(comparisons.flatMap(({ operands }) => operands))].filter(
    (term) => term.age < since && isInteger(term),
  );

  const guesses: Guess[] = [];
  for (const key of counters) {
    const initial = first.get(key);
    if (!initial) continue;
    const near = bounds
      .slice(0, maxBounds)
      .flatMap((bound) => (isConstant(bound) ? [bound, plus(bound, -1)] : [bound]));
    for (const bound of new Set([initial, initial.table.constant(32, 0), ...near]))
      for (const relation of relations) guesses.push((read) => related(relation, read(key), bound));
    for (const other of counters.filter((each) => each !== key))
      for (const relation of ["lt", "le"] as const) guesses.push((read) => related(relation, read(key), read(other)));
  }

  const counting = [...keyOf]
    .flatMap(([value, key]) => {
      const stride = ends.map((end) => subtract(end.get(key) ?? value, value)).find(isConstant);
      const initial = first.get(key);
      return stride && initial && stride.constant !== 0n ? [{ key, stride: stride.constant, initial }] : [];
    })
    .slice(0, maxCounters);
  for (const slow of counting) {
    for (const fast of counting.filter((each) => each !== slow && each.stride % slow.stride === 0n)) {
      const sized = (term: Term): Term => resize("sext", term, fast.initial.width);
      const expected = (value: Term): Term =>
        add(fast.initial, times(subtract(sized(value), sized(slow.initial)), fast.stride / slow.stride));
      guesses.push((read) => compare("eq", read(fast.key), expected(read(slow.key))));
    }
  }
  return guesses;
}
