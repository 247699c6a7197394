/** Z3's WebAssembly build, which is large: only what proves imports this file, and only when it is run. */
import { init } from "z3-solver";
import type { Solver } from "../../properties/prove/solver.ts";

export async function loadSolver(): Promise<Solver> {
  const { Z3, em } = await init();
  return (script) => {
    // A context of its own, so that an answer never depends on earlier questions.
    const configuration = Z3.mk_config();
    const context = Z3.mk_context(configuration);
    try {
      // The package's own `eval_smtlib2_string` answers from a thread, which would outlive the command.
      return em.ccall("Z3_eval_smtlib2_string", "string", ["number", "string"], [context, script]);
    } finally {
      Z3.del_context(context);
      Z3.del_config(configuration);
    }
  };
}
