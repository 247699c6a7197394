/** Proves that one routine may stand for another, for all arguments, all memory and any number of rounds. */
import { pointerSize } from "../../languages/facts/target.ts";
import type * as graph from "../../languages/generated/AnyGraph.ts";
import { alignments } from "./align/index.ts";
import { newBypasses, withoutBypasses } from "./bypass/bypasses.ts";
import { proveBypasses } from "./bypass/index.ts";
import type { AlignedClaim, Claim, Proof } from "./claim.ts";
import { Effort, Unproved } from "./effort.ts";
import { Lockstep, type Tactics } from "./lockstep/lockstep.ts";
import { pairAsMet, pairBySource } from "./lockstep/loop-pairs.ts";
import { Oracle } from "./lockstep/oracle.ts";
import type { Solver } from "./solver.ts";
import { outlineOf } from "./symbolic/outline.ts";
import { Terms } from "./terms/term.ts";

/** For a loop that only one version has. */
const rounds = 16;

interface Attempt extends Tactics {
  /** Whether the solver is asked about what is left in the end. */
  readonly asksSolver: boolean;
  /** If present, it has this many steps of its own, and asks the solver only about divisions by constants. */
  readonly frugalSteps?: number;
}

const bySource = { rounds, pairLoops: pairBySource };
const asMet = { rounds, pairLoops: () => pairAsMet, followsThreadedEdges: true };
const withRanges = { ...bySource, usesRanges: true };

const quickly = { asksSolver: false, isThorough: false };
const withSolver = { asksSolver: true, isThorough: false };
const thoroughly = { asksSolver: true, isThorough: true };

/** The first proves nearly everything, and the last are for passes that reason about bounds or reshape loops. */
const attempts: readonly Attempt[] = [
  { ...quickly, ...bySource },
  { ...quickly, ...asMet },
  { ...withSolver, ...bySource },
  { ...withSolver, ...withRanges },
  { ...withSolver, ...asMet },
  { ...thoroughly, ...bySource },
  { ...thoroughly, ...asMet },
];

/** Where counters have changed, an attempt that knows nothing of them would ask the solver much in vain. */
const attemptsOnLoops: readonly Attempt[] = [
  { ...quickly, ...bySource, frugalSteps: 500_000 },
  { ...quickly, ...withRanges, frugalSteps: 4_000_000 },
  ...attempts,
];

/** The reason why some work could not be finished, or else what it gives. */
function doubtFrom(work: () => string | undefined): string | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unproved) return error.message;
    if (error instanceof RangeError) return "it is too large: its values are nested too deeply";
    throw error;
  }
}

const oracleFor = ({ context }: Claim, solver: Solver, isFrugal: boolean = false): Oracle =>
  new Oracle(solver, 8 * pointerSize(context.target), isFrugal);

/** The reason why it is not proved, if it is not. */
function attempt(claim: AlignedClaim, tactics: Attempt, solver: Solver, effort: Effort): string | undefined {
  return doubtFrom(() => {
    const oracle = oracleFor(claim, solver, tactics.frugalSteps !== undefined);
    const lockstep = new Lockstep(claim, new Terms(effort), oracle, tactics);
    for (const { path, before, after, doubt } of lockstep.obligations()) {
      const { givenUp } = oracle;
      if (tactics.asksSolver && oracle.areEqualOn(path, before, after)) continue;
      return oracle.givenUp > givenUp ? `${doubt}; the solver reached its limit on that` : doubt;
    }
    return undefined;
  });
}

const parametersOf = ({ parameters, registerTypes }: graph.Routine): string =>
  String(parameters.map((parameter) => registerTypes[parameter]));

/** `isPlainlyWrong` is asked once a doubt has come up, and spares the solver a hopeless task. */
export function proveRoutine(claim: Claim, solver: Solver, isPlainlyWrong: () => boolean = () => false): Proof {
  if (parametersOf(claim.before) !== parametersOf(claim.after))
    return { status: "unknown", reason: "the types of its parameters have changed" };
  const bypasses = newBypasses(claim.before, claim.after);
  if (bypasses.length === 0) return proveInLockstep(claim, solver, isPlainlyWrong);
  const reason = doubtFrom(
    () => void proveBypasses(claim, bypasses, new Terms(new Effort()), oracleFor(claim, solver)),
  );
  if (reason !== undefined) return { status: "unknown", reason };
  return proveInLockstep({ ...claim, after: withoutBypasses(claim.after, bypasses) }, solver, isPlainlyWrong);
}

function proveInLockstep(claim: Claim, solver: Solver, isPlainlyWrong: () => boolean): Proof {
  const [aligned, effort] = [alignments(claim), new Effort()];
  let reason: string | undefined;
  for (const tactics of outlineOf(claim.before).loops.size > 0 ? attemptsOnLoops : attempts) {
    if (tactics.asksSolver && isPlainlyWrong()) break;
    for (const each of aligned) {
      const doubt = attempt(each, tactics, solver, tactics.frugalSteps ? new Effort(tactics.frugalSteps) : effort);
      if (doubt === undefined) return { status: "proved" };
      if (effort.isSpent) return { status: "unknown", reason: reason ?? doubt };
      // An attempt without the solver may stop at what the solver would have settled.
      if (tactics.asksSolver) reason ??= doubt;
    }
  }
  return { status: "unknown", reason: reason ?? "a run shows that they differ" };
}
