/** That two terms differ, said so that what they have in common need not be opened. */
import { not } from "../terms/bits.ts";
import { isConstant, type Term } from "../terms/term.ts";
import { differenceOf } from "./cone.ts";

export interface Lemma {
  readonly differ: Term;
  /** The terms that must be opened to see the difference. */
  readonly own: ReadonlySet<Term>;
}

/** `3 * a + 3 * b + c` as `3 * s + c`, where `s` is `a + b`. The normal form of sums takes `s` apart. */
function regrouped(whole: Term, part: Term): Term {
  const factorIn = ({ operands, factors }: Term, operand: Term): bigint => factors[operands.indexOf(operand)] ?? 0n;
  const wrapped = (value: bigint): bigint => BigInt.asIntN(whole.width, value);
  const scale = factorIn(whole, part.operands[0]) / part.factors[0];
  const contains = part.operands.every((operand, at) => factorIn(whole, operand) === wrapped(scale * part.factors[at]));
  if (whole.width !== part.width || scale === 0n || !contains) return whole;
  const rest = whole.operands.filter((operand) => !part.operands.includes(operand));
  const factors = [scale, ...rest.map((operand) => factorIn(whole, operand))];
  return whole.table.make("sum", whole.width, [part, ...rest], {
    factors,
    constant: wrapped(whole.constant - scale * part.constant),
  });
}

export function lemmaFor(a: Term, b: Term, most: number): Lemma {
  const { table } = a;
  const difference = differenceOf(a, b, most);
  const rebuilt = new Map<Term, Term>();
  const latest = (term: Term): Term => rebuilt.get(term) ?? term;
  const sums = difference.shared.filter(({ operator }) => operator === "sum");
  for (const term of [...difference.own].sort((one, other) => one.id - other.id)) {
    const remade = table.make(term.operator, term.width, term.operands.map(latest), term);
    rebuilt.set(term, term.operator === "sum" ? sums.reduce(regrouped, remade) : remade);
  }
  const [left, right] = [latest(a), latest(b)];
  const { own, shared } = differenceOf(left, right, most);
  // A shared term whose operand is also used directly would lose its tie to that.
  const isUsed = (term: Term): boolean => !isConstant(term) && (shared.includes(term) || own.has(term));
  const tied = shared.filter(({ operands }) => operands.some(isUsed));
  const alike = table.make("eq", 1, [left, right]);
  return { differ: not(alike), own: new Set([...own, ...tied, alike, not(alike)]) };
}
