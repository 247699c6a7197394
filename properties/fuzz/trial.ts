/** One program through every pass. The result is plain data, so that a worker thread can send it. */
import { Refusal } from "../../languages/source/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import type { Laboratory } from "../verify/evaluate.ts";
import { type PassVerdict, verdicts } from "../verify/verify.ts";
import { type Sighting, sight } from "./coverage.ts";

export interface Trial {
  /** The first verdict that is not agreement. */
  readonly verdict?: PassVerdict;
  /** True if the verdict is that the pass refused the program. */
  readonly isRefused?: boolean;
  readonly sightings: readonly Sighting[];
}

/** Fuel for generated programs, which are small; a late stage spends most of its share on printing. */
export const frugally = (laboratory: Laboratory): Laboratory => ({
  ...laboratory,
  fuelAfter: ({ operations }) => 1_000_000 + 500 * operations,
});

/** Stops at an inconclusive stage too: what ran out of fuel there would do so at every later one. */
export function trial(start: Compilation, laboratory: Laboratory): Trial {
  const sightings: Sighting[] = [];
  let before = start.program;
  const observe = (stage: Compilation): void => {
    sightings.push(sight(before, stage));
    before = stage.program;
  };
  try {
    for (const verdict of verdicts(start, laboratory, observe))
      if (verdict.status !== "agrees" && verdict.status !== "not-runnable") return { verdict, sightings };
    return { sightings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { name } = start.plan.steps[sightings.length].pass;
    return {
      verdict: { name, status: "invalid", detail: `it refused the program: ${error.message}` },
      isRefused: true,
      sightings,
    };
  }
}
