import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a field of an element is a base, a scaled index and a constant", () => {
  const source = `type TPair = record a, b: LongInt end; var v: array[1..9] of TPair;
    procedure P(i: Int64); begin v[i].b := 1 end;`;
  expect(bodyRewritten("lay-out-data", source)).toMatchInlineSnapshot(`
    "
      v[i].b := 1;
    =>
      PLongInt(@v + Pointer(i) * 8 - 4)^ := 1;
    "
  `);
});

test("a constant index folds into the address", () => {
  const source = "var v: array[1..9] of Word; procedure P; begin v[3] := 1 end;";
  expect(bodyRewritten("lay-out-data", source)).toMatchInlineSnapshot(`
    "
      v[3] := 1;
    =>
      PWord(@v + 4)^ := 1;
    "
  `);
});
