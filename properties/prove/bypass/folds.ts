/** Takes apart what a reduction has gathered, whatever the order in which it did so. All terms here have 64 bits. */
import { type Bitwise, bitwise, choose } from "../terms/bits.ts";
import { less } from "../terms/comparisons.ts";
import { isConstant, type Term } from "../terms/term.ts";

export type Fold = Bitwise | "min" | "max";

/** By term, its factor. The constant is the factor of the term 1. */
export type Summands = ReadonlyMap<Term, bigint>;

export function combined(parts: readonly (readonly [bigint, Summands])[]): Summands {
  const total = new Map<Term, bigint>();
  for (const [factor, summands] of parts)
    for (const [term, times] of summands) total.set(term, BigInt.asIntN(64, (total.get(term) ?? 0n) + factor * times));
  return new Map([...total].filter(([, factor]) => factor !== 0n));
}

/** `if c then s + x else s` is `s + (if c then x else 0)`. */
export function summandsOf(term: Term, known: Map<Term, Summands> = new Map()): Summands {
  const { operator, operands, factors, constant, table } = term;
  function work(): Summands {
    const one: Summands = new Map([[table.constant(64, 1), 1n]]);
    if (isConstant(term)) return combined([[constant, one]]);
    if (operator === "sum")
      return combined([
        [constant, one],
        ...operands.map((each, at) => [factors[at], summandsOf(each, known)] as const),
      ]);
    if (operator !== "if") return new Map([[term, 1n]]);
    const [whenTrue, whenFalse] = operands.slice(1).map((arm) => summandsOf(arm, known));
    const more = [
      ...combined([
        [1n, whenTrue],
        [-1n, whenFalse],
      ]),
    ];
    const chosen = more.map(
      ([each, factor]) => [factor, new Map([[choose(operands[0], each, table.constant(64, 0)), 1n]])] as const,
    );
    return combined([[1n, whenFalse], ...chosen]);
  }
  const summands = known.get(term) ?? work();
  table.effort.step(summands.size);
  known.set(term, summands);
  return summands;
}

/** The terms of one list that the other lacks, each as often as it does. */
export function surplus(these: readonly Term[], others: readonly Term[]): Term[] {
  const left = [...others];
  return these.filter((term) => !left.includes(term) || left.splice(left.indexOf(term), 1).length === 0);
}

export function operandsOf(fold: Fold, term: Term, known: Map<Term, Term[]> = new Map()): Term[] {
  const { operator, operands, table } = term;
  const within = (each: Term): Term[] => operandsOf(fold, each, known);
  function work(): Term[] {
    const [test, a, b] = operands;
    if (fold === "min" || fold === "max") {
      const isExtreme = operator === "if" && test === (fold === "min" ? less("lt", a, b) : less("lt", b, a));
      return isExtreme ? [a, b].flatMap(within) : [term];
    }
    const identity = table.constant(64, fold === "and" ? -1 : 0);
    if (operator === fold) return operands.flatMap(within);
    if (operator !== "if") return term === identity ? [] : [term];
    const [whenTrue, whenFalse] = [within(a), within(b)];
    const [more, fewer] = [surplus(whenTrue, whenFalse), surplus(whenFalse, whenTrue)];
    const whole = (some: readonly Term[]): Term => some.reduce((x, y) => bitwise(fold, x, y), identity);
    return [...surplus(whenTrue, more), choose(test, whole(more), whole(fewer))];
  }
  const found = known.get(term) ?? work();
  table.effort.step(found.length);
  known.set(term, found);
  return found;
}
