/**
 * A pair of loops is proved by induction on its rounds. The hypothesis describes the start of any round, and is true of
 * the first. One round is followed from it; if it holds again at the end, it holds always, and if not, it is weakened.
 */
import { assuming } from "../symbolic/path.ts";
import { halvesOf, isWide, joined } from "../terms/extended.ts";
import type { Term } from "../terms/term.ts";
import { type Guess, guessesFrom } from "./bounds.ts";
import { type Arrival, Counters } from "./counters.ts";
import { type Carried, type End, Equalities } from "./equalities.ts";
import type { Oracle } from "./oracle.ts";
import { type Both, both, type Obligation, type Side, type State, sides } from "./state.ts";
import { Writes } from "./writes.ts";

/** What came of following one round. */
export interface Round {
  readonly obligations: readonly Obligation[];
  /** The states that are back at both headers. */
  readonly again: readonly State[];
  readonly exits: readonly State[];
  readonly conditions: readonly Term[];
}

/** One of a state's memories. The versions' first memories are equal at a header, so only `before`'s is listed. */
interface Space {
  readonly side: Side;
  readonly index: number;
  readonly writes: Writes;
}

interface Hypothesis {
  readonly equalities: Equalities;
  readonly spaces: readonly Space[];
}

/** An Extended or a vector is carried as two values, since the other version may hold it in memory. */
const registerKeys = (side: Side, register: number, value: Term): string[] =>
  (isWide(value) ? [" low", " high"] : [""]).map((half) => `${side} %${register}${half}`);

const cellKey = ({ side, index }: Space, key: string): string => `${side} ${index} ${key}`;

function carriedBy(state: State, { spaces }: Hypothesis): Carried {
  const values = new Map<string, Term>();
  for (const side of sides) {
    for (const [register, value] of state[side].registers) {
      const parts = isWide(value) ? halvesOf(value) : [value];
      for (const [at, key] of registerKeys(side, register, value).entries()) values.set(key, parts[at]);
    }
  }
  for (const space of spaces)
    for (const [key, value] of space.writes.valuesIn(state[space.side].memories[space.index]))
      values.set(cellKey(space, key), value);
  return values;
}

const reading =
  (values: Carried) =>
  (key: string): Term => {
    const value = values.get(key);
    if (!value) throw new Error(`a loop does not carry ${key}`);
    return value;
  };

export class Induction {
  private readonly oracle: Oracle;
  private readonly hasThreads: boolean;
  private readonly seeksBounds: boolean;
  private readonly followsCounters: boolean;
  /** By pair of headers. An inner loop starts from what it had come to in the outer loop's last try. */
  private readonly hypotheses = new Map<string, Hypothesis>();

  constructor(oracle: Oracle, hasThreads: boolean, seeksBounds: boolean, followsCounters: boolean) {
    this.oracle = oracle;
    this.hasThreads = hasThreads;
    this.seeksBounds = seeksBounds;
    this.followsCounters = followsCounters;
  }

  run(entry: State, follow: (anyRound: State) => Round): Round {
    const hypothesis = this.hypothesisFor(entry);
    const since = entry.path.latest.table.now;
    if (this.followsCounters)
      return this.withCounters({ ...hypothesis, equalities: new Equalities() }, entry, follow, since);
    const plain = this.weakenUntilItHolds(hypothesis, [], entry, follow, since);
    if (!this.seeksBounds || plain.round.again.length === 0) return plain.round;

    const first = carriedBy(entry, hypothesis);
    const ends = plain.round.again.map((state) => carriedBy(state, hypothesis));
    const guesses = guessesFrom({ first, start: plain.start, ends, conditions: plain.round.conditions, since });
    // Values that were told apart may be equal after all, given the guesses.
    const bolder = { ...hypothesis, equalities: new Equalities() };
    return this.weakenUntilItHolds(bolder, this.holding(guesses, entry, first), entry, follow, since).round;
  }

