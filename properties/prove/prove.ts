/** Proves each pass that can be, on one program: every routine that it gives against the routine that it was given. */
import { formatDiagnostic } from "../../languages/kit/diagnostics.ts";
import { languageBreach } from "../../passes/driver/checking.ts";
import { type Compilation, type Plan, passIds } from "../../passes/driver/compilation.ts";
import { isStackOverflow, PassCrash, WrongCall } from "../../passes/driver/errors.ts";
import { schemaFault } from "../../passes/driver/schemas.ts";
import { isLiftable } from "./lift/index.ts";
import { type Leg, legsOf } from "./prove-legs.ts";
import { type PassProof, type ProofReport, reportOn } from "./prove-report.ts";
import { verdictOn } from "./prove-verdict.ts";
import { Versions } from "./prove-versions.ts";
import type { Solver } from "./solver.ts";

export interface Scope {
  /** One pass: all its runs, or with `name#2` only the second. */
  readonly pass?: string;
  /** Whether a routine is wanted, by its symbol. */
  readonly only?: (symbol: string) => boolean;
  /** Hears of each routine before it is looked at. */
  readonly onProgress?: (pass: string, routine: string) => void;
}

const namesIn = ({ steps }: Plan, { from, to }: Leg): string[] => steps.slice(from, to).map(({ pass }) => pass.name);

/** A plug-in or a mutant. */
const isAltered = ({ steps }: Plan, { from, to }: Leg): boolean =>
  steps.slice(from, to).some(({ pass, builtIn }) => pass !== builtIn);

/** Those that are covered, and those that someone would take for proved if the report said nothing of them. */
function legsAskedFor({ plan, done, pass: last }: Compilation, wanted: string | undefined): Leg[] {
  const ahead = legsOf(plan).filter(({ from }) => from >= done);
  const covered = ahead.filter(({ isCovered }) => isCovered);
  if (covered.length === 0) throw new WrongCall(`the program stands after ${last?.name}, and no later pass is proved`);
  if (wanted === undefined) return ahead.filter((leg) => leg.isCovered || isAltered(plan, leg));
  const ids = passIds(plan.steps.map(({ pass }) => pass.name));
  const chosen = covered.filter((leg) => [...namesIn(plan, leg), ...ids.slice(leg.from, leg.to)].includes(wanted));
  if (chosen.length > 0) return chosen;
  const names = new Set(covered.flatMap((leg) => namesIn(plan, leg)));
  throw new WrongCall(`${wanted} is not among the passes that are proved on this route: ${[...names].join(", ")}`);
}

/** The prover and the interpreters rely on their input's type checker. */
function faultIn(stage: Compilation): string | undefined {
  const language = stage.builtInLanguage.name;
  const malformed = schemaFault(stage.language.ownGrammar ?? language, stage.program);
  if (malformed) return `what it gave is not a program in ${language}: ${malformed}`;
  const breach = languageBreach(stage);
  if (!breach) return undefined;
  const { invariant: code, message, span = 0 } = breach;
  return formatDiagnostic({ code, message, span }, stage.plan.setting.sources);
}

/** The stage after so many steps, or else the pass that is to blame that there is none. */
function advanced(stage: Compilation, done: number): Compilation | PassProof {
  if (done === stage.done) return stage;
  const reached = checkedAt(stage, done);
  if (!("routines" in reached)) return reached;
  // The stages on the way were not checked, and the fault may be older than it seems.
  for (let earlier = stage; earlier.done < done - 1; ) {
    const next = checkedAt(earlier, earlier.done + 1);
    if ("routines" in next) return next;
    earlier = next;
  }
  return reached;
}

function checkedAt(stage: Compilation, done: number): Compilation | PassProof {
  try {
    const reached = stage.advanceTo(done);
    const fault = faultIn(reached);
    return fault === undefined ? reached : { name: reached.pass?.name ?? "", routines: [], fault };
  } catch (error) {
    if (!(error instanceof PassCrash) || isStackOverflow(error)) throw error;
    return { name: error.pass, routines: [], fault: error.message };
  }
}

function verdictsOn(name: string, before: Compilation, after: Compilation, solver: Solver, scope: Scope): PassProof {
  const { only = (): boolean => true, onProgress } = scope;
  const versions = new Versions(before, after);
  const routines = versions.symbols.filter(only).map((symbol) => {
    onProgress?.(name, symbol);
    return verdictOn(versions, symbol, solver);
  });
  return { name, routines };
}

/** Each pass is held to its own input, so one that is refuted does not stop the others. One that gives no program does. */
export function* provePasses(start: Compilation, solver: Solver, scope: Scope = {}): Generator<PassProof> {
  let stage = start;
  for (const leg of legsAskedFor(start, scope.pass)) {
    const names = namesIn(start.plan, leg);
    const heading = { name: names[names.length - 1], ...(names.length > 1 && { chain: names }) };
    if (!leg.isCovered) {
      yield {
        ...heading,
        routines: [],
        reason: "no pass at this point of the route is proved; `verify` and `fuzz` test it",
      };
      continue;
    }
    const before = advanced(stage, leg.from);
    if ("routines" in before) return yield before;
    const after = advanced(before, leg.to);
    if ("routines" in after) return yield after.name === heading.name ? { ...heading, ...after } : after;
    yield { ...heading, ...verdictsOn(heading.name, before, after, solver, scope) };
    stage = after;
  }
}

function checked(passes: readonly PassProof[], { only }: Scope): ProofReport {
  if (passes.some(({ routines, fault }) => routines.length > 0 || fault !== undefined)) return reportOn(passes);
  throw new WrongCall(only ? "the program has no routine of that name" : "there are no routines to prove");
}

/** A program that is refused throws its `Refusal`. */
export function prove(start: Compilation, solver: Solver, scope: Scope = {}): ProofReport {
  return checked([...provePasses(start, solver, scope)], scope);
}

/** Two versions of the same routines, each as it stands. The report has one pass, of the given name. */
export function proveAgainst(
  before: Compilation,
  after: Compilation,
  name: string,
  solver: Solver,
  scope: Scope = {},
): ProofReport {
  const [first, second] = [before, after].map(({ plan }) => plan.setting.options.target);
  if (first !== second) throw new WrongCall(`one version is for ${first}, and the other for ${second}`);
  for (const { builtInLanguage } of [before, after]) {
    if (!isLiftable(builtInLanguage.name))
      throw new WrongCall(
        `routines in ${builtInLanguage.name} cannot be compared; \`show --text --after PASS\` gives a graph`,
      );
  }
  return checked([verdictsOn(name, before, after, solver, scope)], scope);
}
