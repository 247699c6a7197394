import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { produce } from "immer";
import { describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { trial } from "../../properties/fuzz/trial.ts";
import { Engine } from "../../tools/explorer/engine/engine.ts";
import { harnessFor } from "../../tools/host/harness.ts";
import {
  evaluate,
  generate,
  mutants,
  openSnapshot,
  openText,
  passes,
  showDiff,
  snapshotOf,
  stats,
  verify,
  withMutant,
  withPlugins,
} from "../../tools/index.ts";
import { stepsOf } from "../../tools/stepper/steps.ts";
import { Compilation } from "./compilation.ts";

const marking =
  (optional: boolean, ...names: string[]) =>
  (plan) => ({
    ...plan,
    steps: plan.steps.map((step) =>
      names.includes(step.pass.name) ? { ...step, pass: { ...step.pass, optional } } : step,
    ),
  });

const namesOf = (items) => items.map(({ name }) => name);
const taken = (start: Compilation) => start.stepsTaken().map(({ pass }) => pass.name);

describe("with the passes for loops made optional", () => {
  // lower-for writes a Repeat, which lower-loops removes.
  const loops = ["lower-for", "lower-loops"];
  const settings = (...changes) => ({ level: 0, changes: [marking(true, ...loops), ...changes] });
  const open = (source: string, ...changes) => openText(source, settings(...changes));
  const loopsIn = (names: string[]) => names.filter((name) => loops.includes(name));
  const plain = "begin WriteLn(1) end.";
  const counting = "var i: Byte; procedure P; begin WriteLn end; begin for i := 1 to 3 do Write(i); P end.";

  test.each([
    [plain, []],
    ["begin while False do end.", ["lower-loops"]],
    [counting, loops],
  ])("%s takes %j", (source, expected) => {
    expect(loopsIn(taken(open(source)))).toEqual(expected);
    const timings = new Map();
    const image = openText(source, { ...settings(), timings }).image();
    expect([...timings.keys()].toSorted()).toEqual(taken(open(source)).toSorted());
    expect(image === openText(source, { level: 0 }).image()).toBe(true);
  });

  test("the tools show only the passes that are taken", () => {
    const expected = taken(open(plain));
    expect(namesOf(verify(open(plain)).passes)).toEqual(expected);
    expect(namesOf(stats(open(plain)).passes)).toEqual(expected);
    const { coverage } = trial(open(plain), harnessFor());
    expect(coverage.map(({ step }) => open(plain).plan.steps[step].pass.name)).toEqual(expected);
    const steps = stepsOf(open(plain), undefined);
    expect(steps.map(({ id }) => id)).toEqual(expected);
    expect(steps.at(-1).heading).toContain(`${expected.length}/${expected.length} `);

    const engine = new Engine({ open: () => open(plain) }, () => {});
    const shown = engine.overview({}).passes;
    expect(shown.map(({ id }) => id)).toEqual(expected);
    const following = shown.find(({ done }) => done > open(plain).stepsThrough("lower-loops"));
    expect(engine.compare({}, following.done, null).from).toBe(shown[shown.indexOf(following) - 1].to);
  });

  test("next() keeps step with passes(), and a pass that is not taken changes nothing", () => {
    let stage = open(plain);
    for (const { name } of passes(settings())) {
      const before = stage;
      stage = stage.next();
      expect(stage.pass.name).toBe(name);
      if (loops.includes(name)) expect(showDiff(before, stage)).not.toMatch(/^@@/m);
    }
    expect(stage.isFinished).toBe(true);
  });

  test("a snapshot can be taken after one that is not taken", () => {
    const resumed = openSnapshot(JSON.stringify(snapshotOf(open(plain).after("lower-for"))), settings());
    expect(resumed.pass.name).toBe("lower-for");
    expect(verify(resumed).ok).toBe(true);
  });

  const withLoop = open(counting).after("elaborate").program;

  test("a form that is edited into a snapshot brings the pass in", () => {
    const edited = produce(snapshotOf(open(plain).after("elaborate")), (snapshot) => {
      snapshot.program = withLoop;
    });
    expect(evaluate(openSnapshot(JSON.stringify(edited), settings()).after("build-cfg")).stdout).toBe("123\n");
  });

  test("so does a form that a plug-in writes", () => {
    const start = open(plain, withPlugins([{ name: "mine", after: "elaborate", run: () => withLoop }]));
    expect(loopsIn(taken(start))).toEqual(loops);
    expect(evaluate(start.after("build-cfg")).stdout).toBe("123\n");
  });

  test.each(["after", "replace"])("a plug-in with `%s` one that is not taken is run and blamed", (place) => {
    const run = () => ({});
    const report = verify(open(plain, withPlugins([{ name: "mine", [place]: "lower-for", run }])));
    expect(report.blamed).toBe("mine");
    expect(namesOf(report.passes)).toEqual(
      taken(open(plain, withPlugins([{ name: "mine", [place]: "lower-for", run: (it) => it }]))),
    );
  });

  test("a mutant of one is blamed where it is taken, and harmless elsewhere", () => {
    const planted = mutants.filter(({ pass }) => pass === "lower-for").map(({ name }) => withMutant(name));
    expect(verify(open(counting, ...planted)).blamed).toBe("lower-for");
    expect(verify(open(plain, ...planted)).ok).toBe(true);
  });
});

test.each(targets)("an ordinary program takes at most 50 passes at -O0 on %s", (target) => {
  for (const name of ["primes", "tour"]) {
    const source = readFileSync(join(import.meta.dirname, `../../golden/dumps/${name}.pas`), "utf8");
    expect(taken(openText(source, { target, level: 0 })).length).toBeLessThanOrEqual(50);
  }
});

/** The optional passes that give something else when they are made to run on the whole program. */
function notIdentities(start: Compilation): string[] {
  const found: string[] = [];
  for (const [index, { pass }] of start.plan.steps.entries()) {
    if (!pass.optional) continue;
    start = start.advanceTo(index);
    const forced = new Compilation(marking(false, pass.name)(start.plan), start.program, index);
    if (JSON.stringify(forced.next().program) !== JSON.stringify(start.next().program)) found.push(pass.name);
  }
  return found;
}

test("an optional pass is the identity on the programs and the definitions that do not take it", () => {
  const holds = (source: string) => void expect(notIdentities(openText(source))).toEqual([]);
  const examples = [["begin end."], ["{$mode objfpc} uses SysUtils; begin try TObject.Create.Free except end end."]];
  fc.assert(fc.property(fc.noShrink(fc.nat().map((seed) => generate(seed))), holds), {
    seed: 1,
    numRuns: 20,
    examples,
  });
});

test("a pass that does more than remove forms is found out", () => {
  const source = "var s: AnsiString; begin s := s + 'a' end.";
  expect(notIdentities(openText(source, { changes: [marking(true, "find-appends")] }))).toEqual(["find-appends"]);
});