  /** While the counters' ranges are unsettled, a round says nothing about which values are equal. */
  private withCounters(hypothesis: Hypothesis, entry: State, follow: (anyRound: State) => Round, since: number): Round {
    const arrivalOf = (state: State): Arrival => ({ values: carriedBy(state, hypothesis), path: state.path });
    const counters = new Counters(arrivalOf(entry));
    for (;;) {
      const start = hypothesis.equalities.inAnyRound(carriedBy(entry, hypothesis), (key) => counters.rangeOf(key));
      const state = this.anyRound(entry, hypothesis, counters.withFollowers(start), []);
      const round = follow(state);
      const ends = round.again.map(arrivalOf);
      if (!counters.guessFrom(ends) && counters.revise(arrivalOf(state), round.conditions, ends)) continue;
      if (!this.weaken(hypothesis, entry, state, round, since)) return round;
    }
  }

  /** Gives the round that preserved what was left of the hypothesis and the guesses, and the values at its start. */
  private weakenUntilItHolds(
    hypothesis: Hypothesis,
    allGuesses: readonly Guess[],
    entry: State,
    follow: (anyRound: State) => Round,
    since: number,
  ): { round: Round; start: Carried } {
    for (let guesses = allGuesses; ; ) {
      const start = hypothesis.equalities.inAnyRound(carriedBy(entry, hypothesis), () => undefined);
      const state = this.anyRound(entry, hypothesis, start, guesses);
      const round = follow(state);
      const left = round.again.reduce((some, end) => this.holding(some, end, carriedBy(end, hypothesis)), guesses);
      if (!this.weaken(hypothesis, entry, state, round, since) && left.length === guesses.length)
        return { round, start };
      // A cell is no longer carried once its whole variable is written.
      const carried = carriedBy(entry, hypothesis);
      guesses = [...start.keys()].every((key) => carried.has(key)) ? left : [];
    }
  }

  private hypothesisFor(entry: State): Hypothesis {
    const key = `${entry.before.block} ${entry.after.block}`;
    const spacesOf = (side: Side): Space[] =>
      entry[side].memories.map((_, index) => ({ side, index, writes: new Writes(index === 0 && this.hasThreads) }));
    const hypothesis = this.hypotheses.get(key) ?? {
      equalities: new Equalities(),
      spaces: [...spacesOf("before"), ...spacesOf("after").slice(1)],
    };
    this.hypotheses.set(key, hypothesis);
    for (const { writes } of hypothesis.spaces) writes.forgetPointers();
    return hypothesis;
  }

  private anyRound(entry: State, { spaces }: Hypothesis, values: Carried, guesses: readonly Guess[]): State {
    const read = reading(values);
    const memories: Both<Term[]> = { before: [], after: [] };
    for (const space of spaces) {
      const { side, index, writes } = space;
      memories[side][index] = writes.inAnyRound(entry[side].memories[index], (key) => read(cellKey(space, key)));
    }
    memories.after[0] = memories.before[0];
    const positions = both((side) => ({
      ...entry[side],
      registers: new Map(
        [...entry[side].registers].map(([register, value]) => {
          const parts = registerKeys(side, register, value).map(read);
          return [register, parts.length > 1 ? joined(parts) : parts[0]];
        }),
      ),
      memories: memories[side],
    }));
    const path = guesses.reduce((known, guess) => assuming(known, guess(read)), entry.path);
    // A call in an earlier round may have freed what a pointer led to.
    return { ...positions, path, passed: spaces[0].writes.isUnbounded ? new Set() : entry.passed };
  }

  /** Whether the hypothesis had to give anything up for it to hold at the end of a round. */
  private weaken(hypothesis: Hypothesis, entry: State, start: State, { again }: Round, since: number): boolean {
    let isWeaker = false;
    for (const end of again)
      for (const { side, index, writes } of hypothesis.spaces)
        if (writes.include(start[side].memories[index], end[side].memories[index], since)) isWeaker = true;
    const ends = again.map(
      (end): End => ({
        values: carriedBy(end, hypothesis),
        areEqual: (a, b) => (this.seeksBounds ? this.oracle.areEqualOn(end.path, a, b) : this.oracle.areEqual(a, b)),
      }),
    );
    return hypothesis.equalities.weaken(carriedBy(entry, hypothesis), ends) || isWeaker;
  }

  private holding(guesses: readonly Guess[], { path }: State, values: Carried): Guess[] {
    const conditions = guesses.map((guess) => guess(reading(values)));
    const implied = this.oracle.impliedAmong(path, conditions);
    return guesses.filter((_, index) => implied.has(conditions[index]));
  }
}
