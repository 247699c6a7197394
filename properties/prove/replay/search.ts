/** Looks for a scenario on which two versions of a routine differ. It is seeded, and its limits count operations. */
import { Dice } from "../../generator/dice.ts";
import type { Scenario } from "../scenario.ts";
import { Improviser } from "./improviser.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Hints } from "./values.ts";

export const limits = {
  scenarios: 1000,
  /** For most runs, for a few long ones, and for all of them together. */
  fuel: 20_000,
  longFuel: 2_000_000,
  totalFuel: 4_000_000,
} as const;

/** Starting a run costs about as much as this many operations. */
const startCost = 300;

/** A little more than it takes to wrap a counter of 16 bits. */
const mostRounds = 70_000;

export function searchAtRandom(
  sandbox: Sandbox,
  hints: Hints,
  scenarios: number = limits.scenarios,
): Scenario | undefined {
  const improviserFor = (seed: number): Improviser => new Improviser(sandbox.pair.before, hints, new Dice(seed));
  const long: { readonly seed: number; readonly rounds: number }[] = [];
  let left: number = limits.totalFuel;
  for (let seed = 0; seed < scenarios && left > 0; seed++) {
    const improviser = improviserFor(seed);
    const { difference, cost, isAgreed } = sandbox.improvise(improviser, limits.fuel);
    if (difference) return improviser.scenario;
    if (!isAgreed && cost >= limits.fuel) long.push({ seed, rounds: improviser.values.largest });
    left -= cost + startCost;
  }
  // Some faults need many rounds of a loop. Of the runs that were cut short, the longest that may end get more fuel.
  const promise = ({ rounds }: (typeof long)[number]): number => (rounds <= mostRounds ? rounds : 0);
  const tried = long.sort((a, b) => promise(b) - promise(a)).slice(0, Math.floor(scenarios / 100));
  for (const [index, { seed }] of tried.entries()) {
    const improviser = improviserFor(seed);
    if (sandbox.improvise(improviser, Math.floor(limits.longFuel / (1 + index))).difference) return improviser.scenario;
  }
  return undefined;
}
