import { expect, test } from "vitest";
import { expectOutput } from "../testing/routines.ts";
import { optimised } from "../testing/text.ts";

test("a variable that only feeds itself is removed", () => {
  const before = `
    routine F(first: i64)
    b0:
      goto b1
    b1:
      idle: i64 := phi(b0: 1, b1: tripled)
      n: i64 := phi(b0: first, b1: less)
      tripled: i64 := idle * 3
      less: i64 := n - 1
      if less < 0 goto b2 else b1
    b2:
      return`;
  expect(optimised("remove-dead-code", before)).toMatchInlineSnapshot(`
    "routine F(first: i64)
    b0:
      goto b1
    b1:
      n: i64 := phi(b0: first, b1: less)
      less: i64 := n - 1
      if less < 0 goto b2 else b1
    b2:
      return"
  `);
});

test("an unused load through nil still faults", () => {
  const source = "procedure F(p: PInt64); noinline; var x: Int64; begin x := p^ end;";
  expectOutput(source, "Write('a'); F(nil); Write('b')", "a", 216);
});

test("an unused result goes, unless computing it may fault", () => {
  const before = `
    data g: 8 bytes, align 8
    routine F(a: i64, p: i64): i64
    b0:
      product: i64 := a * a
      global: i64 := i64[@g]
      pointee: i64 := i64[p]
      tenth: i64 := a sdiv 10
      quotient: i64 := 10 sdiv a
      return a`;
  expect(optimised("remove-dead-code", before)).toMatchInlineSnapshot(`
    "data g: 8 bytes, align 8

    routine F(a: i64, p: i64): i64
    b0:
      pointee: i64 := i64[p]
      quotient: i64 := 10 sdiv a
      return a"
  `);
});
