import { expect, test } from "vitest";
import { optimised } from "../testing/text.ts";

const twoTests = (type: string, second: string) =>
  optimised(
    ["remove-repeated-tests", "tidy-blocks"],
    `
    routine F(a: ${type}, b: ${type}): i32
    b0:
      if a < b goto b1 else b4
    b1:
      call G()
      if ${second} goto b2 else b3
    b2:
      return 2
    b3:
      return 3
    b4:
      return 4`,
  );

test("a comparison that was made on the only way here is not made again, even after a call", () => {
  expect(twoTests("i64", "a < b")).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i32
    b0:
      if a < b goto b1 else b2
    b1:
      call G()
      return 2
    b2:
      return 4"
  `);
});

test("nor is its opposite", () => {
  expect(twoTests("i64", "a >= b")).toMatch(/call G\(\)\n {2}return 3/);
});

test.each([
  ["another relation", "i64", "a <u b"],
  ["other operands", "i64", "b < a"],
  ["reals, which may be NaNs", "f64", "a >= b"],
])("a test stays for %s", (_, type, second) => {
  expect(twoTests(type, second).match(/if /g)).toHaveLength(2);
});

test("nothing is known where both ways meet", () => {
  const text = `
    routine F(a: i64, b: i64): i32
    b0:
      if a < b goto b1 else b2
    b1:
      call G()
      goto b2
    b2:
      if a < b goto b3 else b4
    b3:
      return 3
    b4:
      return 4`;
  expect(optimised("remove-repeated-tests", text).match(/if /g)).toHaveLength(2);
});
