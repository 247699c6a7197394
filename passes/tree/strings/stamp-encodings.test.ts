import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("the static type gives the tag", () => {
  const source = "procedure P(var a: AnsiString; var w: UnicodeString); begin SetLength(a, 1); SetLength(w, 1) end;";
  expect(bodyRewritten("stamp-encodings", source)).toMatchInlineSnapshot(`
    "
      SetLength(a, 1);
      SetLength(w, 1);
    =>
      SetLength(a, 1, tag 0);
      SetLength(w, 1, tag 2);
    "
  `);
});

test("a conversion is tagged with its result", () => {
  const source = "procedure P(w: UnicodeString; var u: UTF8String); begin u := w end;";
  expect(bodyRewritten("stamp-encodings", source)).toMatchInlineSnapshot(`
    "
      scope converted
        converted takes UTF8String(w);
        u := converted;
      end;
    =>
      scope converted
        converted takes UTF8String(w, tag 1);
        u := converted;
      end;
    "
  `);
});
