import { expect, test } from "vitest";
import { beforeAndAfter, count, listing } from "../testing/routines.ts";

const numbered = (declarations: string) => listing("number-values", declarations);

test("an operation is reused where it dominates, and not from one arm in the other", () => {
  const products = (body: string) => count(numbered(`function F(a, b: Int64): Int64; begin ${body} end;`), / \* /);
  expect(products("Result := a * b; if a > 0 then Result := Result + b * a")).toBe(1);
  expect(products("if a > 0 then Result := a * b else Result := a * b + 1")).toBe(2);
});

test("a product is computed once, whatever the order of its factors", () => {
  const source = "function F(a, b: Int64): Int64; begin Result := a * b - b * a end;";
  expect(beforeAndAfter("number-values", source)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      %2: i64 := a * b
      %3: i64 := b * a
      Result: i64 := %2 - %3
      return Result
    =>
    routine F(a: i64, b: i64): i64
    b0:
      %2: i64 := a * b
      Result: i64 := %2 - %2
      return Result"
  `);
});
