import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

const straightened = (body: string) =>
  listing("straighten-branches", `function F(a, b: Int64; p: PInt64): Int64; begin Result := a; ${body} end;`);

test("a maximum needs no branch", () => {
  const text = straightened("if b > a then Result := b");
  expect(text).toContain("if b > a then b else a");
  expect(text).not.toContain("goto b1 else");
});

test("the second half of an `and` is straightened by itself", () => {
  expect(count(straightened("if (p <> nil) and (p^ > b) then Inc(Result)"), /goto .* else/)).toBe(1);
});

test.each(["Result := p^", "Result := a div b", "p^ := 1"])("%s is not done unasked", (arm) => {
  expect(straightened(`if b > 0 then ${arm}`)).not.toContain("then");
});

test("both arms' values are chosen together", () => {
  expectOutput(
    "procedure F(a, b: Int64); noinline; var t: Int64; begin if a > b then begin t := a; a := b; b := t end; Write(a, b) end;",
    "F(1, 2); F(4, 3)",
    "1234",
  );
});

test("a branch around an addition becomes a select", () => {
  const source = "function F(a, b: Int64): Int64; begin if a < b then a := a + 1; Result := a end;";
  expect(beforeAndAfter("straighten-branches", source)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      if a < b goto b1 else b2
    b1:
      a.5: i64 := a + 1
      goto b2
    b2:
      a.6: i64 := phi(b0: a, b1: a.5)
      return a.6
    =>
    routine F(a: i64, b: i64): i64
    b0:
      a.5: i64 := a + 1
      a.7: i64 := if a < b then a.5 else a
      goto b1
    b1:
      a.6: i64 := phi(b0: a.7)
      return a.6"
  `);
});
