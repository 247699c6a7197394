/** No mutant of a pass that `prove` covers is proved on a routine that a run has shown it to make wrong. */
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { languageBreach } from "../../passes/driver/checking.ts";
import { Compilation } from "../../passes/driver/compilation.ts";
import { prove, solver } from "../../tools/api/prove.ts";
import { evaluate, generate, openText, verify } from "../../tools/index.ts";
import { prove as proveWith } from "../prove/prove.ts";
import { legsOf } from "../prove/prove-legs.ts";
import { impatient } from "../prove/testing/impatient.ts";
import { runsNow, shareOf } from "../testing/effort.ts";
import { judge } from "../verify/judge.ts";
import { mutants, withMutant } from "./index.ts";

const targetOf = ({ target = "x86_64-linux" }) => target;
const planted = (mutant, source) => openText(source, { target: targetOf(mutant), changes: [withMutant(mutant.name)] });

function isCovered(mutant) {
  const blank = openText("", { target: targetOf(mutant) });
  return legsOf(blank.plan).some(({ to, isCovered }) => isCovered && to === blank.stepsThrough(mutant.pass));
}

const statusOf = async (start, pass, routine) =>
  (await prove(start, { pass, routine })).passes[0].routines.find(({ name }) => name === routine).status;

describe.each(
  shareOf(
    mutants.filter(({ caughtBy }) => caughtBy === "prove"),
    9,
  ),
)("$name", (mutant) => {
  const { pass, witness } = mutant;

  test("keeps its invariants, and makes its witness wrong", () => {
    const { blamed, passes } = verify(planted(mutant, witness.source).after("build-cfg"));
    expect(blamed).toBe(pass);
    expect(passes.find(({ name }) => name === pass).status).toBe("differs");
  });

  test("is refuted there unless that takes many rounds, and the sound pass is proved", async () => {
    const allowed = witness.needsManyRounds ? ["refuted", "unknown"] : ["refuted"];
    expect(allowed).toContain(await statusOf(planted(mutant, witness.source), pass, "F"));
    const sound = openText(witness.source, { target: targetOf(mutant) });
    expect(["proved", "unchanged"]).toContain(await statusOf(sound, pass, "F"));
  });
});

const mostPrograms = 100;
const sizeOf = (definition) => JSON.stringify(definition).length;

/** The smallest routine of a stage that changes what the program does, when it alone is taken from the faulty stage. */
function wrongRoutine(sound, faulty) {
  const soundVersions = new Map(sound.program.definitions.map((each) => [each.name, each]));
  const changed = faulty.program.definitions.filter(
    (each) => each.kind === "Routine" && !isDeepStrictEqual(each, soundVersions.get(each.name)),
  );
  const expected = changed.length > 0 && evaluate(sound, { fuel: 2_000_000 });
  if (expected.ending?.kind !== "exited") return undefined;
  return changed
    .toSorted((one, other) => sizeOf(one) - sizeOf(other))
    .find((routine) => {
      const definitions = sound.program.definitions.map((each) => (each.name === routine.name ? routine : each));
      const mixed = new Compilation(sound.plan, { ...sound.program, definitions }, sound.done);
      return judge(expected, evaluate(mixed, { fuel: 2 * expected.operations })).status === "differs";
    });
}

const leftToFuzz = mutants.filter((mutant) => mutant.caughtBy === "fuzz" && isCovered(mutant));

test.runIf(runsNow(true))("every mutant that is left to prove is of a pass that it covers", () => {
  expect(mutants.filter((mutant) => mutant.caughtBy === "prove" && !isCovered(mutant))).toEqual([]);
  expect(leftToFuzz.map(({ pass }) => pass)).toEqual(expect.arrayContaining(["convert-to-ssa", "stackify"]));
});

test.runIf(runsNow(false)).each(leftToFuzz)(
  "$name is not proved on a random routine that it makes wrong",
  async (mutant) => {
    const [{ pass }, target] = [mutant, targetOf(mutant)];
    for (let seed = 1; seed <= mostPrograms; seed++) {
      const source = generate(seed, { pass }, { target });
      const start = planted(mutant, source);
      const before = start.advanceTo(start.stepsThrough(pass) - 1);
      const faulty = before.next();
      // No routine of an ill-typed program is looked at.
      if (languageBreach(faulty)) return expect((await prove(before, { pass })).blamed).toBe(pass);
      const sound = new Compilation(openText(source, { target }).plan, before.program, before.done).next();
      const routine = wrongRoutine(sound, faulty);
      if (!routine) continue;
      const { passes } = proveWith(before, impatient(await solver()), { pass, only: (name) => name === routine.name });
      return expect(["refuted", "unknown"]).toContain(
        passes[0].routines.find(({ name }) => name === routine.name).status,
      );
    }
    expect.fail("no program shows it");
  },
);
