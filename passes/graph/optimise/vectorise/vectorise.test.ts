import { describe, expect, test } from "vitest";
import { targets } from "../../../../languages/facts/target.ts";
import { expectVerified } from "../../../../properties/testing/pascal.ts";
import { evaluate, openText, show, showExplanations } from "../../../../tools/index.ts";
import { plainLoops } from "../../testing/plain-loops.ts";
import { optimised } from "../../testing/text.ts";

test("a fill gains a guard and a vector loop on its back edge", () => {
  expect(optimised("vectorise", plainLoops.vectorise)).toMatchInlineSnapshot(`
    "routine F(a: i64, n: i32, x: i32)
    b0:
      goto b1
    b1:
      before: i32 := phi(b0: -1, b11: i, b9: %22)
      threshold: i32 := phi(b0: 8, b9: threshold, b11: threshold.35)
      i: i32 := before + 1
      wide: i64 := sext32 i
      offset: i64 := wide shl 2
      p: i64 := a + offset
      i32[p] := x
      if i >= n goto b2 else b3
    b2:
      return
    b3:
      %33: i32 := n - i
      if %33 >u threshold goto b4 else b11
    b4:
      i.12: i32 := i + 1
      if i.12 < n goto b5 else b10
    b5:
      %14: i32 := n - i.12
      if %14 >=u 8 goto b6 else b10
    b6:
      %18: i64 := sext32 %14
      %20: i64 := %18 + -8
      %23: i32x4 := splat x
      wide.26: i64 := sext32 i.12
      offset.25: i64 := wide.26 shl 2
      p.24: i64 := a + offset.25
      if %14 <u 1073741824 goto b7 else b10
    b7:
      goto b8
    b8:
      position: i64 := phi(b7: 0, b8: position.34)
      %28: i64 := position shl 2
      %29: i64 := p.24 + %28
      i32x4[%29] := %23
      i32x4[%29 + 16] := %23
      position.34: i64 := position + 8
      if position.34 <= %20 goto b8 else b9
    b9:
      %21: i32 := wrap position.34
      %22: i32 := i + %21
      goto b1
    b10:
      goto b11
    b11:
      threshold.35: i32 := phi(b3: threshold, b10: -1)
      goto b1"
  `);
});

const inObjectMode = (declarations: string, body = "") => `{$mode objfpc}{$H+}
  type Ints = array of Integer; Bytes = array of Byte; Reals = array of Double;
  ${declarations}
  begin ${body} end.`;

const loop = (
  statement: string,
) => `procedure F(var a, b: Ints; var p, q: Bytes; var x, y: Reals; var s: string; k: Integer);
  var i, n: Integer; t: Double;
  begin n := 0; t := 0; for i := 1 to High(a) - 1 do begin ${statement} end; a[0] := n; x[0] := t end;`;

const beforeVectorising = (source: string) => openText(source, { target: "x86_64-linux" }).after("unswitch-loops");

