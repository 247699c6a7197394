import { expect, test } from "vitest";
import { optimised } from "../testing/text.ts";

test("an operation is reused where it dominates, and not from one arm in the other", () => {
  const before = `
    routine F(a: i64, b: i64): i64
    b0:
      product: i64 := a * b
      if a > 0 goto b1 else b2
    b1:
      again: i64 := a * b
      left: i64 := again + b
      return left
    b2:
      right: i64 := product + b
      return right`;
  expect(optimised("number-values", before)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      product: i64 := a * b
      if a > 0 goto b1 else b2
    b1:
      left: i64 := product + b
      return left
    b2:
      right: i64 := product + b
      return right"
  `);
});

test("a product is computed once, whatever the order of its factors", () => {
  const before = `
    routine F(a: i64, b: i64): i64
    b0:
      ab: i64 := a * b
      ba: i64 := b * a
      difference: i64 := ab - ba
      return difference`;
  expect(optimised("number-values", before)).toMatchInlineSnapshot(`
    "routine F(a: i64, b: i64): i64
    b0:
      ab: i64 := a * b
      difference: i64 := ab - ab
      return difference"
  `);
});
