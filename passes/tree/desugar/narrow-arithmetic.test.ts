import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a sum that is cut is computed in 32 bits, but a quotient is not", () => {
  const source = "procedure P(a, b: LongInt); begin a := a * b + 1; a := (a + b) div 3 end;";
  expect(bodyRewritten("narrow-arithmetic", source)).toMatchInlineSnapshot(`
    "
      a := LongInt(Int64(a) * Int64(b) + 1);
      a := LongInt((Int64(a) + Int64(b)) div 3);
    =>
      a := a * b + 1;
      a := LongInt((Int64(a) + Int64(b)) div 3);
    "
  `);
});

test("a comparison is narrowed where that saves a conversion", () => {
  const source =
    "procedure P(a: LongInt; n: Int64; var r: Boolean); begin r := (a + 1) mod 8 = 0; r := n mod 8 = 0 end;";
  expect(bodyRewritten("narrow-arithmetic", source)).toMatchInlineSnapshot(`
    "
      r := (Int64(a) + 1) and 7 = 0;
      r := n and 7 = 0;
    =>
      r := (a + 1) and 7 = 0;
      r := n and 7 = 0;
    "
  `);
});
