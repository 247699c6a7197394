import { expect, test } from "vitest";
import { bodyRewritten, routineRewritten } from "../testing/rewrites.ts";

test("a small record is copied field by field, and a large array by the runtime", () => {
  const source = `type TPair = record a, b: LongInt end; var x, y: TPair; u, v: array[0..99] of Byte;
    procedure P; begin x := y; u := v end;`;
  expect(bodyRewritten("lower-aggregates", source)).toMatchInlineSnapshot(`
    "
      x := y;
      u := v;
    =>
      x.a := y.a;
      x.b := y.b;
      System.MoveBytes(@v, @u, 100);
    "
  `);
});

test("a result is built where the caller says", () => {
  const source = "{$mode objfpc} type TPair = record a, b: LongInt end; function P: TPair; begin Result.a := 1 end;";
  expect(routineRewritten("lower-aggregates", source)).toMatchInlineSnapshot(`
    "
    function P: TPair;
    var
      Result: TPair;
    begin
      Result.a := 1;
    end;
    =>
    procedure P(resultAddress: Pointer);
    var
      Result: TPair;
    begin
      resultAddress^.a := 1;
    end;
    "
  `);
});
