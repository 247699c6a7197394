/** Compares what a vector round computes with what the old rounds do. The solver is shown one lane at a time. */

import { Unproved } from "../effort.ts";
import type { Oracle } from "../lockstep/oracle.ts";
import { coneOf } from "../smt/cone.ts";
import { conditionsOf, type Path } from "../symbolic/path.ts";
import { complemented, not } from "../terms/bits.ts";
import { equal } from "../terms/comparisons.ts";
import { isWide } from "../terms/extended.ts";
import { fitsSigned, fitsUnsigned } from "../terms/ranges.ts";
import { sum } from "../terms/sums.ts";
import { isConstant, type Term } from "../terms/term.ts";
import { exactly, normalised, widest } from "../terms/widest.ts";
import { low } from "../terms/widths.ts";
import type { Demands } from "./demands.ts";
import { combined, type Fold, operandsOf, summandsOf, surplus } from "./folds.ts";
import { groupsOf } from "./groups.ts";

const folds: readonly Fold[] = ["min", "max", "and", "or", "xor"];

function conjunctsOf(condition: Term): Term[] {
  const opposite = complemented(condition);
  if (opposite?.operator === "or") return opposite.operands.map(not).flatMap(conjunctsOf);
  return condition.operator === "and" ? condition.operands.flatMap(conjunctsOf) : [condition];
}

export class LaneValues {
  private readonly oracle: Oracle;
  private readonly done: Term;

  constructor(oracle: Oracle, done: Term) {
    this.oracle = oracle;
    this.done = done;
  }

  /** What is not plain from the lanes alone is left to the demands, which know what the tests have found. */
  requireEqual(old: Term, now: Term, demands: Demands, doubt: string): void {
    if (old === now) return;
    if (isWide(old)) throw new Unproved(doubt);
    const [narrow] = now.operands;
    const fits = now.operator === "sext" ? fitsSigned : now.operator === "zext" ? fitsUnsigned : undefined;
    const isNarrow = fits?.(old, narrow.width) && narrow.operator !== "if";
    if (normalised(old) === normalised(now)) return;
    const pairs = this.unmatched(old, now) ?? (isNarrow ? this.unmatched(low(old, narrow.width), narrow) : undefined);
    for (const [a, b] of pairs ?? [[old, now]]) {
      const isEqual = equal(a, b);
      if (this.elementsIn(isEqual).length === 0 || !this.oracle.cannotAllHold([not(isEqual)]))
        demands.add(isEqual, doubt);
    }
  }

  /** Whether a condition on one round's elements follows from the tests on a path since its start. */
  follows(condition: Term, path: Path, start: Path): boolean {
    const passed = conditionsOf(path, start).map(normalised).flatMap(conjunctsOf);
    if (passed.length === 0) return false;
    const goal = normalised(condition);
    if (conjunctsOf(goal).every((each) => passed.includes(each))) return true;
    const elements = this.elementsIn(goal);
    const related = passed.filter((each) => this.elementsIn(each).every((element) => elements.includes(element)));
    return related.length > 0 && goal.age >= this.done.id && this.oracle.cannotAllHold([not(goal), ...related]);
  }

  /** Of two reductions, pairs of their parts that must be equal if they are. Undefined if they are none. */
  private unmatched(old: Term, now: Term): Term[][] | undefined {
    const { width, table } = old;
    const isGathered = (term: Term): boolean => term.operator === "unknown" && term.age > this.done.id;
    if (!coneOf([now], ({ operator }) => operator !== "load", Infinity).terms.some(isGathered)) return undefined;
    for (const fold of folds) {
      const views =
        fold === "min" || fold === "max"
          ? (["sext", "zext"] as const).map((how) => (term: Term) => exactly(how, term))
          : [widest];
      for (const view of views) {
        const [these, those] = [old, now].map((term) => operandsOf(fold, view(term)));
        const [more, fewer] = [surplus(these, those), surplus(those, these)];
        if (more.length === these.length || more.length !== fewer.length) continue;
        const inOrder = (terms: Term[]): Term[] => terms.sort((a, b) => this.laneOf(a).localeCompare(this.laneOf(b)));
        const others = inOrder(fewer);
        // The order of operands rests on all their bits.
        const bits = view === widest ? width : 64;
        return inOrder(more).map((term, at) => [low(term, bits), low(others[at], bits)]);
      }
    }
    const difference = [
      ...combined([
        [1n, summandsOf(widest(old))],
        [-1n, summandsOf(widest(now))],
      ]),
    ];
    const left = difference
      .flatMap(([term, factor]) => sum([[factor, low(term, width)]]))
      .filter((term) => !isConstant(term) || term.constant !== 0n);
    if (left.some((term) => coneOf([term], ({ operator }) => operator !== "load", Infinity).terms.some(isGathered)))
      return undefined;
    const lanes = groupsOf(left, (term) => this.laneOf(term));
    return lanes.map((terms) => [sum(terms.map((term) => [1n, term])), table.constant(width, 0)]);
  }

  /** The addresses of those that it is computed from. */
  private elementsIn(term: Term): Term[] {
    const { terms } = coneOf([term], ({ operator }) => operator !== "load", Infinity);
    return terms
      .filter(({ operator, age }) => operator === "load" && age > this.done.id)
      .map(({ operands }) => operands[1]);
  }

  private laneOf(term: Term): string {
    return String([...new Set(this.elementsIn(term).map(({ id }) => id))].sort());
  }
}
