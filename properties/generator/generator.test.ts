import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { harnessFor } from "../../tools/host/harness.ts";
import { generate, generateFiles, generateModula, openText, type Settings } from "../../tools/index.ts";
import { Coverage, coverageOf } from "../fuzz/coverage.ts";
import { expectVerified } from "../testing/pascal.ts";
import { evaluate } from "../verify/evaluate.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

test("a seed always gives the same program, and another seed another", () => {
  const digests = () => seeds(50).map((seed) => createHash("sha256").update(generate(seed)).digest("hex"));
  expect(digests()).toEqual(digests());
  expect(new Set(digests()).size).toBe(50);
  expect(generate(2 ** 32 + 1)).not.toBe(generate(1));
});

test("programs end without undefined behaviour or a leak, and print something", () => {
  for (const seed of seeds(50)) {
    const typed = openText(generate(seed)).after("elaborate");
    const { ending, stdout, leaks } = evaluate(typed, harnessFor({ fuel: 1_000_000 }), { watchUndefined: true });
    expect({ seed, kind: ending.kind, leaks, prints: stdout !== "" }).toEqual({
      seed,
      kind: "exited",
      leaks: [],
      prints: true,
    });
  }
});

test("loops over arrays are defined too, and some of them end in a fault that is caught", () => {
  const outcomes = seeds(25).map((seed) =>
    evaluate(openText(generate(seed, { pass: "vectorise" })).after("elaborate"), harnessFor(), {
      watchUndefined: true,
    }),
  );
  expect(outcomes.filter(({ ending }) => ending.kind !== "exited")).toEqual([]);
  expect(outcomes.filter(({ stdout }) => stdout.includes("fault ")).length).toBeGreaterThan(2);
});

// Only `lay-out-data` makes static data that holds an address. Before `expand-constructors`, only a stored snapshot or a
// plug-in has `Construct` and `Destruct`.
const unreachable = /^(Con|De)struct in (Typed|(Specialisation|Unit|Helper|Enumerator|Operator|Property|Object)Free)$/;

test("programs reach every form of every tree language", () => {
  const { plan } = openText("");
  const coverage = new Coverage(plan);
  const last = openText("").stepsThrough("allocate-frames");
  for (const seed of seeds(200)) {
    let stage = openText(generate(seed));
    coverage.add(
      seeds(last).map(() => {
        const before = stage.program;
        stage = stage.next();
        return coverageOf(before, stage);
      }),
    );
  }
  const trees = coverage.passes.slice(0, last).filter((_, step) => plan.steps[step].pass.to.family === "Tree");
  const unseen = trees.flatMap(({ language, forms }) =>
    Object.entries(forms).flatMap(([form, count]) =>
      count === 0 && !unreachable.test(`${form} in ${language}`) ? [`${form} in ${language}`] : [],
    ),
  );
  expect(unseen).toEqual([]);
  expect(trees.filter(({ changed }) => changed === 0).map(({ pass }) => pass)).toEqual([]);
});

test("portable programs have no U types, and programs for wasm32 start no thread", () => {
  const all = (kind = {}, settings: Settings = {}) =>
    seeds(100)
      .map((seed) => generate(seed, kind, settings))
      .join("");
  expect(all()).toMatch(/UString/);
  expect(all()).toMatch(/BeginThread/);
  expect(all({ portable: true })).not.toMatch(/UString|UChar|[ (]U'/);
  expect(all({}, { target: "wasm32-wasi" })).not.toMatch(/BeginThread/);
});

test("aiming at a pass gives it work in most programs", () => {
  const withCase = (pass?: string) => seeds(40).filter((seed) => /^\s*case /m.test(generate(seed, { pass }))).length;
  expect(withCase("lower-case")).toBeGreaterThan(30);
  expect(withCase()).toBeLessThan(25);
  expect(() => generate(1, { pass: "no-such-pass" })).toThrow("no pass named no-such-pass");
});

test("programs come in every mode, and many that are saved have units", () => {
  const saved = seeds(40).map((seed) => generateFiles(seed));
  const modes = saved.map((files) => /\{\$mode (\w+)/.exec(files["generated.pas"])?.[1]);
  expect([...new Set(modes)].sort()).toEqual(["delphi", "fpc", "objfpc", "tp"]);
  expect(saved.filter((files) => "units/part1.pas" in files).length).toBeGreaterThan(10);
});

test.each(seeds(3))("Modula-2 program %i means the same after every pass", (seed) =>
  expectVerified(openText(generateModula(seed, seed % 2 ? "pim" : "iso"), {}, "generated.mod")),
);
