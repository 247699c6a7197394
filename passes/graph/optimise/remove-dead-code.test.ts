import { expect, test } from "vitest";
import { beforeAndAfter, count, expectOutput, listing } from "../testing/routines.ts";

test("a variable that only feeds itself is removed", () => {
  const text = listing(
    "remove-dead-code",
    `procedure F(n: Int64); var idle: Int64;
    begin idle := 1; repeat idle := idle * 3; Dec(n) until n < 0 end;`,
  );
  expect(text).not.toContain("idle");
  expect(count(text, /phi/)).toBe(1);
});

test("an unused load goes if it is of a global, and still faults if it is through nil", () => {
  const source = "var g: Int64; procedure F(p: PInt64); noinline; var x: Int64; begin x := g; x := p^ end;";
  expect(listing("remove-dead-code", source).match(/i64\[.*\]/g)).toEqual(["i64[p]"]);
  expectOutput(source, "Write('a'); F(nil); Write('b')", "a", 216);
});

test("an unused product goes", () => {
  const source = "function F(a: Int64): Int64; var t: Int64; begin t := a * a; Result := a end;";
  expect(beforeAndAfter("remove-dead-code", source)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      t: i64 := a * a
      return a
    =>
    routine F(a: i64): i64
    b0:
      return a"
  `);
});
