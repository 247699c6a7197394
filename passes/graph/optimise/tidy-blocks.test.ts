import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

const pruned = (declarations: string) => listing("remove-dead-code", declarations);

test("a chain of blocks becomes one", () => {
  const before = `
    routine F(a: i64): i64
    b0:
      goto b1
    b1:
      square: i64 := a * a
      goto b2
    b2:
      sum: i64 := square + square
      return sum`;
  expect(optimised("tidy-blocks", before)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      square: i64 := a * a
      sum: i64 := square + square
      return sum"
  `);
});

test("an inlined Boolean function branches straight to where its answer leads", () => {
  const text = pruned(`function Inside(x: Int64): Boolean; begin Result := (x > 0) and (x < 9) end;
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
