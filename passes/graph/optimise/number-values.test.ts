import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";

const numbered = (declarations: string) => listing("number-values", declarations);

test("an operation is reused where it dominates, and not from one arm in the other", () => {
  const products = (body: string) => count(numbered(`function F(a, b: Int64): Int64; begin ${body} end;`), / \* /);
  expect(products("Result := a * b; if a > 0 then Result := Result + b * a")).toBe(1);
  expect(products("if a > 0 then Result := a * b else Result := a * b + 1")).toBe(2);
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
  const text = numbered(`var g: record x, y: Int64 end; h: Int64; procedure Other; noinline; begin end;
    function F(var p: Int64): Int64; begin g.x := 1; ${between} Result := g.x end;`);
  expect(count(text, /:= i64\[@\S*g\]/)).toBe(loads);
});

test("a byte that is read back has been cut", () => {
  expectOutput(
    "var g: Byte; procedure F(n: LongInt); noinline; begin g := n; WriteLn(g + PShortInt(@g)^) end;",
    "F(510)",
    "252\n",
  );
});
