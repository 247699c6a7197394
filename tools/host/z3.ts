/** Z3's WebAssembly build, which is large: only what proves imports this file, and only when it is run. */
import { init } from "z3-solver";
import type { Solver } from "../../properties/prove/solver.ts";

/** The package's own `eval_smtlib2_string` answers from a thread, which would outlive the command. */
export async function loadSolver(): Promise<Solver> {
  const { Z3, em } = await init();
  const context = Z3.mk_context(Z3.mk_config());
  return (script) => em.ccall("Z3_eval_smtlib2_string", "string", ["number", "string"], [context, script]);
}
