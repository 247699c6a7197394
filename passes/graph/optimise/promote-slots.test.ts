import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

const promoted = (declarations: string) => listing("promote-slots", declarations);

test("a record's fields become registers", () => {
  const text = promoted(`type V = record x, y: Double end;
    function F(a: Double): Double; var p, q: V; begin p.x := a; p.y := a * a; q := p; Result := q.x + q.y end;`);
  expect(text).not.toMatch(/slot|\[/);
});

test("a var argument stays in a register if the callee is inlined, and in memory if not", () => {
  const source = (directive: string) => `procedure Bump(var n: Int64); ${directive} begin n := n + 1 end;
    function F(a: Int64): Int64; var n: Int64; begin n := a; Bump(n); Result := n end;`;
  expect(promoted(source(""))).not.toContain("slot");
  expect(promoted(source("noinline;"))).toContain("slot n");
});

test("an array with a variable index stays in memory", () => {
  expect(
    promoted("function F(i: Int64): Byte; var a: array[0..1] of Byte; begin a[0] := 1; a[1] := 2; Result := a[i] end;"),
  ).toContain("slot a");
});

test("variants keep their bits, a NaN's included", () => {
  expectOutput(
    `type U = record case Byte of 0: (d: Double); 1: (i: Int64); 2: (s: ShortInt); 3: (b: Byte) end;
     procedure F(i: Int64); noinline; var p, q, r: U;
     begin
       p.i := i; q.d := p.d; r.s := -2;
       WriteLn(q.i = i, ' ', r.b)
     end;`,
    "F($7FF0000000000123)",
    "TRUE 254\n",
  );
  expect(
    count(
      promoted(
        "type U = record case Byte of 0: (i: Int64); 1: (b: Byte) end; function F(i: Int64): Byte; var p: U; begin p.i := i; Result := p.b end;",
      ),
      /slot p:/,
    ),
  ).toBe(1);
});

test("a field that is stored and loaded needs no slot", () => {
  const source = "function F(a: Int64): Int64; var r: record x, y: Int64 end; begin r.y := a; Result := r.y end;";
  expect(beforeAndAfter("promote-slots", source)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
      slot r: 16 bytes, align 8
    b0:
      %1: i64 := slot r
      i64[%1 + 8] := a
      %2: i64 := slot r
      Result: i64 := i64[%2 + 8]
      return Result
    =>
    routine F(a: i64): i64
    b0:
      return a"
  `);
});
