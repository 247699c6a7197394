/**
 * What is supposed of a pair of loops' counters: the range of each of `before`'s, and which of `after`'s values follow
 * from one. Both are built into the terms at the start of a round, so that the proof needs no solver.
 */

import { assuming, type Path } from "../symbolic/path.ts";
import { rangeOn } from "../symbolic/path-ranges.ts";
import { complemented, not } from "../terms/bits.ts";
import { exactQuotient, expandedExtension, expandedProduct } from "../terms/polynomials.ts";
import { fitsSigned, fullRange, hullOf, within } from "../terms/ranges.ts";
import { add, plus, subtract } from "../terms/sums.ts";
import type { Range, Term } from "../terms/term.ts";
import { low, stepBetween } from "../terms/widths.ts";
import type { Carried } from "./equalities.ts";

/** The values on one way back to the headers. */
export interface Arrival {
  readonly values: Carried;
  readonly path: Path;
}

interface Counter {
  readonly step: bigint;
  readonly range: Range;
  /** How often the range has been changed. */
  readonly changes: number;
}

/** A value of `after`'s, given one of `before`'s counters. */
interface Follower {
  readonly leader: string;
  valueAt(counter: Term): Term;
  holdsOn(path: Path, value: Term, counter: Term): boolean;
}

const canStep = ({ least, greatest }: Range, step: bigint, width: number): boolean =>
  fitsSigned({ least: least + step, greatest: greatest + step }, width);

/** Whether a counter would wrap there, at some width. */
const isLimit = (size: bigint): boolean =>
  size === 0n || [7n, 8n, 15n, 16n, 31n, 63n].some((bits) => size === 1n << bits);

/** The same counter in 64 bits. A `for` starts one step early, which may wrap in 32 bits and does not in 64. */
function widening(leader: string, step: bigint): Follower {
  const valueAt = (counter: Term): Term => plus(expandedExtension(plus(counter, step)), -step);
  const holdsOn = (path: Path, value: Term, counter: Term): boolean =>
    value === valueAt(counter) || (value === expandedExtension(counter) && canStep(rangeOn(path, counter), step, 32));
  return { leader, valueAt, holdsOn };
}

/** A sum that stands for a product of the counter. */
function pacing(leader: string, from: Term, first: Term, ratio: Term): Follower {
  const valueAt = (counter: Term): Term =>
    add(first, expandedProduct(low(subtract(counter, from), first.width), ratio));
  return { leader, valueAt, holdsOn: (_, value, counter) => value === valueAt(counter) };
}

export class Counters {
  private readonly first: Arrival;
  private readonly counters = new Map<string, Counter>();
  private readonly followers = new Map<string, Follower>();
  private hasGuessed = false;

  constructor(first: Arrival) {
    this.first = first;
  }

  rangeOf(key: string): Range | undefined {
    return this.counters.get(key)?.range;
  }

  withFollowers(values: Carried): Carried {
    const all = new Map(values);
    for (const [key, { leader, valueAt }] of this.followers) {
      const counter = values.get(leader);
      if (counter) all.set(key, valueAt(counter));
    }
    return all;
  }

  /** Takes the ends of the first round, which started from the first values. Says whether they were the first. */
  guessFrom(ends: readonly Arrival[]): boolean {
    if (this.hasGuessed) return false;
    this.hasGuessed = true;
    const changed = [...this.first.values].flatMap(([key, first]) => {
      const next = ends.map(({ values }) => values.get(key)).find((value) => value !== first);
      return next && first.width >= 32 ? { key, first, next } : [];
    });
    const old = changed.filter(({ key }) => key.startsWith("before %"));
    for (const { key, first, next } of old) {
      const step = stepBetween(first, next);
      if (!step) continue;
      const [start, full] = [rangeOn(this.first.path, first), fullRange(first.width)];
      const range = hullOf(start.least, start.greatest, (step > 0n ? full.greatest : full.least) - step);
      this.counters.set(key, { step, range, changes: 0 });
    }
    for (const { key, first, next } of changed) {
      const isNew = key.startsWith("after %") && !old.some((other) => other.first === first && other.next === next);
      const follower = isNew && this.followerFor(first, next);
      if (follower) this.followers.set(key, follower);
    }
    return true;
  }

