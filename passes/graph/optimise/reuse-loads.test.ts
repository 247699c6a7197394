import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

test("a load takes the value that was just stored", () => {
  const source = "function F(var p: Int64; a: Int64): Int64; begin p := a; Result := p + p end;";
  expect(beforeAndAfter("reuse-loads", source)).toMatchInlineSnapshot(`
    "routine F(p: i64, a: i64): i64
    b0:
      i64[p] := a
      %2: i64 := i64[p]
      %3: i64 := i64[p]
      Result: i64 := %2 + %3
      return Result
    =>
    routine F(p: i64, a: i64): i64
    b0:
      i64[p] := a
      Result: i64 := a + a
      return Result"
  `);
});

test("addresses that are computed alike are the same, through any number of pointers", () => {
  const source = `type Row = array[0..9] of Int64; PRow = ^Row; var rows: array[0..9] of PRow;
    function F(i, j: Int64): Int64; begin Result := rows[i]^[j] * rows[i]^[j] end;`;
  expect(count(listing("reuse-loads", source, ["reuse-loads"]), /:= i64\[/)).toBe(2);
});

test.each([
  ["nothing", "", 0],
  ["a store to another global", "h := 2;", 0],
  ["a store to another field", "g.y := 2;", 0],
  ["a branch that stores elsewhere", "if p > 0 then h := 2;", 0],
  ["a store through a pointer", "p := 2;", 1],
  ["a store to part of the field", "PByte(@g.x)[1] := 2;", 1],
  ["a call", "Other;", 1],
  ["a loop that changes it", "while h > 0 do begin Dec(h); g.x := h end;", 1],
])("a stored value, read back after %s", (_, between, loads) => {
  const text = listing(
    "reuse-loads",
    `var g: record x, y: Int64 end; h: Int64; procedure Other; noinline; begin end;
    function F(var p: Int64): Int64; begin g.x := 1; ${between} Result := g.x end;`,
  );
  expect(count(text, /:= i64\[@\S*g\]/)).toBe(loads);
});

test("a byte that is read back has been cut", () => {
  expectOutput(
    "var g: Byte; procedure F(n: LongInt); noinline; begin g := n; WriteLn(g + PShortInt(@g)^) end;",
    "F(510)",
    "252\n",
  );
});
