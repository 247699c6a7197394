/** The prover's limits. They count work and not time, so a verdict is the same on any machine. */

/** Ends an attempt at a proof. The message is the reason that the user is given. */
export class Unproved extends Error {}

export const limits = {
  /** Of one routine, with the callees that were inlined. */
  blocks: 20_000,
  /** Instructions followed and terms made, for one proof or one search for a counterexample. */
  steps: 12_000_000,
  /** Of the linear procedure, for one question. */
  branches: 1500,
  /** In the solver's own units, of which it does some hundred thousand a second: for one question, and for them all. */
  question: 500_000,
  solver: 6_000_000,
} as const;

export class Effort {
  private steps = 0;
  private solver = 0;
  private readonly asked = new Set<string>();

  private readonly maxSteps: number;

  constructor(maxSteps: number = limits.steps) {
    this.maxSteps = maxSteps;
  }

  get isSpent(): boolean {
    return this.steps > this.maxSteps || this.solver > limits.solver;
  }

  step(count: number = 1): void {
    this.steps += count;
    if (this.steps > this.maxSteps) throw new Unproved(`it is too large: ${this.maxSteps} steps were not enough`);
  }

  /** A question that comes up again costs nothing more. */
  solve(script: string, units: number): void {
    if (!this.asked.has(script)) this.solver += units;
    this.asked.add(script);
    if (this.solver > limits.solver) throw new Unproved("it is too hard: the solver reached its limit of work");
  }
}
