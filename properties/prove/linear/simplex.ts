/**
 * Finds rational values within bounds for variables that are tied by linear equations, or that there are none. This is
 * the simplex method as Dutertre and de Moura give it: only bounds change between questions, so nothing need be undone.
 */
import type { Effort } from "../effort.ts";
import type { Range } from "../terms/term.ts";

export type Variable = number;

/** By variable, its factor. */
export type Combination = ReadonlyMap<Variable, bigint>;

/** A variable times `divisor`, which is positive, is a combination of variables that have no row. */
interface Row {
  readonly divisor: bigint;
  readonly factors: Combination;
}

const magnitude = (a: bigint): bigint => (a < 0n ? -a : a);

export const commonDivisor = (a: bigint, b: bigint): bigint => (b === 0n ? magnitude(a) : commonDivisor(b, a % b));

export function combine(f: bigint, one: Combination, g: bigint, other: Combination): Map<Variable, bigint> {
  const total = new Map<Variable, bigint>();
  if (f !== 0n) for (const [variable, factor] of one) total.set(variable, f * factor);
  for (const [variable, factor] of other) {
    const sum = (total.get(variable) ?? 0n) + g * factor;
    if (sum === 0n) total.delete(variable);
    else total.set(variable, sum);
  }
  return total;
}

function substituted(row: Row, variable: Variable, by: Row): Row {
  const factors = combine(by.divisor, row.factors, row.factors.get(variable) ?? 0n, by.factors);
  factors.delete(variable);
  const divisor = row.divisor * by.divisor;
  const common = [...factors.values()].reduce(commonDivisor, divisor);
  if (common > 1n) for (const [each, factor] of factors) factors.set(each, factor / common);
  return { divisor: divisor / common, factors };
}

export class Simplex {
  private readonly effort: Effort;
  private readonly rows = new Map<Variable, Row>();
  /** Of the variables that have no row. These are integers. */
  private readonly values: bigint[] = [];
  private readonly ranks: number[] = [];

  constructor(effort: Effort) {
    this.effort = effort;
  }

  /** One that is `reluctant` leaves zero only if no other can help. Any that is defined must be so before `solve`. */
  add(definition?: Combination, isReluctant: boolean = false): Variable {
    const variable = this.values.push(0n) - 1;
    this.ranks.push(variable + (isReluctant ? 2 ** 30 : 0));
    if (!definition) return variable;
    let row: Row = { divisor: 1n, factors: definition };
    for (const each of definition.keys()) {
      const known = this.rows.get(each);
      if (known) row = substituted(row, each, known);
    }
    this.rows.set(variable, row);
    return variable;
  }

  /** The integers nearest to a variable's value, below and above. */
  around(variable: Variable): Range {
    const row = this.rows.get(variable);
    if (!row) return { least: this.values[variable], greatest: this.values[variable] };
    let total = 0n;
    for (const [each, factor] of row.factors) total += factor * this.values[each];
    const [quotient, rest] = [total / row.divisor, total % row.divisor];
    return { least: quotient - BigInt(rest < 0n), greatest: quotient + BigInt(rest > 0n) };
  }

  /** Whether there are values within these bounds, none of which may be empty. Bland's rule makes it end. */
  solve(bounds: readonly Range[]): boolean {
    const { rows, values, ranks } = this;
    const nearest = (variable: Variable, { least, greatest }: Range): bigint | undefined =>
      least < bounds[variable].least
        ? bounds[variable].least
        : greatest > bounds[variable].greatest
          ? bounds[variable].greatest
          : undefined;
    for (const variable of values.keys())
      if (!rows.has(variable)) values[variable] = nearest(variable, this.around(variable)) ?? values[variable];
    for (;;) {
      this.effort.step(4 * rows.size);
      const basic = [...rows].sort(([a], [b]) => ranks[a] - ranks[b]);
      const [leaving, row] = basic.find(([variable]) => nearest(variable, this.around(variable)) !== undefined) ?? [];
      if (leaving === undefined || !row) return true;
      const rises = this.around(leaving).least < bounds[leaving].least;
      const helping = [...row.factors].filter(([each, factor]) =>
        factor > 0n === rises ? values[each] < bounds[each].greatest : values[each] > bounds[each].least,
      );
      if (helping.length === 0) return false;
      const [entering, factor] = helping.reduce((a, b) => (ranks[a[0]] < ranks[b[0]] ? a : b));
      values[leaving] = rises ? bounds[leaving].least : bounds[leaving].greatest;
      const sign = factor > 0n ? 1n : -1n;
      const factors = combine(-sign, row.factors, sign * row.divisor, new Map([[leaving, 1n]]));
      factors.delete(entering);
      const solved = { divisor: sign * factor, factors };
      rows.delete(leaving);
      for (const [variable, other] of rows)
        if (other.factors.has(entering)) rows.set(variable, substituted(other, entering, solved));
      rows.set(entering, solved);
    }
  }
}
