import { expect, test } from "vitest";
import { count, listing } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

const pruned = (declarations: string) => listing("remove-dead-code", declarations);

test("constants are gathered, a multiplication by 8 is a shift, and one by 0 goes", () => {
  const before = `
    routine F(a: i32, b: i32): i32
    b0:
      less: i32 := a - 1
      least: i32 := less - 2
      scaled: i32 := least * 8
      nothing: i32 := b * 0
      sum: i32 := scaled + nothing
      return sum`;
  expect(optimised(["simplify-algebra", "remove-dead-code"], before)).toMatchInlineSnapshot(`
    "routine F(a: i32, b: i32): i32
    b0:
      least: i32 := a + -3
      scaled: i32 := least shl 3
      return scaled"
  `);
});

test("neighbouring elements share an address", () => {
  const text = listing(
    "remove-dead-code",
    `var a: array[1..9] of LongInt;
    function F(i: LongInt): Boolean; begin Result := a[i + 1] > a[i] end;`,
  );
  expect(count(text, /shl 2/)).toBe(1);
  expect(text).toMatch(/i32\[(%\d+)\]\n.*i32\[\1 - 4\]/);
});

test("a masked index needs no range check", () => {
  const source = (mask: number) =>
    `{$R+} var a: array[0..7] of Byte; function F(i: LongInt): Byte; begin Result := a[i and ${mask}] end;`;
  expect(pruned(source(7))).not.toContain("Fail");
  expect(pruned(source(15))).toContain("Fail(201)");
});
