import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("a record that can move is found once, through a pointer", () => {
  const source = "type TPair = record a, b: LongInt end; procedure P(q: Pointer); begin with TPair(q^) do a := b end;";
  expect(bodyRewritten("remove-with", source)).toMatchInlineSnapshot(`
    "
      with with_ = q^ as TPair do
        with_.a := with_.b;
    =>
      with_ := @(q^ as TPair);
      with_^.a := with_^.b;
    "
  `);
});

test("a variable needs no pointer", () => {
  const source = "type TPair = record a, b: LongInt end; procedure P; var v: TPair; begin with v do a := 1 end;";
  expect(bodyRewritten("remove-with", source)).toMatchInlineSnapshot(`
    "
      with with_ = v do
        with_.a := 1;
    =>
      v.a := 1;
    "
  `);
});
