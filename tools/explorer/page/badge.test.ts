import { expect, test } from "vitest";
import { badgeFor } from "./badge.ts";

const statuses = { "+": "agrees", "?": "inconclusive", ".": "not-runnable", x: "differs", o: "diverges" };

/** One sign for each of the passes a, b, c and so on. */
const verdicts = (signs: string) =>
  [...signs].map((sign, index) => ({ name: "abcde"[index], status: statuses[sign], detail: `why ${index}` }));

test.each([
  [".++", "wasm32-wasi", null, "good", "All 2 stages agree"],
  [".++", "wasm32-wasi", "c", "open", "2 stages agree: this program does not show the fault"],
  ["++?", "x86_64-linux", null, "partial", "2 stages agree; c not checked: why 2"],
  ["++?", "wasm32-wasi", null, "open", "2 stages agree; c not checked: why 2"],
  ["++?", "x86_64-linux", "b", "open", "2 stages agree; c not checked: why 2"],
  ["++?", "x86_64-linux", "c", "open", "c has the fault, but is not checked: why 2"],
  ["+???", "x86_64-linux", null, "open", "1 stage agrees; 3 not checked: why 1"],
  [".??", "x86_64-linux", "c", "open", "Not verified: why 1"],
  ["..", "wasm32-wasi", null, "open", "Not verified: no stage can be run"],
  ["+x", "wasm32-wasi", null, "bad", "b is at fault"],
  ["+o", "wasm32-wasi", "b", "bad", "b is at fault"],
])("%s on %s with a mutant in %s is %s", (signs, target, plantedIn, tone, text) => {
  const badge = badgeFor(verdicts(signs), target, plantedIn);
  expect([badge.tone, badge.reason ? `${badge.text}: ${badge.reason}` : badge.text]).toEqual([tone, text]);
});

test("blames no one pass after a stage that was not checked", () => {
  const [a, b, c] = verdicts("+?x");
  expect(badgeFor([a, b, { ...c, suspects: ["b", "c"] }], "wasm32-wasi", null)).toEqual({
    tone: "bad",
    text: "One of b, c is at fault",
    at: 2,
  });
});
