import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

/** What comes before the first loop's phis. */
const beforeLoop = (body: string) =>
  listing(
    "hoist-invariants",
    `var g, h: Int64; done: Boolean; procedure Other; noinline; begin end;
    function F(a, b, n: Int64; p: PInt64): Int64; begin Result := 0; repeat ${body}; Dec(n) until n < 0 end;`,
  ).split("phi")[0];

test("an operation leaves every loop that it can", () => {
  expect(count(beforeLoop("repeat Result := Result + a * b until Result > n"), /a \* b/)).toBe(1);
});

test.each([
  ["a global", "h := n; if n > 5 then Inc(Result, g)", "g]", true],
  ["a pointer that is read first in every round", "Inc(Result, p^)", "[p]", true],
  ["a global that a pointer may change", "Inc(Result, g); p^ := n", "g]", false],
  ["a global that a call may change", "Inc(Result, g); Other", "g]", false],
  ["a pointer that may be nil", "if n > 5 then Inc(Result, p^)", "[p]", false],
  ["a flag that no other thread can set", "if done then Break", "done]", true],
  ["a division that a check protects", "if n > 5 then Inc(Result, a div b)", "div", false],
])("%s", (_, body, text, isHoisted) => {
  expect(beforeLoop(body).includes(text)).toBe(isHoisted);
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
  const source = "function F(a, b: Int64): Int64; begin repeat a := a + b * b until a > 9; Result := a end;";
  expect(beforeAndAfter("hoist-invariants", source)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      goto b1
    b1:
      a.7: i64 := phi(b0: a, b1: a.6)
      %2: i64 := b * b
      a.6: i64 := a.7 + %2
      if a.6 > 9 goto b2 else b1
    b2:
      return a.6
    =>
    routine F(a: i64, b: i64): i64
    b0:
      %2: i64 := b * b
      goto b1
    b1:
      a.7: i64 := phi(b0: a, b1: a.6)
      a.6: i64 := a.7 + %2
      if a.6 > 9 goto b2 else b1
    b2:
      return a.6"
  `);
});
