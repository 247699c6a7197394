import { limits, Unproved } from "../effort.ts";
import type { Solver } from "../solver.ts";

/** For routines that are wrong, on which the prover would use up all its budget. This one stops at a sixth of it. */
export function impatient(solver: Solver): Solver {
  let units = 0;
  return (script) => {
    if (units > limits.solver / 6) throw new Unproved("the test's patience ran out");
    const answer = solver(script);
    units += Number(/:rlimit (\d+)/.exec(answer)?.[1]) || limits.question;
    return answer;
  };
}
