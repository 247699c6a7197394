/**
 * States that have come to the same place in both versions become one, whose values are choices. Both versions choose
 * by the same conditions, so values that were the same term on every way in are the same term still.
 */
import { assuming, conjunctionOf, type Path } from "../symbolic/path.ts";
import type { Hazard, Position } from "../symbolic/position.ts";
import { and, choose, not, or } from "../terms/bits.ts";
import type { Term } from "../terms/term.ts";
import { both, type State } from "./state.ts";

function commonStart(one: Path, other: Path): Path {
  let [a, b] = [one, other];
  while (a !== b) {
    if (a.length >= b.length && a.earlier) a = a.earlier;
    else b = b.earlier ?? a;
  }
  return a;
}

/** The first condition of a path after it has left an earlier one. */
function firstSince(path: Path, start: Path): Term {
  let at = path;
  while (at.earlier && at.earlier !== start) at = at.earlier;
  return at.latest;
}

const isSame = (a: Hazard, b: Hazard | undefined): boolean =>
  a.condition === b?.condition && a.memory === b.memory && a.code === b.code;

/** Those that both ways start with, then the rest of each way's under its condition. */
function mergeHazards(guard: Term, a: readonly Hazard[], b: readonly Hazard[]): Hazard[] {
  const only = (condition: Term, hazards: readonly Hazard[]): Hazard[] =>
    hazards.map((hazard) => ({ ...hazard, condition: and(condition, hazard.condition) }));
  const parting = a.findIndex((hazard, at) => !isSame(hazard, b[at]));
  const shared = parting < 0 ? a.length : parting;
  guard.table.effort.step(a.length + b.length);
  return [...a.slice(0, shared), ...only(guard, a.slice(shared)), ...only(not(guard), b.slice(shared))];
}

/** An access that was made on one way only is remembered with that way's condition, through one merge. */
function mergePassed(guard: Term, a: ReadonlySet<Term>, b: ReadonlySet<Term>): ReadonlySet<Term> {
  if (a === b) return a;
  const only = (way: Term, these: ReadonlySet<Term>, others: ReadonlySet<Term>): Term[] =>
    [...these].filter((each) => each.operator === "fails" && !others.has(each)).map((each) => and(way, each));
  guard.table.effort.step((a.size + b.size) >> 2);
  return new Set([...[...a].filter((each) => b.has(each)), ...only(guard, a, b), ...only(not(guard), b, a)]);
}

export function mergePositions(guard: Term, a: Position, b: Position): Position {
  guard.table.effort.step(a.registers.size >> 2);
  return {
    ...a,
    // One place has one set of live registers.
    registers: new Map(
      [...a.registers].map(([register, value]) => [register, choose(guard, value, b.registers.get(register) ?? value)]),
    ),
    memories: a.memories.map((memory, space) => choose(guard, memory, b.memories[space])),
    hazards: mergeHazards(guard, a.hazards, b.hazards),
    rounds: new Map([...a.rounds, ...[...b.rounds].filter(([header, count]) => count > (a.rounds.get(header) ?? 0))]),
  };
}

/** A path that is either of two, and on it a condition that tells the first from the second. */
export function parting(a: Path, b: Path): { guard: Term; path: Path } {
  const start = commonStart(a, b);
  const [wayOfA, wayOfB] = [conjunctionOf(a, start), conjunctionOf(b, start)];
  const first = firstSince(a, start);
  first.table.effort.step(a.length + b.length - 2 * start.length);
  return { guard: firstSince(b, start) === not(first) ? first : wayOfA, path: assuming(start, or(wayOfA, wayOfB)) };
}

function mergeTwo(a: State, b: State): State {
  const { guard, path } = parting(a.path, b.path);
  const passed = mergePassed(guard, a.passed, b.passed);
  const positions = both((side) => {
    const position = mergePositions(guard, a[side], b[side]);
    return { ...position, hazards: position.hazards.filter(({ condition }) => !passed.has(condition)) };
  });
  return { ...positions, path, passed };
}

/** Those that parted last meet first, so that the choices nest as the branches did. */
export function mergeAll<T extends { readonly path: Path }>(states: readonly T[], mergePair: (a: T, b: T) => T): T {
  const waiting = new Map<number, { at: Path; state: T }[]>();
  const wait = (at: Path, state: T): void => {
    const level = waiting.get(at.length) ?? [];
    waiting.set(at.length, level);
    level.push({ at, state });
  };
  for (const state of states) wait(state.path, state);
  let [count, merged] = [states.length, states[0]];
  for (let length = Math.max(...waiting.keys()); count > 1; length--) {
    const met = new Map<Path, T>();
    for (const { at, state } of waiting.get(length) ?? []) {
      const other = met.get(at);
      if (other) [count, merged] = [count - 1, mergePair(other, state)];
      met.set(at, other ? merged : state);
    }
    for (const [at, state] of met) if (at.earlier) wait(at.earlier, state);
  }
  return merged;
}

export const merge = (states: readonly State[]): State => mergeAll(states, mergeTwo);