test.each([
  ["a[i] := b[i] * k", "vectorised, 8 rounds at a time"],
  ["p[i] := (q[i - 1] + 2 * q[i] + q[i + 1]) div 4", "vectorised, 16 rounds at a time"],
  ["a[i] := (b[i - 1] + b[i] + b[i + 1]) div 4", "vectorised"],
  ["if q[i] > k then p[i] := 255 else p[i] := 0", "vectorised"],
  ["if a[i] > n then n := a[i]", "vectorised"],
  ["x[i] := y[i - 1] + y[i + 1]", "vectorised, 4 rounds at a time"],
  ["s[i] := Chr(p[i])", "vectorised"],
  ["{$R+}{$Q+} a[i] := b[i] + 1", "vectorised"],
  ["a[i] := a[i - 1] + 1", "not vectorised: a round uses an element that a round near it stores"],
  ["t := t + x[i]", "not vectorised: each round builds on t, and arithmetic on reals is never reordered"],
  ["n := n * 31 + a[i]", "not vectorised: each round needs n from the one before"],
  ["a[i] := b[2 * i]", "not vectorised: it steps 8 bytes between elements of 4"],
  ["a[i] := b[p[i]]", "not vectorised: an address does not move by a constant step"],
  ["if b[i] > 0 then a[i] := 0", "not vectorised: it stores to an element in some rounds only"],
  ["if b[i] = 0 then Break; a[i] := 1", "not vectorised: it may end early"],
  ["a[i] := b[i] div k", "not vectorised: it divides integers"],
  ["x[i] := y[i] * 0.1", "not vectorised: it computes in Extended"],
  ["WriteLn(a[i])", "not vectorised: each round makes a call"],
])("%s is %s", (statement, explanation) => {
  const source = inObjectMode(loop(statement));
  expect(showExplanations(beforeVectorising(source), "F")).toContain(`.pas:5, in F: ${explanation}`);
});

test("a sum of bytes is done in lanes of 16 bits", () => {
  const source = inObjectMode(loop("p[i] := (q[i - 1] + q[i] + q[i + 1] + 2) shr 2"));
  const types = show(beforeVectorising(source).next(), "F").match(/\bi\d+x\d+/g);
  expect(new Set(types)).toEqual(new Set(["i8x16", "i16x8"]));
});

describe.each(targets)("for %s", (target) => {
  function expectPrinted(declarations: string, body: string, stdout: string) {
    const start = openText(inObjectMode(declarations, body), { target }).after("unswitch-loops");
    expect(showExplanations(start, "F")).toContain(": vectorised");
    expect(evaluate(start.next()).stdout).toBe(stdout);
    expectVerified(start);
  }

  test("arrays that overlap at any distance give what one round at a time gives", () => {
    const expected = [-9, -8, -7, -1, 0, 1, 7, 8, 9].map((distance) => {
      const cells = Array.from({ length: 60 }, (_, index) => index);
      for (let i = 0; i < 40; i++) cells[10 + distance + i] = cells[10 + i] + 3;
      return `${cells.reduce((sum, cell, index) => sum + cell * index, 0)} `;
    });
    expectPrinted(
      `procedure F(a, b: PInteger); noinline; var i: Integer; begin for i := 0 to 39 do a[i] := b[i] + 3 end;
       const distances: array[0..8] of Integer = (-9, -8, -7, -1, 0, 1, 7, 8, 9);
       var cells: array[0..59] of Integer; d, i, sum: Integer;`,
      `for d in distances do begin
         for i := 0 to 59 do cells[i] := i;
         F(@cells[10 + d], @cells[10]);
         sum := 0; for i := 0 to 59 do Inc(sum, cells[i] * i); Write(sum, ' ') end`,
      expected.join(""),
    );
  });

  test("an overflow of reals comes in its own round, after the stores before it", () => {
    expectPrinted(
      `procedure F(var x: Reals); noinline; var i: Integer; begin for i := 0 to High(x) do x[i] := x[i] * 4 end;
       var x: Reals; i: Integer;`,
      `SetLength(x, 14); for i := 0 to 13 do x[i] := 1; x[7] := 1e308;
       try F(x) except for i := 0 to 13 do if i <> 7 then Write(x[i]:0:0) end`,
      "4444444111111",
    );
  });

  test("elements that are larger than was hoped are added in 64 bits", () => {
    expectPrinted(
      `procedure F(const b: Ints; var a: Ints); noinline; var i: Integer;
       begin for i := 1 to High(a) do a[i] := (b[i - 1] + b[i]) div 2 end;
       var a, b: Ints;`,
      "SetLength(a, 30); SetLength(b, 30); b[2] := -7; b[13] := MaxInt; b[14] := MaxInt; F(b, a); Write(a[3], ' ', a[14])",
      "-3 2147483647",
    );
  });
});
