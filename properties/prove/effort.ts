/** The prover's limits. They count work and not time, so a verdict is the same on any machine. */

/** Ends an attempt at a proof. The message is the reason that the user is given. */
export class Unproved extends Error {}

export const limits = {
  /** Of one routine, with the callees that were inlined. */
  blocks: 20_000,
  /** Instructions followed and terms made, in one attempt. */
  steps: 4_000_000,
  /** In the solver's own units, of which it does some hundred thousand a second: for one question, and for one attempt. */
  question: 500_000,
  solver: 4_000_000,
} as const;

export class Effort {
  private steps = 0;
  private solver = 0;

  step(count: number = 1): void {
    this.steps += count;
    if (this.steps > limits.steps) throw new Unproved(`it is too large: ${limits.steps} steps were not enough`);
  }

  solve(units: number): void {
    this.solver += units;
    if (this.solver > limits.solver) throw new Unproved("it is too hard: the solver reached its limit of work");
  }
}