  /** Says whether anything has changed. If not, all that is supposed holds at these ends of a round. */
  revise(start: Arrival, conditions: readonly Term[], ends: readonly Arrival[]): boolean {
    let isChanged = false;
    for (const [key, counter] of this.counters) {
      const first = this.first.values.get(key);
      const reached = ends.flatMap(({ values, path }) =>
        [values.get(key) ?? []].flat().map((value) => rangeOn(path, value)),
      );
      const tested = counter.changes === 0 && testedRange(start.values.get(key), counter.step, start.path, conditions);
      const isUnbounded = reached.some(({ least, greatest }) => isLimit(counter.step > 0n ? greatest + 1n : -least));
      const likely = tested && isUnbounded ? [tested] : undefined;
      const range = first && revised(counter, rangeOn(this.first.path, first), reached, likely ?? reached, first.width);
      if (!range || (within(range, counter.range) && within(counter.range, range))) continue;
      this.counters.set(key, { ...counter, range, changes: counter.changes + 1 });
      isChanged = true;
    }
    if (isChanged) return true;
    for (const [key, { leader, holdsOn }] of this.followers) {
      const holds = ({ values, path }: Arrival): boolean => {
        const [value, counter] = [values.get(key), values.get(leader)];
        return value !== undefined && counter !== undefined && holdsOn(path, value, counter);
      };
      if (!ends.every(holds)) isChanged = this.followers.delete(key);
    }
    return isChanged;
  }

  private followerFor(first: Term, next: Term): Follower | undefined {
    const stride = subtract(next, first);
    const leaders = [...this.counters].flatMap(([key, { step }]) => {
      const from = this.first.values.get(key);
      return from ? { key, step, from } : [];
    });
    const followers = leaders.flatMap(({ key, step, from }) => {
      const ratio = exactQuotient(stride, step);
      if (from.width >= first.width) return ratio ? pacing(key, from, first, ratio) : [];
      const follower = widening(key, step);
      return stride === first.table.constant(64, step) && follower.holdsOn(this.first.path, first, from)
        ? follower
        : [];
    });
    return followers[0];
  }
}

/**
 * What the last of a round's tests on a counter leaves of its next value. Until its range is known the versions may
 * branch apart, and then the paths that come round show no bound.
 */
function testedRange(
  counter: Term | undefined,
  step: bigint,
  path: Path,
  conditions: readonly Term[],
): Range | undefined {
  if (!counter) return undefined;
  const next = plus(counter, step);
  const isAbout = (test: Term): boolean =>
    (complemented(test) ?? test).operands.some((each) => each === counter || each === next);
  const last = conditions.findLast(isAbout);
  const ranges = last ? [last, not(last)].map((way) => rangeOn(assuming(path, way), next)) : [];
  return ranges.find((range) => (step > 0n ? range.greatest < next.greatest : range.least > next.least));
}

/** At first the end that it moves towards is set to where the loop's test stops it. After that, a range only grows. */
function revised(
  { step, range, changes }: Counter,
  start: Range,
  reached: readonly Range[],
  likely: readonly Range[],
  width: number,
): Range {
  const [all, guess] = [reached, likely].map((some) =>
    hullOf(...[start, ...some].flatMap(({ least, greatest }) => [least, greatest])),
  );
  const stopped = step > 0n ? hullOf(start.least, guess.greatest) : hullOf(guess.least, start.greatest);
  if (changes === 0 && !(within(stopped, range) && within(range, stopped))) return stopped;
  if (within(all, range)) return range;
  return changes < 3 ? hullOf(all.least, all.greatest, range.least, range.greatest) : fullRange(width);
}
