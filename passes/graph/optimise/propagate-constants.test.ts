import { expect, test } from "vitest";
import { beforeAndAfter, expectOutput, listing } from "../testing/routines.ts";

const folded = (declarations: string) =>
  listing("remove-dead-code", declarations, ["inline", "propagate-constants", "remove-dead-code"]);

test("a variable is constant if only a dead branch would change it", () => {
  const text = folded(`function F(n: Int64): Int64;
    begin Result := 4; while n > 0 do begin if Result <> 4 then Result := n; Dec(n) end end;`);
  expect(text).toContain("return 4");
});

test("a division by zero is left for run time", () => {
  expectOutput(
    "function F(a, b: LongInt): LongInt; begin Result := a div b end;",
    "Write('a'); Write(F(1, 0))",
    "a",
    200,
  );
});

test("a constant decides a branch, and reaches what follows it", () => {
  const source =
    "function F(a: Int64): Int64; var k: Int64; begin k := 2; if k > 5 then k := a; Result := a * (k + 6) end;";
  expect(beforeAndAfter("propagate-constants", source)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      if 2 > 5 goto b1 else b2
    b1:
      goto b2
    b2:
      k: i64 := phi(b0: 2, b1: a)
      %5: i64 := k + 6
      Result: i64 := a * %5
      return Result
    =>
    routine F(a: i64): i64
    b0:
      %1: i64 := 2
      %3: i64 := 5
      %4: i64 := 6
      goto b1
    b1:
      Result: i64 := a * 8
      return Result"
  `);
});
