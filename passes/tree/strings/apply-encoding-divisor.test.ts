import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a length is bytes, shifted by the width", () => {
  const source = `procedure P(a: AnsiString; w: UnicodeString; var n: Int64); begin n := Length(a); n := Length(w) end;`;
  expect(bodyRewritten("apply-encoding-divisor", source)).toMatchInlineSnapshot(`
    "
      n := Length(a);
      n := Length(w);
    =>
      n := ByteLength(a);
      n := ByteLength(w) shr 1;
    "
  `);
});

test("an index is scaled", () => {
  const source = "procedure P(w: UnicodeString; i: Int64; var c: WideChar); begin c := w[i] end;";
  expect(bodyRewritten("apply-encoding-divisor", source)).toMatchInlineSnapshot(`
    "
      c := w[i];
    =>
      c := PWideChar(Advance(Pointer(w), (i - 1) shl 1 * 1))^;
    "
  `);
});
