import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a variable is finalized before the call", () => {
  const source = `{$mode objfpc} procedure Q(n: Byte; out s: AnsiString); begin end;
    procedure P; var s: AnsiString; begin Q(1, s) end;`;
  expect(bodyRewritten("empty-out-arguments", source)).toMatchInlineSnapshot(`
    "
      Q(1, out s);
    =>
      (Finalize(s); Q(1, var s));
    "
  `);
});

test("an element is found only once", () => {
  const source = `{$mode objfpc} var v: array[0..9] of AnsiString; procedure Q(out s: AnsiString); begin end;
    procedure P(i: Int64); begin Q(v[i]) end;`;
  expect(bodyRewritten("empty-out-arguments", source)).toMatchInlineSnapshot(`
    "
      Q(out v[i]);
    =>
      (out := @v[i]; Finalize(out^); Q(var out^));
    "
  `);
});
