import { expect, test } from "vitest";
import { expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

/** What comes before a loop with this body, which may skip to the block `next`. */
const beforeLoop = (body: string, otherData = "") =>
  optimised(
    "hoist-invariants",
    `
    data g: 8 bytes, align 8
    data h: 8 bytes, align 8
    ${otherData}
    routine F(a: i64, b: i64, p: i64)
    b0:
      goto loop
    loop:
      n: i64 := phi(b0: a, next: less)
      ${body}
      goto next
    next:
      less: i64 := n - 1
      if less < 0 goto done else loop
    done:
      return`,
  ).split("phi")[0];

const sometimes = (instruction: string) => `if n > 5 goto arm else next \n arm: ${instruction}`;

test("an operation leaves every loop that it can", () => {
  const inner = `goto inner
    inner:
      product: i64 := a * b
      if product > n goto after else inner
    after:`;
  expect(beforeLoop(inner)).toContain("a * b");
});

test.each([
  ["a global", `i64[@h] := n \n ${sometimes("x: i64 := i64[@g]")}`, true],
  ["a pointer that is read first in every round", "x: i64 := i64[p]", true],
  ["a global that a pointer may change", "x: i64 := i64[@g] \n i64[p] := n", false],
  ["a global that a call may change", "x: i64 := i64[@g] \n call Other()", false],
  ["a pointer that may be nil", sometimes("x: i64 := i64[p]"), false],
  ["a division that a check protects", sometimes("x: i64 := a sdiv b"), false],
])("%s", (_, body, isHoisted) => {
  expect(beforeLoop(body).includes("x: i64")).toBe(isHoisted);
});

test("a flag is read once only if no other thread can set it", () => {
  const waiting = "flag: i32 := u8[@g] \n if flag <> 0 goto done else stay \n stay:";
  expect(beforeLoop(waiting)).toContain("flag");
  expect(beforeLoop(waiting, "data program.startsThreads: 1 bytes, align 1")).not.toContain("flag");
});

test("in a program that can start a thread, a loop keeps all its loads", () => {
  const source = `var done, wanted, spins: LongInt; procedure Start; begin BeginThread(nil) end;
    procedure F; noinline; begin repeat Inc(spins) until done >= wanted end;`;
  const changesLoop = (text) => listing("hoist-invariants", text) !== listing("straighten-branches", text);
  expect(changesLoop(source)).toBe(false);
  expect(changesLoop(source.replace("BeginThread(nil)", ""))).toBe(true);
});

test("a loop that gotos enter from two places gets one block in front", () => {
  expectOutput(
    `procedure F(a, n: Int64); noinline; label again; var sum: Int64;
     begin
       sum := 1; if n > 2 then goto again; Write('-'); sum := 2;
       again: sum := sum + a * a; Dec(n); if n > 0 then goto again;
       Write(sum)
     end;`,
    "F(3, 3); F(3, 1)",
    "28-11",
  );
});

test("a product moves in front of its loop", () => {
  const before = `
    routine F(a: i64, b: i64): i64
    b0:
      goto b1
    b1:
      sum: i64 := phi(b0: a, b1: next)
      square: i64 := b * b
      next: i64 := sum + square
      if next > 9 goto b2 else b1
    b2:
      return next`;
  expect(optimised("hoist-invariants", before)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      square: i64 := b * b
      goto b1
    b1:
      sum: i64 := phi(b0: a, b1: next)
      next: i64 := sum + square
      if next > 9 goto b2 else b1
    b2:
      return next"
  `);
});
