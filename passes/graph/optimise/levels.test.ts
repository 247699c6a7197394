import fc from "fast-check";
import { expect, test } from "vitest";
import type { Program } from "../../../languages/generated/AnyGraph.ts";
import { interpretGraph } from "../../../languages/graph/meaning/index.ts";
import { invariantsOf } from "../../../properties/invariants/index.ts";
import { openText } from "../../../tools/index.ts";
import { runPasses } from "../../driver/run-passes.ts";
import { convertToSsa } from "../ssa/convert-to-ssa.ts";
import { leaveSsa } from "../ssa/leave-ssa.ts";
import { plainLoops } from "../testing/plain-loops.ts";
import { randomGraph } from "../testing/random-graphs.ts";
import { optimisers } from "./levels.ts";

const usual = openText("begin end.", { target: "x86_64-linux" }).plan.setting;
const setting = { ...usual, library: { ...usual.library, inlinable: () => undefined } };
const world = { args: [], input: () => "", clock: () => 0n, readFile: () => undefined };

function behaviour(program: Program) {
  const experiment = { target: setting.options.target, world, fuel: 1e7, watchUndefined: false };
  const { ending, stdout } = interpretGraph(program, { tables: program, find: () => undefined }, experiment, "Cfg");
  return { ending, stdout };
}

test("in any order, the optimisers keep a random graph's behaviour and meet their guarantees", () => {
  const orders = fc.oneof(fc.constant(optimisers), fc.array(fc.constantFrom(...optimisers), { maxLength: 12 }));
  // Random graphs have no arrays to count through. The random programs' kernels do.
  const idle = new Set(optimisers.filter(({ name }) => !(name in plainLoops)));
  const agrees = fc.property(fc.nat(), orders, (seed, order) => {
    let program: Program = randomGraph(seed, { vectors: seed % 3 === 0 });
    const expected = behaviour(program);
    expect(expected.ending).toEqual({ kind: "exited", status: 0 });
    for (const pass of [convertToSsa, ...order, leaveSsa]) {
      const before = program;
      program = runPasses([pass], before, setting) as Program;
      if (program.definitions.some((definition, index) => definition !== before.definitions[index])) idle.delete(pass);
      // A random graph is not a whole program, and calls only the machine's services.
      for (const { check } of invariantsOf({ pass, builtIn: pass }).filter(({ name }) => name !== "symbols-defined")) {
        expect(
          check(program, { before, setting, runtime: () => ({ find: () => undefined }) })?.message,
          pass.name,
        ).toBeUndefined();
      }
      expect(behaviour(program), pass.name).toEqual(expected);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 60 });
  expect([...idle].map(({ name }) => name)).toEqual([]);
});

test.each(optimisers)("$name gives back the same routine when it has nothing to do", (pass) => {
  const source = "function F(a, b: Int64): Int64; begin repeat a := a * b until a > 99; F := a end; begin end.";
  const optimised = openText(source).after("hoist-invariants").program as Program;
  const routine = (program: Program) => program.definitions.find(({ name }) => name.endsWith("F"));
  expect(routine(optimised)).toBeDefined();
  expect(routine(runPasses([pass], optimised, setting) as Program)).toBe(routine(optimised));
});
