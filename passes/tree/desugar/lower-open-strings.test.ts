import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("only an assignment needs the capacity", () => {
  const source = "procedure P(var s: OpenString; var t: ShortString); begin s := t; t := s end;";
  expect(bodyRewritten("lower-open-strings", source)).toMatchInlineSnapshot(`
    "
      OpenString(s) := t;
      t := OpenString(s);
    =>
      System.ShortAssign(var s as OpenString, LongInt(High(s)), var t);
      t := s as OpenString;
    "
  `);
});
