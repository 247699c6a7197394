import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a small set is an integer", () => {
  const source = "type TBits = set of 0..7; procedure P(a, b: TBits); begin a := a - b end;";
  expect(bodyRewritten("lower-sets", source)).toMatchInlineSnapshot(`
    "
      a := a - b;
    =>
      a := a and not b;
    "
  `);
});

test("a large set is the runtime's", () => {
  const source = "type TChars = set of Char; procedure P(a, b: TChars); begin a := a + b end;";
  expect(bodyRewritten("lower-sets", source)).toMatchInlineSnapshot(`
    "
      a := a + b;
    =>
      a := (System.SetUnion(var a, var b, var union); union);
    "
  `);
});

test("a literal range is one comparison", () => {
  const source = "procedure P(c: Char; var r: Boolean); begin r := c in ['a'..'z'] end;";
  expect(bodyRewritten("lower-sets", source)).toMatchInlineSnapshot(`
    "
      r := Int64(c) in [97..122];
    =>
      r := QWord(Int64(c)) - 97 <= 25;
    "
  `);
});
