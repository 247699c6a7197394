/** Both versions must fault on the same inputs, with the same error, and leave the same memory behind. */
import { assuming } from "../symbolic/path.ts";
import type { Hazard } from "../symbolic/position.ts";
import { choose, not, or } from "../terms/bits.ts";
import { canonicalMemory } from "../terms/histories.ts";
import type { Term } from "../terms/term.ts";
import { type Both, both, type Obligation, type State } from "./state.ts";

const visible = (memory: Term): Term => canonicalMemory(memory, true);

const endAlike = (a: Hazard, b: Hazard): boolean =>
  a.code === b.code && (a.memory === b.memory || visible(a.memory) === visible(b.memory));

/** The first hazards, as far as it makes no difference which of them strikes. */
function leading(hazards: readonly Hazard[]): readonly Hazard[] {
  const count = hazards.findIndex((hazard) => !endAlike(hazard, hazards[0]));
  return count < 0 ? hazards : hazards.slice(0, count);
}

/** Conditions on which nothing is left to prove: both versions fault alike, or `before` does what is undefined. */
function excused(before: readonly Hazard[], after: readonly Hazard[]): Term[] {
  if (before.length === 0) return [];
  const inAfter = new Set(
    after.length > 0 && endAlike(before[0], after[0]) ? leading(after).map(({ condition }) => condition) : [],
  );
  const firstDefined = before.findIndex(({ isUndefined }) => !isUndefined);
  const excuses =
    firstDefined === 0
      ? leading(before).filter(({ condition }) => inAfter.has(condition))
      : before.slice(0, firstDefined < 0 ? undefined : firstDefined);
  return excuses.map(({ condition }) => condition);
}

/** Drops the hazards that the versions share, from the first on. */
export function cancelHazards(state: State): State {
  let [before, after] = [state.before.hazards, state.after.hazards];
  let passed: Set<Term> | undefined;
  for (let found = excused(before, after); found.length > 0; found = excused(before, after)) {
    found[0].table.effort.step(before.length + (passed ? 0 : state.passed.size >> 4));
    const known: Set<Term> = passed ?? new Set(state.passed);
    passed = known;
    for (const condition of found) known.add(condition);
    [before, after] = [before, after].map((hazards) => hazards.filter(({ condition }) => !known.has(condition)));
  }
  if (!passed) return state;
  return { ...state, passed, before: { ...state.before, hazards: before }, after: { ...state.after, hazards: after } };
}

/** What must hold of the hazards that did not cancel. */
export function faultObligations(state: State): Obligation[] {
  const { before, after } = both((side) => state[side].hazards);
  if (before.length + after.length === 0) return [];
  const { table } = state.path.latest;
  let path = [...state.passed].reduce((known, condition) => assuming(known, not(condition)), state.path);
  let hasFaulted = table.truth(false);
  for (const { condition, isUndefined } of before) {
    if (isUndefined) path = assuming(path, or(hasFaulted, not(condition)));
    else hasFaulted = or(hasFaulted, condition);
  }
  const real: Both<readonly Hazard[]> = { before: before.filter(({ isUndefined }) => !isUndefined), after };
  const faults = [...real.before, ...after].map(({ condition }) => condition);
  const first = (doubt: string, what: (hazard: Hazard) => Term, otherwise: Term): Obligation => ({
    ...both((side) =>
      real[side].reduceRight((later, hazard) => choose(hazard.condition, what(hazard), later), otherwise),
    ),
    ...{ path, doubt, faults },
  });
  // What follows an access outside a variable is undefined, so in `after` it is like no fault of `before`'s.
  const codeOf = ({ code, isUndefined }: Hazard): Term => table.constant(32, isUndefined ? -1 : code);
  return [
    first("they may not fault alike", codeOf, table.constant(32, 0)),
    first("memory may differ at a fault", ({ memory }) => visible(memory), visible(state.before.memories[0])),
  ];
}

export const withoutHazards = (state: State): State => ({
  ...state,
  ...both((side) => ({ ...state[side], hazards: [] })),
});
