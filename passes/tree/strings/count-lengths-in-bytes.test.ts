import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a constant is scaled by the width", () => {
  const source = "procedure P(var a: AnsiString; var w: UnicodeString); begin SetLength(a, 3); SetLength(w, 3) end;";
  expect(bodyRewritten("count-lengths-in-bytes", source)).toMatchInlineSnapshot(`
    "
      SetLength(a, 3, tag 0);
      SetLength(w, 3, tag 2);
    =>
      SetLength(a, 3 bytes, tag 0);
      SetLength(w, 6 bytes, tag 2);
    "
  `);
});

test("any other count is clamped first", () => {
  const source = "procedure P(var w: UnicodeString; n: Int64); begin SetLength(w, n) end;";
  expect(bodyRewritten("count-lengths-in-bytes", source)).toMatchInlineSnapshot(`
    "
      SetLength(w, n, tag 2);
    =>
      SetLength(w, ((if QWord(n) < 281474976710656 then n else if n < 0 then 0 else 281474976710656) shl 1) bytes, tag 2);
    "
  `);
});
