/**
 * Guesses at what else holds in every round of a loop: that a counter lies between its first value and the bounds that
 * the loop tests, and that two counters keep pace. Those that a round does not preserve are dropped.
 */
import type { Relation } from "../../../languages/generated/AnyGraph.ts";
import { coneOf } from "../smt/cone.ts";
import { compare } from "../terms/comparisons.ts";
import { add, plus, subtract, times } from "../terms/sums.ts";
import { isConstant, memoryWidth, type Term } from "../terms/term.ts";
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
  const under = (roots: readonly Term[]): readonly Term[] =>
    coneOf(roots, ({ width, age }) => width !== memoryWidth && age >= since, 400).terms;
  const tested = under(conditions);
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

  const strides = [...keyOf].flatMap(([value, key]) => {
    const [stride, ...others] = new Set(ends.map((end) => subtract(end.get(key) ?? value, value)));
    const initial = first.get(key);
    return stride && initial && others.length === 0 && stride.age < since ? [{ key, stride, initial }] : [];
  });
  for (const slow of strides.slice(0, maxCounters)) {
    for (const fast of strides.slice(0, maxCounters).filter((each) => each !== slow)) {
      const pace = paceOf(slow.stride, fast.stride);
      const sized = (term: Term): Term => resize("sext", term, fast.stride.width);
      const expected = (value: Term): Term | undefined => pace?.(subtract(sized(value), sized(slow.initial)));
      if (pace)
        guesses.push((read) =>
          compare("eq", read(fast.key), add(fast.initial, expected(read(slow.key)) ?? fast.initial)),
        );
    }
  }
  return guesses;
}

/** How far one counter has gone, given how far another has. */
function paceOf(slow: Term, fast: Term): ((distance: Term) => Term) | undefined {
  if (!isConstant(slow) || !isConstant(fast) || slow.constant === 0n || fast.constant % slow.constant !== 0n)
    return undefined;
  return (distance) => times(distance, fast.constant / slow.constant);
}
