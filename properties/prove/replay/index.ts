/** Refutes a pass: finds a scenario on which the interpreters show that a routine has come to do something else. */
import type { Node } from "../../../languages/kit/node.ts";
import type { Scenario } from "../scenario.ts";
import { type Counterexample, counterexampleOf, type Sources } from "./counterexample.ts";
import type { Engine } from "./engines.ts";
import { type AddressMap, layoutOf } from "./layout.ts";
import { type Pair, Sandbox } from "./sandbox.ts";
import { limits, searchAtRandom } from "./search.ts";
import { shrink } from "./shrink.ts";
import { hintsFrom } from "./values.ts";

export interface Suspicion {
  readonly pair: Pair;
  /** The version after, in its own language. */
  readonly text: Node;
  readonly sources: Sources;
  /** If `pair.before` is lifted, the routine that it stands for. */
  readonly unlifted?: Engine;
  /** Tried if no random scenario shows a difference. */
  guesses?(addresses: AddressMap): Iterable<Scenario>;
}

export type { Counterexample };

export function refute(suspicion: Suspicion, scenarios: number = limits.scenarios): Counterexample | undefined {
  const { pair, text, sources, unlifted } = suspicion;
  const addresses = layoutOf(pair);
  const sandbox = new Sandbox(pair, addresses);

  function confirmed(scenario: Scenario): Counterexample | undefined {
    const trace = sandbox.replay(scenario, limits.longFuel);
    if (!trace.difference) return undefined;
    const least = shrink(sandbox, { scenario, trace });
    const { difference } = least.trace;
    // A lifted routine only tells what is defined. What the version before does is for its own interpreter to say.
    const itself =
      unlifted && new Sandbox({ ...pair, after: unlifted }, addresses).replay(least.scenario, limits.longFuel);
    const isFaithful =
      !itself || (!itself.difference && (itself.isAgreed || itself.calls.length > least.trace.calls.length));
    return difference && isFaithful ? counterexampleOf(sandbox, least, difference, sources) : undefined;
  }

  const found = searchAtRandom(sandbox, hintsFrom([pair.before, text], addresses, pair.context.target), scenarios);
  for (const scenario of found ? [found] : (suspicion.guesses?.(addresses) ?? [])) {
    const counterexample = confirmed(scenario);
    if (counterexample) return counterexample;
  }
  return undefined;
}
