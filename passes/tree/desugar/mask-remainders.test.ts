import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a test for a multiple of a power of two is a mask", () => {
  const source = "procedure P(n: Int64; var r: Boolean); begin r := n mod 8 <> 0 end;";
  expect(bodyRewritten("mask-remainders", source)).toMatchInlineSnapshot(`
    "
      r := n mod 8 <> 0;
    =>
      r := n and 7 <> 0;
    "
  `);
});

test("any other remainder stays", () => {
  const source = "procedure P(n: Int64; var r: Boolean); begin r := n mod 6 = 0; r := n mod 2 = 1 end;";
  expect(bodyRewritten("mask-remainders", source)).toMatchInlineSnapshot(`
    "
      r := n mod 6 = 0;
      r := n mod 2 = 1;
    =>
      r := n mod 6 = 0;
      r := n mod 2 = 1;
    "
  `);
});
