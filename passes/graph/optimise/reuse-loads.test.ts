import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

test("a load takes the value that was just stored", () => {
  const before = `
    routine F(p: i64, a: i64): i64
    b0:
      i64[p] := a
      first: i64 := i64[p]
      second: i64 := i64[p]
      sum: i64 := first + second
      return sum`;
  expect(optimised("reuse-loads", before)).toMatchInlineSnapshot(`
    "routine F(p: i64, a: i64): i64
    b0:
      i64[p] := a
      sum: i64 := a + a
      return sum"
  `);
});

test("addresses that are computed alike are the same, through any number of pointers", () => {
  const source = `type Row = array[0..9] of Int64; PRow = ^Row; var rows: array[0..9] of PRow;
    function F(i, j: Int64): Int64; begin Result := rows[i]^[j] * rows[i]^[j] end;`;
  expect(count(listing("reuse-loads", source, ["reuse-loads"]), /:= i64\[/)).toBe(2);
});

test.each([
  ["nothing", "", true],
  ["a store to another global", "i64[@h] := 2", true],
  ["a store to another field", "i64[@g + 8] := 2", true],
  ["a branch that stores elsewhere", "if p > 0 goto b1 else b2 \n b1: i64[@h] := 2 \n goto b2 \n b2:", true],
  ["a store through a pointer", "i64[p] := 2", false],
  ["a store to part of the field", "u8[@g + 1] := 2", false],
  ["a call", "call Other()", false],
  ["a loop that changes it", "goto b1 \n b1: if p > 0 goto b2 else b3 \n b2: i64[@g] := p \n goto b1 \n b3:", false],
])("a stored value, read back after %s", (_, between, isReused) => {
  const before = `
    data g: 16 bytes, align 8
    data h: 8 bytes, align 8
    routine F(p: i64): i64
    b0:
      i64[@g] := 1
      ${between}
      x: i64 := i64[@g]
      return x`;
  expect(optimised("reuse-loads", before)).toContain(isReused ? "return 1" : "x: i64 := i64[@g]");
});

test("a byte that is read back has been cut", () => {
  expectOutput(
    "var g: Byte; procedure F(n: LongInt); noinline; begin g := n; WriteLn(g + PShortInt(@g)^) end;",
    "F(510)",
    "252\n",
  );
});
