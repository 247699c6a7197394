import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

const optimised = (declarations: string) => listing("remove-dead-code", declarations);

test("the blocks that a decided branch leaves become one", () => {
  const source =
    "function F(a: Int64): Int64; var k: Int64; begin k := 1; if k > 0 then a := a * a; Result := a + a end;";
  expect(beforeAndAfter("tidy-blocks", source, ["propagate-constants"])).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      %1: i64 := 1
      %3: i64 := 0
      goto b1
    b1:
      a.7: i64 := a * a
      goto b2
    b2:
      Result: i64 := a.7 + a.7
      return Result
    =>
    routine F(a: i64): i64
    b0:
      %1: i64 := 1
      %3: i64 := 0
      a.7: i64 := a * a
      Result: i64 := a.7 + a.7
      return Result"
  `);
});

test("an inlined Boolean function branches straight to where its answer leads", () => {
  const text = optimised(`function Inside(x: Int64): Boolean; begin Result := (x > 0) and (x < 9) end;
    procedure F(x: Int64; var m: Int64); begin if Inside(x) then m := 1 end;`);
  expect(text).not.toContain("phi");
  expect(count(text, /goto .* else/)).toBe(2);
});

test("an edge does not skip a phi that is read again later", () => {
  expectOutput(
    `procedure F(x: Int64); noinline; var inside: Boolean;
     begin inside := (x > 0) and (x < 9); if inside then Write('*'); Write(Ord(inside)) end;`,
    "F(0); F(5); F(9)",
    "0*10",
  );
});
