import { expect, test } from "vitest";
import { expectOutput } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

test("a variable is constant if only a dead branch would change it", () => {
  const before = `
    routine F(n: i64): i64
    b0:
      goto loop
    loop:
      k: i64 := phi(b0: 4, test: k, change: n)
      if k <> 4 goto change else test
    change:
      goto loop
    test:
      if n > 0 goto loop else done
    done:
      return k`;
  expect(optimised("propagate-constants", before)).toContain("return 4");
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
  const before = `
    routine F(a: i64): i64
    b0:
      if 2 > 5 goto b1 else b2
    b1:
      goto b2
    b2:
      k: i64 := phi(b0: 2, b1: a)
      factor: i64 := k + 6
      product: i64 := a * factor
      return product`;
  expect(optimised("propagate-constants", before)).toMatchInlineSnapshot(`
    "routine F(a: i64): i64
    b0:
      goto b1
    b1:
      product: i64 := a * 8
      return product"
  `);
});
