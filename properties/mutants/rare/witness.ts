import type { Mutant } from "../mutant.ts";

/** A fault that random programs seldom show, with a program that does. Its routine `F` is the one that goes wrong. */
export const shownBy = (mutant: Mutant, source: string, { needsManyRounds = false } = {}): Mutant => ({
  ...mutant,
  caughtBy: "prove",
  witness: { source, needsManyRounds },
});
