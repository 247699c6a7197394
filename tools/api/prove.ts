/** Proofs of passes. The solver is loaded by the first call. */
import type { Compilation } from "../../passes/driver/compilation.ts";
import { proveAgainst as proveAgainstWith, prove as proveWith, type Scope } from "../../properties/prove/prove.ts";
import type { ProofReport } from "../../properties/prove/prove-report.ts";
import type { Solver } from "../../properties/prove/solver.ts";
import { named } from "./show.ts";

export interface ProofRequest extends Omit<Scope, "only"> {
  /** Named as for `show`. */
  readonly routine?: string;
}

let loading: Promise<Solver> | undefined;

export const solver = (): Promise<Solver> =>
  (loading ??= import("../host/z3.ts").then(({ loadSolver }) => loadSolver()));

const scopeOf = ({ routine, pass, onProgress }: ProofRequest): Scope => ({
  pass,
  onProgress,
  only: routine === undefined ? undefined : named(routine),
});

/** Proves each routine across each remaining pass that is covered, for all inputs. */
export const prove = async (start: Compilation, request: ProofRequest = {}): Promise<ProofReport> =>
  proveWith(start, await solver(), scopeOf(request));

/** Proves that the routines of `after` may stand for those of `before`. The report has one pass, named `name`. */
export const proveAgainst = async (
  before: Compilation,
  after: Compilation,
  { name = "after", ...request }: Omit<ProofRequest, "pass"> & { readonly name?: string } = {},
): Promise<ProofReport> => proveAgainstWith(before, after, name, await solver(), scopeOf(request));
