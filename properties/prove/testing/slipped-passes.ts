/** Real passes on random programs, each with one slip in one routine of its output. */
import { languageBreach } from "../../../passes/driver/checking.ts";
import { Compilation } from "../../../passes/driver/compilation.ts";
import { definitionsOf, withDefinitions } from "../../../passes/driver/run-passes.ts";
import { schemaFault } from "../../../passes/driver/schemas.ts";
import type { Dice } from "../../generator/dice.ts";
import { sameCode } from "../../invariants/same-code.ts";
import { legsOf } from "../prove-legs.ts";
import { proveRoutine } from "../prove-routine.ts";
import { haveSameSignature, Versions } from "../prove-versions.ts";
import { refute } from "../replay/index.ts";
import type { Solver } from "../solver.ts";
import { suspicionOn } from "./changes.ts";
import { impatient } from "./impatient.ts";
import { withSlip } from "./slips.ts";

/** In characters of JSON, which is about 100 for each instruction. */
const largestRoutine = 25_000;

/** A stage with the data and one routine. Its callees may then do anything, unless they are kept. */
function around({ plan, program, done }: Compilation, routine, keepsCallees: boolean) {
  const kept = definitionsOf(program).filter(
    ({ kind, name }) => name !== routine.name && (keepsCallees || kind === "Data"),
  );
  const setting = { ...plan.setting, isPartial: true };
  return new Compilation({ ...plan, setting }, withDefinitions(program, [...kept, routine]), done);
}

export function* slippedPasses(start: Compilation, dice: Dice, attempts: number) {
  let stage = start;
  const steps = legsOf(start.plan).flatMap(({ from, to, isCovered }) => {
    if (!isCovered) return [];
    const before = stage.advanceTo(from);
    stage = before.advanceTo(to);
    // The many passes that find nothing to do would crowd out the rest.
    return sameCode(before.program, stage.program) ? [] : [[before, stage]];
  });
  for (let attempt = 0; attempt < attempts; attempt++) {
    const [first, second] = dice.pick(
      dice.percent(25) ? steps.filter(([, last]) => last.language.family !== "Graph") : steps,
    );
    const language = second.builtInLanguage.name;
    const routines = definitionsOf(second.program).filter(({ kind }) => kind === "Routine");
    const [one, other] = [dice.pick(routines), dice.pick(routines)].map(
      (each) => [each, JSON.stringify(each).length] as const,
    );
    const [chosen, size] = one[1] > largestRoutine || (other[1] > one[1] && other[1] <= largestRoutine) ? other : one;
    const slipped = size <= largestRoutine && withSlip(chosen, language, dice);
    if (!slipped || sameCode(slipped.routine, chosen)) continue;
    const keepsCallees = second.pass.name === "inline";
    const after = around(second, slipped.routine, keepsCallees);
    if (schemaFault(language, after.program) || languageBreach(after)) continue;
    const original = definitionsOf(first.program).find(({ name }) => name === chosen.name);
    yield { name: chosen.name, slip: slipped.slip, before: around(first, original, keepsCallees), after };
  }
}

/** What the prover and the sandbox each say, neither knowing of the other. A proof gets the longest search. */
export function opinionsOn({ before, after, name }, solver: Solver) {
  const versions = new Versions(before, after);
  const [first, second] = [versions.before.graphNamed(name), versions.after.graphNamed(name)];
  const isClaim = second !== undefined && haveSameSignature(first, second);
  const isProved =
    isClaim &&
    proveRoutine({ before: first, after: second, context: versions.context }, impatient(solver)).status === "proved";
  return { isProved, counterexample: refute(suspicionOn(before, after, name), isProved ? 400 : 40) };
}
