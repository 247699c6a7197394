import { expect, test } from "vitest";
import { after } from "../../../properties/testing/pascal.ts";
import { show } from "../../../tools/index.ts";
import { count, expectOutput, listing, program } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

const inlined = (declarations: string) => listing("inline", declarations);
const medium = `function G(x: Int64): Int64; begin ${"x := x * x + 1; ".repeat(20)} Result := x end;`;

test("a small routine is inlined, and one marked noinline is not", () => {
  const text = optimised(
    "inline",
    `
    routine A(x: i64): i64
    b0:
      a: i64 := x * 3
      return a
    routine B(x: i64): i64 noinline
    b0:
      b: i64 := x * 5
      return b
    routine F(x: i64): i64
    b0:
      first: i64 := call A(x)
      second: i64 := call B(first)
      return second`,
  );
  expect(text.match(/call \w+/g)).toEqual(["call B"]);
});

test("a larger routine is inlined only in a loop, or if it asks", () => {
  const once = "function F(x: Int64): Int64; begin Result := G(x) end;";
  expect(inlined(medium + once)).toContain("call");
  expect(inlined(medium.replace("Int64; begin", "Int64; inline; begin") + once)).not.toContain("call");
  expect(inlined(`${medium} procedure F(x: Int64); begin repeat x := G(x) until x < 0 end;`)).not.toContain("call");
});

test("a chain of routines that each call the last twice does not grow without bound", () => {
  const chain = Array.from({ length: 40 }, (_, n) => `procedure P${n + 1}; inline; begin P${n}; P${n} end;`).join("");
  const text = inlined(`var g: Int64; procedure P0; begin Inc(g) end; ${chain} procedure F; begin P40 end;`);
  expect(count(text, /\n/)).toBeLessThan(1000);
});

test("a small recursive routine is inlined into itself, four levels deep", () => {
  const fibonacci = "function F(n: Int64): Int64; begin if n < 2 then Exit(n); Result := F(n - 1) + F(n - 2) end;";
  expect(count(inlined(fibonacci), /call/)).toBe(32);
  expectOutput(fibonacci, "WriteLn(F(10))", "55\n");
});

test("a recursive routine is inlined only into those of its own recursion", () => {
  const partners = `function F(n: Int64): Int64; forward;
    function G(n: Int64): Int64; begin if n = 0 then Exit(0); Result := n - F(G(n - 1)) end;
    function F(n: Int64): Int64; begin if n = 0 then Exit(1); Result := n - G(F(n - 1)) end;`;
  const tables = show(after("inline", program(partners))).match(/^data .*\$inlined.*(\n .*)+/gm);
  // The one that comes second has copies of both.
  expect(tables.map((table) => new Set(table.match(/@.*/g)).size)).toEqual([1, 2]);
  expectOutput(partners, "WriteLn(F(20), G(20))", "1312\n");
  const outsider = "function G(n: Int64): Int64; begin Result := n; if n > 0 then Result := G(n - 1) + 1 end;";
  expect(count(inlined(`${outsider} function F(n: Int64): Int64; begin Result := G(n) end;`), /call/)).toBe(1);
});

test("the runtime's inline routines are inlined too", () => {
  expect(inlined("{$Q+} function F(a, b: Int64): Int64; begin Result := a + b end;")).not.toContain("CheckedAdd");
});

test("a call becomes the callee's blocks", () => {
  const before = `
    routine Twice(x: i64): i64
    b0:
      sum: i64 := x + x
      return sum
    routine F(a: i64): i64
    b0:
      result: i64 := call Twice(a)
      return result`;
  expect(optimised("inline", before)).toMatchInlineSnapshot(`
    "routine Twice(x: i64): i64
    b0:
      sum: i64 := x + x
      return sum

    data F$inlined: 8 bytes, align 8
      +0: @Twice

    routine F(a: i64): i64
    b0:
      goto b1
    b1:
      sum: i64 := a + a
      goto b2
    b2:
      result: i64 := phi(b1: sum)
      return result"
  `);
});
