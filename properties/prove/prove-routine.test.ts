/** Pairs of routines that no pass of ours would give: each sound one beside a twin that is wrong in one detail. */
import { describe, expect, test } from "vitest";
import { stageFromText } from "../../passes/graph/testing/text.ts";
import { loadSolver } from "../../tools/host/z3.ts";
import { openText } from "../../tools/index.ts";
import { runsNow, shareOf } from "../testing/effort.ts";
import { prove, proveAgainst } from "./prove.ts";

const solver = await loadSolver();
const globals = "data g: 64 bytes, align 8; data h: 64 bytes, align 8";

/** Lines are parted by semicolons. */
function verdict(heading: string, before: string, after: string, others = "") {
  const [first, second] = [before, after].map((body) =>
    stageFromText(
      `${others};${globals};routine ${heading};${body.includes("b0:;") ? "" : "b0:;"}${body}`.replace(/;\s*/g, "\n"),
    ),
  );
  return proveAgainst(first, second, "pair", solver).passes[0].routines.find(({ name }) => name === "F");
}

const counting = (body: string, start = "0", test = "i < n") =>
  `goto head; head:; i: i32 := phi(b0: ${start}, body: next); if ${test} goto body else done;
   body:; ${body}; next: i32 := i + 1; goto head; done:; return`;

const checked = (test: string, start: string, check: boolean) =>
  `if ${start} < 0 goto done else head; head:; i: i32 := phi(b0: ${start}, use: next); if ${test} goto check else done;
   check:; ${check ? "if i < 0 goto fail else use; fail:; call Fail(201); unreachable" : "goto use"};
   use:; call Use(i); next: i32 := i + 1; goto head; done:; return`;

const rotated = (guard: string) =>
  `${guard}; body:; i: i32 := phi(b0: 0, body: next); call Use(i); next: i32 := i + 1; if next < n goto body else done; done:; return`;

const stepping = (step: number) =>
  `goto head; head:; i: i32 := phi(b0: 0, body: next); j: i32 := phi(b0: 0, body: more); if i < n goto body else done;
   body:; call Use(j); more: i32 := j + ${step}; next: i32 := i + 1; goto head; done:; return`;

const summing = (load: string, early = "") =>
  `${early}; goto head; head:; i: i32 := phi(b0: 0, head: next); ${load}; i32[@h] := x; next: i32 := i + x;
   if next < n goto head else done; done:; return`;

/** Sums a counter that is kept in another way. */
const totalling = (start: string, test: string, value: string) =>
  `wide: i64 := sext32 n; goto head; head:; ${start}; sum: i32 := phi(b0: 0, body: more); ${test} goto body else done;
   body:; ${value}; more: i32 := sum + term; goto head; done:; return sum`;

const plainTotal = totalling("i: i32 := phi(b0: 0, body: next)", "if i < n", "term: i32 := i + 0; next: i32 := i + 1");

const widened = (start: number) =>
  totalling(`i: i64 := phi(b0: ${start}, body: next)`, "if i < wide", "term: i32 := wrap i; next: i64 := i + 1");

const lagging = (start: number) =>
  totalling(`i: i32 := phi(b0: ${start}, body: next)`, "next: i32 := i + 1; if next < n", "term: i32 := next + 0");

const byTen = (multiplier: number) =>
  `w: i64 := sext32 x; m: i64 := w * ${multiplier}; f: i64 := m sar 34; s: i64 := w sar 63; q: i64 := f - s; y: i32 := wrap q; return y`;

const guarded = "if p = 0 goto nil else use; nil:; return 0; use:";

