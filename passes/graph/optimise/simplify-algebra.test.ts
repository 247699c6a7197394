import { expect, test } from "vitest";
import { beforeAndAfter, count, listing } from "../testing/routines.ts";

const optimised = (declarations: string) => listing("remove-dead-code", declarations);

test("constants are gathered, a multiplication by 8 is a shift, and one by 0 goes", () => {
  const source = "function F(a, b: LongInt): LongInt; begin Result := (a - 1 - 2) * 8 + b * 0 end;";
  expect(beforeAndAfter("simplify-algebra", source, ["propagate-constants"])).toMatchInlineSnapshot(`
    "routine F(a: i32, b: i32): i32
    b0:
      %3: i32 := a - 1
      %5: i32 := %3 - 2
      %7: i32 := %5 * 8
      %9: i32 := b * 0
      Result: i32 := %7 + %9
      return Result
    =>
    routine F(a: i32, b: i32): i32
    b0:
      %2: i32 := 1
      %4: i32 := 2
      %6: i32 := 8
      %8: i32 := 0
      %14: i32 := -2
      %13: i32 := a + -1
      %17: i32 := a + -3
      Result: i32 := %17 shl 3
      return Result"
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
  expect(optimised(source(7))).not.toContain("Fail");
  expect(optimised(source(15))).toContain("Fail(201)");
});
