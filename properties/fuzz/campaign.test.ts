import { expect, test } from "vitest";
import { openText } from "../../tools/index.ts";
import { campaign, type Runner, type Subject, seedOf, subjects, Tally } from "./campaign.ts";

const whole = { index: 1, count: 1 };

/** A runner that gives some seeds a status, and is slow on one. */
const runner =
  (statuses: Map<number, "differs" | "inconclusive">, slow?: number): Runner =>
  async (subject) => {
    const seed = "seed" in subject ? subject.seed : -1;
    if (seed === slow) await new Promise((done) => setTimeout(done, 20));
    const status = statuses.get(seed);
    return { verdict: status && { name: "inline", status }, coverage: [] };
  };

async function tallied(runs: number, runners: Runner[], goesOn = () => true) {
  const tally = new Tally(openText("").plan);
  await campaign(subjects([], 7, runs, whole), runners, tally, goesOn);
  return tally;
}

test("the shards make up the whole, with the corpus first", () => {
  const all = [...subjects(["a.pas", "b.pas"], 7, 10, whole)];
  const parts = [1, 2, 3].flatMap((index) => [...subjects(["a.pas", "b.pas"], 7, 10, { index, count: 3 })]);
  const sorted = (list: Subject[]) => list.map((each) => JSON.stringify(each)).sort();
  expect(all.slice(0, 3)).toEqual([{ file: "a.pas" }, { file: "b.pas" }, { seed: 7 }]);
  expect(sorted(parts)).toEqual(sorted(all));
});

test("neighbouring seeds share no programs", () => {
  const seeds = [1, 2, 3].flatMap((seed) => Array.from({ length: 500 }, (_, run) => seedOf(seed, run)));
  expect(new Set(seeds).size).toBe(1500);
});

test("the first failure in order is the result, though a later one comes in sooner", async () => {
  const run = runner(new Map([2, 3].map((index) => [seedOf(7, index), "differs"])), seedOf(7, 2));
  expect(await tallied(50, [run, run, run])).toMatchObject({
    runs: 3,
    isOk: false,
    failed: { subject: { seed: seedOf(7, 2) } },
  });
});

test("more than a hundredth inconclusive is no success", async () => {
  const run = runner(new Map([2, 3].map((index) => [seedOf(7, index), "inconclusive"])));
  expect(await tallied(200, [run])).toMatchObject({ inconclusive: 2, isOk: true });
  expect(await tallied(199, [run])).toMatchObject({ inconclusive: 2, isOk: false, failed: undefined });
});

test("an endless campaign stops when it is told to", async () => {
  let asked = 0;
  expect((await tallied(Infinity, [runner(new Map())], () => ++asked < 5)).runs).toBe(5);
});