/** A name, a heading, a routine, a sound version of it, and a wrong one. */
const pairs = [
  [
    "a shift for a product",
    "F(x: i32): i32",
    "y: i32 := x * 8; return y",
    "y: i32 := x shl 3; return y",
    "y: i32 := x shl 35; z: i32 := if x = 77777 then 0 else y; return z",
  ],
  ["a product for a quotient", "F(x: i32): i32", "y: i32 := x sdiv 10; return y", byTen(1717986919), byTen(1717986918)],
  [
    "a magnitude without a branch",
    "F(x: i32): i32",
    "if x < 0 goto less else done; less:; n: i32 := neg x; goto done; done:; y: i32 := phi(b0: x, less: n); return y",
    "s: i32 := x sar 31; t: i32 := x xor s; y: i32 := t - s; return y",
    "s: i32 := x sar 31; t: i32 := x xor s; u: i32 := t - s; y: i32 := u and 2147483647; return y",
  ],
  [
    "an unused division",
    "F(x: i32): i32",
    "y: i32 := x sdiv -1; z: i32 := x sdiv 3; return 0",
    "y: i32 := x srem -1; return 0",
    "return 0",
  ],
  [
    "a doubling",
    "F(x: f32): f32",
    "y: f32 := x * 2.0; return y",
    "y: f32 := 2.0 * x; return y",
    "y: f32 := x * 2.0; z: f32 := y + 0.0; return z",
  ],
  [
    "a load past its guard",
    "F(p: i64): i32",
    `${guarded}; a: i32 := i32[p]; b: i32 := i32[@g]; c: i32 := a + b; return c`,
    `b: i32 := i32[@g]; ${guarded}; a: i32 := i32[p]; c: i32 := a + b; return c`,
    `a: i32 := i32[p]; ${guarded}; b: i32 := i32[@g]; c: i32 := a + b; return c`,
  ],
  [
    "the order of faults",
    "F(p: i64, q: i64, d: i32): i32",
    "a: i32 := i32[p]; b: i32 := i32[q]; c: i32 := 1 udiv d; return c",
    "b: i32 := i32[q]; a: i32 := i32[p]; c: i32 := 1 udiv d; return c",
    "a: i32 := i32[p]; c: i32 := 1 udiv d; b: i32 := i32[q]; return c",
  ],
  [
    "stores reordered",
    "F(p: i64)",
    "i32[p] := 0; i32[@g] := 1; i32[@h] := 2; return",
    "i32[p] := 0; i32[@h] := 2; i32[@g] := 1; return",
    "i32[@g] := 1; i32[p] := 0; i32[@h] := 2; return",
  ],
  [
    "a dead store",
    "F(x: i32)",
    "i32[@g] := 1; i32[@g] := x; i32[@h] := 1; call Use(x); i32[@h] := x; return",
    "i32[@g] := x; i32[@h] := 1; call Use(x); i32[@h] := x; return",
    "i32[@g] := x; call Use(x); i32[@h] := x; return",
  ],
  [
    "a store that overlaps in part",
    "F(x: i32): i32",
    "i32[@g] := x; u8[@g + 3] := 0; y: i32 := i32[@g]; return y",
    "i32[@g] := x; u8[@g + 3] := 0; y: i32 := x and 16777215; return y",
    "i32[@g] := x; u8[@g + 3] := 0; return x",
  ],
  [
    "a slot in a register",
    "F(x: i32): i32",
    "slot s: 4 bytes, align 4; b0:; p: i64 := slot s; u8[p] := x; call Use(x); y: i32 := u8[p]; return y",
    "call Use(x); y: i32 := zext8 x; return y",
    "call Use(x); return x",
  ],
  [
    "a load out of a loop",
    "F(n: i32, p: i64)",
    summing("x: i32 := i32[@g]; y: i32 := i32[@h]"),
    summing("y: i32 := i32[@h]", "x: i32 := i32[@g]"),
    summing("y: i32 := i32[@g]", "x: i32 := i32[@h]"),
  ],
  [
    "a loop rotated",
    "F(n: i32)",
    counting("call Use(i)"),
    rotated("if 0 < n goto body else done"),
    rotated("if 0 <> n goto body else done"),
  ],
  ["a counter widened", "F(n: i32): i32", plainTotal, widened(0), widened(-1)],
  ["a counter one behind", "F(n: i32): i32", plainTotal, lagging(-1), lagging(1)],
  ["a product made a sum", "F(n: i32)", counting("j: i32 := i * 12; call Use(j)"), stepping(12), stepping(13)],
  [
    "a loop's test",
    "F(n: i32)",
    counting("call Use(i)", "0", "i < 100"),
    counting("call Use(i)", "0", "i <> 100"),
    counting("call Use(i)", "0", "i <= 100"),
  ],
  [
    "a loop unrolled whole",
    "F()",
    counting("call Use(i)", "0", "i < 3"),
    "call Use(0); call Use(1); call Use(2); return",
    "call Use(0); call Use(1); return",
  ],
] as const;

