/**
 * Nothing inside a worker can stop a real module. So the page is asked to end the worker if one overruns, and it then
 * has the program verified again, saying which execution that was.
 */
import type { Harness } from "../../../properties/verify/evaluate.ts";

export interface Deadline {
  /** Counted from 1 in each verification. */
  readonly execution: number;
  readonly milliseconds: number;
}

/** Sets a deadline, or with null lifts it. */
export type Watchdog = (deadline: Deadline | null) => void;

/** `overran` lists the executions that have missed their deadline. */
export function watched(harness: Harness, watchdog: Watchdog, overran: readonly number[]): Harness {
  let execution = 0;
  return {
    ...harness,
    execute(image, experiment, milliseconds) {
      if (overran.includes(++execution)) {
        const reason = `the module is still running after ${(milliseconds / 1000).toFixed(1)} seconds`;
        const ending = { kind: "inconclusive", reason, isExhausted: true } as const;
        return { ending, stdout: "", stderr: "", operations: 0, leaks: [], repeatable: false };
      }
      watchdog({ execution, milliseconds });
      try {
        return harness.execute(image, experiment, milliseconds);
      } finally {
        watchdog(null);
      }
    },
  };
}
