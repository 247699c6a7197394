/** Proves that one routine may stand for another, for all arguments, all memory and any number of rounds. */
import { pointerSize } from "../../languages/facts/target.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import { alignments } from "./align/index.ts";
import type { AlignedClaim, Claim, Proof } from "./claim.ts";
import { Effort, Unproved } from "./effort.ts";
import { Lockstep, type Tactics } from "./lockstep/lockstep.ts";
import { pairAsMet, pairBySource } from "./lockstep/loop-pairs.ts";
import { Oracle } from "./lockstep/oracle.ts";
import type { Solver } from "./solver.ts";
import { Terms } from "./terms/term.ts";

/** For a loop that only one version has. */
const rounds = 16;

interface Attempt extends Tactics {
  /** Whether the solver is asked about what is left in the end. */
  readonly asksSolver: boolean;
}

/** The first proves nearly everything, and the last are for passes that reason about ranges or reshape loops. */
const attempts: readonly Attempt[] = [
  { asksSolver: false, isThorough: false },
  { asksSolver: true, isThorough: false },
  { asksSolver: true, isThorough: true },
].flatMap((depth) => [
  { ...depth, rounds, pairLoops: pairBySource },
  { ...depth, rounds, pairLoops: () => pairAsMet, followsThreadedEdges: true },
]);

/** The reason why it is not proved, if it is not. */
function attempt(claim: AlignedClaim, tactics: Attempt, solver: Solver, effort: Effort): string | undefined {
  try {
    const oracle = new Oracle(solver, 8 * pointerSize(claim.context.target));
    const lockstep = new Lockstep(claim, new Terms(effort), oracle, tactics);
    for (const { path, before, after, doubt } of lockstep.obligations()) {
      const { givenUp } = oracle;
      if (tactics.asksSolver && oracle.areEqualOn(path, before, after)) continue;
      return oracle.givenUp > givenUp ? `${doubt}; the solver reached its limit on that` : doubt;
    }
    return undefined;
  } catch (error) {
    if (error instanceof Unproved) return error.message;
    if (error instanceof RangeError) return "it is too large: its values are nested too deeply";
    throw error;
  }
}

const parametersOf = ({ parameters, registerTypes }: graph.Routine): string =>
  String(parameters.map((parameter) => registerTypes[parameter]));

/** `isPlainlyWrong` is asked once a doubt has come up, and spares the solver a hopeless task. */
export function proveRoutine(claim: Claim, solver: Solver, isPlainlyWrong: () => boolean = () => false): Proof {
  if (parametersOf(claim.before) !== parametersOf(claim.after))
    return { status: "unknown", reason: "the types of its parameters have changed" };
  const [aligned, effort] = [alignments(claim), new Effort()];
  let reason: string | undefined;
  for (const tactics of attempts) {
    if (tactics.asksSolver && isPlainlyWrong()) break;
    for (const each of aligned) {
      const doubt = attempt(each, tactics, solver, effort);
      if (doubt === undefined) return { status: "proved" };
      if (effort.isSpent) return { status: "unknown", reason: reason ?? doubt };
      // An attempt without the solver may stop at what the solver would have settled.
      if (tactics.asksSolver) reason ??= doubt;
    }
  }
  return { status: "unknown", reason: reason ?? "a run shows that they differ" };
}
