import { expect, test } from "vitest";
import { plainLoops } from "../../testing/plain-loops.ts";
import { count, expectOutput, listing } from "../../testing/routines.ts";
import { optimised } from "../../testing/text.ts";

const plain = (pass: keyof typeof plainLoops) => optimised(pass, plainLoops[pass]);

test("propagate-ranges drops a check that the counter cannot fail", () => {
  expect(plain("propagate-ranges")).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      goto b1
    b1:
      before: i32 := phi(b0: -1, b2: i)
      i: i32 := before + 1
      goto b2
    b2:
      i32[a] := i
      if i >= 9 goto b3 else b1
    b3:
      return"
  `);
});

test("propagate-ranges keeps a check that the last round fails", () => {
  const source = `{$R+} var a: array[0..9] of Byte;
    procedure F; noinline; var i: LongInt; begin for i := 0 to 10 do begin a[i] := 1; Write(i) end end;`;
  expectOutput(source, "F", "0123456789", 201);
});

test.each([
  [36, false],
  [44, true],
])("propagate-ranges, on a nil test %i bytes into a global of 40, keeps it: %s", (last, isKept) => {
  const tested = plainLoops["propagate-ranges"]
    .replace("if i <=u 9", `wide: i64 := sext32 i\np: i64 := @g + wide\nif p >= 4194304`)
    .replace("i >= 9", `i >= ${last}`);
  expect(optimised("propagate-ranges", `data g: 40 bytes, align 8\n${tested}`).includes(">= 4194304")).toBe(isKept);
});

test("propagate-ranges lets a counter wrap", () => {
  const source = "procedure F; noinline; var b: Byte; begin b := 250; repeat Inc(b, 4); Write(b, ' ') until b < 9 end;";
  expectOutput(source, "F", "254 2 ");
});

test("unroll-loops copies an inner loop's body for each round", () => {
  expect(
    optimised(["unroll-loops", "simplify-algebra", "tidy-blocks"], plainLoops["unroll-loops"]),
  ).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32)
    b0:
      goto b1
    b1:
      i32[a] := 0
      i32[a] := 1
      if n > 0 goto b2 else b1
    b2:
      return"
  `);
});

test("unroll-loops takes a nest from the inside out, and keeps its early exits", () => {
  const source = `function F(n: LongInt): LongInt; noinline; var r, i, j: LongInt;
    begin Result := 0;
      for r := 1 to n do for i := -1 to 1 do for j := -1 to 1 do begin if j > i then Break; Inc(Result, r * 3 + i + j) end
    end;`;
  expect(count(listing("tidy-blocks", source), /^ {2}[ij]\S*: i32 := phi/)).toBe(0);
  expectOutput(source, "Write(F(4))", "180");
});

test("canonicalise-loops gathers the edges into a loop, and those round it", () => {
  expect(plain("canonicalise-loops")).toMatchInlineSnapshot(`
    "routine F(n: i32)
    b0:
      if n > 0 goto b1 else b5
    b1:
      goto b2
    b2:
      i: i32 := phi(b4: i.7, b1: 0)
      j: i32 := i + 1
      if j < 3 goto b4 else b3
    b3:
      if j < n goto b4 else b5
    b4:
      i.7: i32 := phi(b2: j, b3: 7)
      goto b2
    b5:
      return"
  `);
});

test("unswitch-loops makes a loop for each way", () => {
  expect(optimised(["unswitch-loops", "tidy-blocks"], plainLoops["unswitch-loops"])).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      if x > 0 goto b1 else b3
    b1:
      goto b2
    b2:
      before: i32 := phi(b2: i, b1: -1)
      i: i32 := before + 1
      i32[a] := i
      if i >= n goto b5 else b2
    b3:
      goto b4
    b4:
      before.8: i32 := phi(b4: i.9, b3: -1)
      i.9: i32 := before.8 + 1
      if i.9 >= n goto b5 else b4
    b5:
      return"
  `);
});

test("version-loops makes a check once, after the first round", () => {
  expect(plain("version-loops")).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      goto b1
    b1:
      before: i32 := phi(b0: -1, b10: i)
      threshold: i32 := phi(b0: 2, b10: threshold.15)
      i: i32 := before + 1
      if a >= 4194304 goto b2 else b11
    b2:
      i32[a] := i
      if i >= n goto b8 else b3
    b3:
      %12: i32 := n - i
      if %12 >u threshold goto b4 else b10
    b4:
      if a >= 4194304 goto b5 else b9
    b5:
      goto b6
    b6:
      before.13: i32 := phi(b7: i.14, b5: i)
      i.14: i32 := before.13 + 1
      goto b7
    b7:
      i32[a] := i.14
      if i.14 >= n goto b8 else b6
    b8:
      return
    b9:
      goto b10
    b10:
      threshold.15: i32 := phi(b3: threshold, b9: -1)
      goto b1
    b11:
      unreachable"
  `);
});

test("version-loops leaves a range error to come in its own round", () => {
  const source = `{$R+} var a: array of LongInt;
    procedure F(n: LongInt); noinline; var i: LongInt; begin for i := 1 to n do a[i] := a[i - 1] + 2 end;
    procedure Last; begin Write(a[High(a)]) end;`;
  expect(listing("version-loops", source)).toContain("threshold");
  expectOutput(source, "SetLength(a, 40); F(39); Last; a[0] := 1; ExitProc := @Last; F(40)", "7879", 201);
});

test("version-loops sees a store that reaches what the loop loads", () => {
  const source = `var cells: array[0..39] of LongInt;
    procedure F(p: PLongInt; var k, m: LongInt); noinline; var i: LongInt;
    begin for i := 1 to 39 do p[i] := p[i - 1] + (k or m) end;`;
  expect(listing("version-loops", source)).toContain("threshold");
  expectOutput(source, "cells[30] := 1; F(@cells[0], cells[30], cells[0]); Write(cells[39])", "300");
});

test("widen-counters counts in 64 bits", () => {
  expect(plain("widen-counters")).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      %18: i64 := sext32 n
      goto b1
    b1:
      i: i64 := phi(b0: -1, b1: i.19)
      i.19: i64 := i + 1
      offset: i64 := i.19 shl 2
      p: i64 := a + offset
      i32[p] := x
      if i.19 >= %18 goto b2 else b1
    b2:
      return"
  `);
});

test("widen-counters leaves a counter that may wrap", () => {
  const wrapping = plainLoops["widen-counters"].replace("i >= n", "i = n");
  expect(optimised("widen-counters", wrapping)).toContain("sext32 i");
});

test("reduce-strength adds where the loop multiplied", () => {
  expect(plain("reduce-strength")).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      product.10: i32 := 0 * x
      %11: i32 := 1 * x
      goto b1
    b1:
      before: i32 := phi(b0: -1, b1: i)
      product: i32 := phi(b0: product.10, b1: product.12)
      i: i32 := before + 1
      i32[a] := product
      product.12: i32 := product + %11
      if i >= n goto b2 else b1
    b2:
      return"
  `);
});
