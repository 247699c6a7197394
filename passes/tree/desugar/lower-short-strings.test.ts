import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("parts are joined in a temporary", () => {
  const source = "procedure P(var s, t: ShortString); begin s := t + s end;";
  expect(bodyRewritten("lower-short-strings", source)).toMatchInlineSnapshot(`
    "
      s := ShortConcat(t, s);
    =>
      System.ShortAssign(var s, 255, var Temporary((joined as Byte := 0; System.ShortAppend(var joined, 255, var t); System.ShortAppend(var joined, 255, var s); joined)));
    "
  `);
});

test("adding to the end needs none", () => {
  const source = "procedure P(var s: ShortString; c: Char); begin s := s + c end;";
  expect(bodyRewritten("lower-short-strings", source)).toMatchInlineSnapshot(`
    "
      s := ShortConcat(s, c);
    =>
      System.ShortAppendChar(var s, 255, c);
    "
  `);
});
