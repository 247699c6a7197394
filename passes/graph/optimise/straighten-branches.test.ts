import { expect, test } from "vitest";
import { count, expectOutput, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

const straightened = (body: string) =>
  listing("straighten-branches", `function F(a, b: Int64; p: PInt64): Int64; begin Result := a; ${body} end;`);

/** A routine that does something more if `b` is the greater, and then gives `x` in place of `a`. */
const withArm = (arm: string) => `
    routine F(a: i64, b: i64, p: i64): i64
    b0:
      if b > a goto b1 else b2
    b1:
      ${arm}
      goto b2
    b2:
      result: i64 := phi(b0: a, b1: x)
      return result`;

test("a maximum needs no branch", () => {
  const text = optimised("straighten-branches", withArm("").replace("b1: x", "b1: b"));
  expect(text).toContain("if b > a then b else a");
  expect(text).not.toContain("goto b1 else");
});

test("the second half of an `and` is straightened by itself", () => {
  expect(count(straightened("if (p <> nil) and (p^ > b) then Inc(Result)"), /goto .* else/)).toBe(1);
});

test.each(["x: i64 := i64[p]", "x: i64 := a sdiv b", "x: i64 := 1 \n i64[p] := x"])("%j is not done unasked", (arm) => {
  expect(optimised("straighten-branches", withArm(arm))).toContain("goto b1 else b2");
});

test("both arms' values are chosen together", () => {
  expectOutput(
    "procedure F(a, b: Int64); noinline; var t: Int64; begin if a > b then begin t := a; a := b; b := t end; Write(a, b) end;",
    "F(1, 2); F(4, 3)",
    "1234",
  );
});

test("a branch around an addition becomes a select", () => {
  expect(optimised("straighten-branches", withArm("x: i64 := a + 1"))).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64, p: i64): i64
    b0:
      x: i64 := a + 1
      result.6: i64 := if b > a then x else a
      goto b1
    b1:
      result: i64 := phi(b0: result.6)
      return result"
  `);
});
