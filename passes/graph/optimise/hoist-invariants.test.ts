import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";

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

test("a loop that counts in globals loads them once, and still stores them", () => {
  const source = `var i, sum: LongInt; b: Byte;
    procedure F; noinline; begin repeat Inc(sum, i); Inc(b, 100); Inc(i) until i > 9 end;`;
  const loop = listing("hoist-invariants", source).split("phi").slice(1).join();
  expect(count(loop, /:= \w+\[/)).toBe(0);
  expect(count(loop, /\] :=/)).toBe(3);
  expectOutput(source, "i := 5; F; Write(i, ' ', sum, ' ', b)", "10 35 244");
});

test("a global that the loop also changes through a pointer is loaded every round", () => {
  expectOutput(
    "var i: LongInt; procedure F(var n: LongInt); noinline; begin repeat Inc(i); Inc(n, 2) until i > 9 end;",
    "F(i); Write(i)",
    "12",
  );
});
