/** The solver, as the prover sees it. `tools/host/z3.ts` loads one. */

/** Runs a script of SMT-LIB, and gives what it prints. */
export type Solver = (script: string) => string;
