/** The prover never proves a pair of routines on which the interpreter finds a difference. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { stageFromText } from "../../passes/graph/testing/text.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { generate, openText, show } from "../../tools/index.ts";
import { Dice } from "../generator/dice.ts";
import { runsNow } from "../testing/effort.ts";
import { denseRoutines } from "./testing/dense-routines.ts";
import { opinionsOn, slippedPasses } from "./testing/slipped-passes.ts";

const solver = await loadSolver();
const { seeds, attempts, fewest } = runsNow(true)
  ? { seeds: [202], attempts: 30, fewest: 1 }
  : { seeds: [101, 102], attempts: 60, fewest: 8 };

test.each(runsNow(true) ? targets.slice(0, 1) : targets)("with one instruction changed at random, for %s", (target) => {
  let [proved, refuted] = [0, 0];
  for (const seed of seeds) {
    const start = openText(generate(seed, {}, { target }), { target });
    for (const pair of slippedPasses(start, new Dice(seed), attempts)) {
      const { isProved, counterexample } = opinionsOn(pair, solver);
      if (isProved && counterexample)
        expect.fail(
          [show(pair.before, pair.name), show(pair.after, pair.name), JSON.stringify(counterexample)].join("\n"),
        );
      proved += Number(isProved);
      refuted += Number(counterexample !== undefined);
    }
  }
  expect(proved).toBeGreaterThanOrEqual(fewest);
  expect(refuted).toBeGreaterThanOrEqual(fewest);
});

test.runIf(runsNow(false))("with one instruction changed at random in routines that are dense in edge cases", () => {
  let [proved, refuted] = [0, 0];
  const numRuns = 6;
  for (const [seed, text] of fc.sample(denseRoutines, { seed: 14, numRuns }).entries()) {
    for (const pair of slippedPasses(stageFromText(text), new Dice(seed), 8)) {
      const { isProved, counterexample } = opinionsOn(pair, solver);
      expect(isProved && counterexample, show(pair.after)).toBeFalsy();
      proved += Number(isProved);
      refuted += Number(counterexample !== undefined);
    }
  }
  expect(Math.min(proved, refuted)).toBeGreaterThanOrEqual(numRuns / 3);
});
