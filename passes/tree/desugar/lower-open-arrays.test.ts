import { expect, test } from "vitest";
import { bodyRewritten, routineRewritten } from "../testing/rewrites.ts";

test("the high bound is a last parameter", () => {
  const source = "{$mode objfpc} function P(const xs: array of Byte): Int64; begin Result := High(xs) end;";
  expect(routineRewritten("lower-open-arrays", source)).toMatchInlineSnapshot(`
    "
    function P(var xs: array of Byte): Int64;
    var
      Result: Int64;
    begin
      Result := High(xs);
    end;
    =>
    function P(var xs: array of Byte; xsHigh: Int64): Int64;
    var
      Result: Int64;
    begin
      Result := xsHigh;
    end;
    "
  `);
});

test("an argument is its first element and its bound", () => {
  const source = `procedure Q(const xs: array of Byte); begin end; type TBytes = array of Byte;
    procedure P(d: TBytes); var s: array[3..5] of Byte; begin Q(s); Q(d) end;`;
  expect(bodyRewritten("lower-open-arrays", source)).toMatchInlineSnapshot(`
    "
      Q(s[..]);
      Q(d[..]);
    =>
      Q(var s, 2);
      Q(var d[0], Length(d) - 1);
    "
  `);
});
