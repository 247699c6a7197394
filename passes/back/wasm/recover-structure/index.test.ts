import { expect, test } from "vitest";
import { after, expectVerified, shown } from "../../../../properties/testing/pascal.ts";
import { tangle, wasm } from "../testing/programs.ts";

const structured = (body, level = 0) =>
  shown("recover-structure", `label 1, 2; var i, n: LongInt; begin Read(n); ${body}; Write(n) end.`, {
    ...wasm,
    level,
  });
const count = (text, word) => text.split("\n").filter((line) => line.trim().startsWith(word)).length;
const depth = (text) => Math.max(...text.split("\n").map((line) => line.search(/\S|$/) / 2));

test("a loop is a loop, and a choice has two arms", () => {
  const text = structured("while n > 1 do if Odd(n) then n := 3 * n + 1 else n := n div 2");
  expect([count(text, "loop"), count(text, "br_table")]).toEqual([1, 0]);
  expect(text).toMatch(/else\n.*:=/);
});

test.each([
  ["loops", "for i := 1 to n do Write(i)"],
  ["choices", "if n > 3 then Write(1) else Write(2)"],
  ["early exits", "if n = i then begin Write(1); Exit end; Read(i)"],
])("a long run of %s nests no deeper than a short one", (_, statement) => {
  const depthOf = (times) => depth(structured(Array(times).fill(statement).join("; ")));
  expect(depthOf(300)).toBe(depthOf(60));
});

test("a goto into a loop costs one switch, which the loop inside does not pass through", () => {
  const text = structured("if n > 5 then goto 2; 1: Dec(n); 2: repeat Inc(i) until i > 3; if n > 0 then goto 1");
  expect([count(text, "loop"), count(text, "br_table")]).toEqual([2, 1]);
});

test.each(Array.from({ length: 12 }, (_, seed) => seed))("tangle %i of gotos keeps its meaning", (seed) => {
  expectVerified(after("leave-ssa", tangle(seed), { ...wasm, level: seed % 3 }));
});
