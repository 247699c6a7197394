import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a condition branches", () => {
  const source = "procedure P(a, b: Boolean; var n: Byte); begin if a or b then n := 1 end;";
  expect(bodyRewritten("lower-short-circuit", source)).toMatchInlineSnapshot(`
    "
      if a or else b then
        n := 1;
    =>
      region no
        region yes
          if a then
            leave yes;
          if not b then
            leave no;
        end;
        n := 1;
      end;
    "
  `);
});

test("a value is chosen by an if", () => {
  const source = "procedure P(a, b: Boolean); begin a := a and b end;";
  expect(bodyRewritten("lower-short-circuit", source)).toMatchInlineSnapshot(`
    "
      a := a and then b;
    =>
      a := (if a then both := b else both := False; both);
    "
  `);
});
