/** What rests on the rules for exceptions, or on a loop that stands for calls: each sound pair beside a wrong twin. */
import { expect, test } from "vitest";
import { stageFromText } from "../../../passes/graph/testing/text.ts";
import { loadSolver } from "../../../tools/host/z3.ts";
import { proveAgainst } from "../prove.ts";

const solver = await loadSolver();

/** Lines are parted by semicolons. */
function statusOf(before: string, after: string) {
  const [first, second] = [before, after].map((body) =>
    stageFromText(`routine F(a: i64, b: i64): i64; b0:; ${body}`.replace(/;\s*/g, "\n")),
  );
  return proveAgainst(first, second, "pair", solver).passes[0].routines[0].status;
}

const thenTest = (first: string) =>
  `thread: i64 := thread block; ${first}; pending: i64 := i64[thread + 8]; if pending <> 0 goto raised else usual;
   raised:; return 1; usual:; return 0`;

test.each([
  ["i64[a] := b", 0, "proved"],
  ["call System.RaiseError(216)", 1, "proved"],
  ["call System.RaiseError(216)", 0, "refuted"],
  ["call G()", 0, "refuted"],
  ["i64[thread + 8] := a", 0, "refuted"],
  ["cell: i64 := thread + 4; i64[cell + 4] := a", 0, "refuted"],
])("after %s, that a test for an exception gives %i is %s", (first, outcome, status) => {
  expect(statusOf(thenTest(first), `thread: i64 := thread block; ${first}; return ${outcome}`)).toBe(status);
});

const recursive = `if b = 0 goto done else again; done:; return a;
  again:; less: i64 := b - 1; more: i64 := a + b; result: i64 := call F(more, less); return result`;

const looped = ({ sum = "x + y", returned = "x", bound = "0" }) =>
  `goto head; head:; x: i64 := phi(b0: a, again: more); y: i64 := phi(b0: b, again: less); n: i64 := phi(b0: 0, again: next);
   if y = ${bound} goto done else again; done:; return ${returned};
   again:; less: i64 := y - 1; more: i64 := ${sum}; next: i64 := n + 1; goto head`;

test.each([
  [{}, true],
  [{ sum: "x + b" }, false],
  [{ sum: "x + less" }, false],
  [{ returned: "a" }, false],
  [{ bound: "n" }, false],
])("a loop with %o stands for the tail calls: %s", (changes, isSound) => {
  expect(statusOf(recursive, looped(changes)) === "proved").toBe(isSound);
});
