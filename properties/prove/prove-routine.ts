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

/** The first proves nearly everything. The others are for passes that reason about ranges, or that reshape loops. */
const attempts: readonly Tactics[] = [false, true].flatMap((isThorough) =>
  [pairBySource, () => pairAsMet].map((pairLoops) => ({ pairLoops, rounds, isThorough })),
);

/** What the attempts on one claim share. */
interface Means {
  readonly solver: Solver;
  readonly effort: Effort;
  isPlainlyWrong(): boolean;
}

/** The reason why it is not proved, if it is not. */
function attempt(claim: AlignedClaim, tactics: Tactics, { solver, effort, isPlainlyWrong }: Means): string | undefined {
  try {
    const oracle = new Oracle(solver, 8 * pointerSize(claim.context.target));
    const lockstep = new Lockstep(claim, new Terms(effort), oracle, tactics);
    for (const { path, before, after, doubt } of lockstep.obligations()) {
      const { givenUp } = oracle;
      if (!isPlainlyWrong() && oracle.areEqualOn(path, before, after)) continue;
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
  const [aligned, reasons]: [AlignedClaim[], string[]] = [alignments(claim), []];
  const effort = new Effort();
  for (const tactics of attempts) {
    for (const each of aligned) {
      const reason = attempt(each, tactics, { solver, effort, isPlainlyWrong });
      if (reason === undefined) return { status: "proved" };
      reasons.push(reason);
    }
    if (effort.isSpent || isPlainlyWrong()) break;
  }
  return { status: "unknown", reason: reasons[0] };
}
