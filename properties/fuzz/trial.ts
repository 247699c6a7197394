/** One program through every pass. The result is plain data, so that a worker thread can send it. */
import { Refusal } from "../../languages/kit/diagnostics.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { decisive, type PassVerdict } from "../verify/conclusion.ts";
import type { Laboratory } from "../verify/evaluate.ts";
import { verdicts } from "../verify/verify.ts";
import { type Sighting, sight } from "./coverage.ts";

export interface Trial {
  /** The fault, or else the first verdict that is inconclusive. */
  readonly verdict?: PassVerdict;
  /** True if the verdict is that the pass refused the program. */
  readonly isRefused?: boolean;
  readonly sightings: readonly Sighting[];
}

export function trial(start: Compilation, laboratory: Laboratory): Trial {
  const sightings: Sighting[] = [];
  let latest = start;
  const observe = (stage: Compilation): void => {
    sightings.push(sight(latest.program, stage));
    latest = stage;
  };
  try {
    return { verdict: decisive([...verdicts(start, laboratory, observe)]), sightings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { name } = latest.stepsAhead[0].pass;
    return {
      verdict: { name, status: "invalid", detail: `it refused the program: ${error.message}` },
      isRefused: true,
      sightings,
    };
  }
}