describe.each(shareOf(pairs, 3))("%s", (_, heading, before, sound, wrong) => {
  test("is proved", () => expect(verdict(heading, before, sound)).toEqual({ name: "F", status: "proved" }));
  test("is refuted if it is done wrong", () =>
    expect(verdict(heading, before, wrong)).toMatchObject({ status: "refuted" }));
});

describe.runIf(runsNow(false))("induction", () => {
  test("proves that a counter is not negative only if it cannot wrap", () => {
    const without = (test) => verdict("F(s: i32, n: i32)", checked(test, "s", true), checked(test, "s", false)).status;
    expect([without("i < n"), without("i <= n")]).toEqual(["proved", "refuted"]);
  });

  test("does not prove what goes wrong only after a million rounds", () => {
    const late = counting("j: i32 := if i = 1000000 then 0 else i; call Use(j)");
    expect(verdict("F(n: i32)", counting("call Use(i)"), late)).toMatchObject({
      status: "unknown",
      reason: "argument 1 of a call of Use may differ",
    });
  });

  test("does not prove that a loop which may never end can go", () => {
    const spinning =
      "goto head; head:; i: i32 := phi(b0: n, head: next); next: i32 := i + 2; if next <> 0 goto head else done; done:; return";
    expect(verdict("F(n: i32)", spinning, "return").status).toBe("unknown");
    expect(verdict("F(n: i32)", "return", spinning).status).not.toBe("proved");
  });

  test("keeps a load in its loop where another thread may store", () => {
    const [inside, outside] = [summing("x: i32 := i32[@g]"), summing("y: i32 := i + 0", "x: i32 := i32[@g]")];
    expect(verdict("F(n: i32)", inside, outside).status).toBe("proved");
    expect(verdict("F(n: i32)", inside, outside, "data program.startsThreads: 1 bytes, align 1").status).toBe(
      "unknown",
    );
  });
});

test.runIf(runsNow(true))("a slot that a callee is given is no register", () => {
  const start = "slot s: 4 bytes, align 4; b0:; p: i64 := slot s; i32[p] := x; call Use(p)";
  expect(verdict("F(x: i32): i32", `${start}; y: i32 := i32[p]; return y`, `${start}; return x`).status).toBe(
    "refuted",
  );
});

test.runIf(runsNow(false))("what is too hard for the solver is unknown", () => {
  const remainder = "q: i64 := x udiv y; m: i64 := q * y; r: i64 := x - m; return r";
  expect(verdict("F(x: i64, y: i64): i64", "r: i64 := x urem y; return r", remainder)).toMatchObject({
    status: "unknown",
    reason: "the results may differ; the solver reached its limit on that",
  });
});

describe.runIf(runsNow(true))("a real pass is proved", () => {
  const statusesOf = (pass: string, source: string) =>
    prove(openText(source), solver, { pass })
      .passes[0].routines.map(({ status }) => status)
      .filter((status) => status !== "unchanged");

  test("where a register stands for a global of 16 bits in nested loops", () => {
    const source = `var i, j: Integer; a: array[1..3, 1..2] of Integer;
      begin for i := 2 to 3 do for j := 1 to 2 do a[i, j] := i * j; WriteLn(a[2, 2]) end.`;
    expect(statusesOf("promote-in-loops", source)).toEqual(["proved"]);
  });

  test("where only some rounds change such a global", () => {
    const source = `var i, x: Integer; found: Boolean; a: array[1..5] of Integer;
      begin Read(x); i := 1; while (i <= 5) and not found do if a[i] = x then found := True else i := i + 1; WriteLn(i) end.`;
    expect(statusesOf("promote-in-loops", source)).toEqual(["proved"]);
  });

  test("where edges go past the test of an inlined function's result", () => {
    const source = `var Dropped: LongInt;
      function Take(var n: LongInt): Boolean; inline; begin Take := False; if n > 0 then begin Dec(n); Take := True end end;
      procedure Put(var n, m: LongInt); noinline; begin if Take(n) then Inc(Dropped); m := m + n end;
      begin Put(Dropped, Dropped) end.`;
    expect(new Set(statusesOf("tidy-blocks", source))).toEqual(new Set(["proved"]));
  });
});
