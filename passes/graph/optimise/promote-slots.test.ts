import { expect, test } from "vitest";
import { expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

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

test.each([
  ["is indexed by a variable", "element: i64 := base + i \n x: i32 := u8[element]"],
  ["is read in part of what was stored", "x: i32 := u8[base]"],
  ["has its address passed on", "x: i32 := call Other(base)"],
])("a slot that %s stays in memory", (_, use) => {
  const before = `
    routine F(i: i64): i32
      slot a: 8 bytes, align 8
    b0:
      base: i64 := slot a
      i64[base] := i
      ${use}
      return x`;
  expect(optimised("promote-slots", before)).toContain("slot a: 8 bytes");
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
});

test("a field that is stored and loaded needs no slot", () => {
  const before = `
    routine F(a: i64): i64
      slot r: 16 bytes, align 8
    b0:
      base: i64 := slot r
      i64[base + 8] := a
      field: i64 := i64[base + 8]
      return field`;
  expect(optimised("promote-slots", before)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      return a"
  `);
});
