import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

test("a counter is loaded before its loop", () => {
  const before = `
    data g: 8 bytes, align 8
    routine F(n: i64)
    b0:
      goto b1
    b1:
      old: i64 := i64[@g]
      new: i64 := old + n
      i64[@g] := new
      if n > 0 goto b2 else b1
    b2:
      return`;
  expect(optimised("promote-in-loops", before)).toMatchInlineSnapshot(`
    "data g: 8 bytes, align 8

    routine F(n: i64)
    b0:
      g: i64 := i64[@g]
      goto b1
    b1:
      g.7: i64 := phi(b0: g, b1: new)
      new: i64 := g.7 + n
      i64[@g] := new
      if n > 0 goto b2 else b1
    b2:
      return"
  `);
});

test("a loop that counts in globals loads them once, and still stores them", () => {
  const source = `var i, sum: LongInt; b: Byte;
    procedure F; noinline; begin repeat Inc(sum, i); Inc(b, 100); Inc(i) until i > 9 end;`;
  const loop = listing("promote-in-loops", source).split("phi").slice(1).join();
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
