import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a string that is joined to itself is appended to", () => {
  const source = "procedure P(var s: AnsiString; t: AnsiString); begin s := s + t + '!' end;";
  expect(bodyRewritten("find-appends", source)).toMatchInlineSnapshot(`
    "
      s := Concat(s, t, '!');
    =>
      Append(s, t);
      Append(s, '!');
    "
  `);
});

test("one that is not the first part is left alone", () => {
  const source = "procedure P(var s: AnsiString; t: AnsiString); begin s := t + s end;";
  expect(bodyRewritten("find-appends", source)).toMatchInlineSnapshot(`
    "
      s := Concat(t, s);
    =>
      s := Concat(t, s);
    "
  `);
});
