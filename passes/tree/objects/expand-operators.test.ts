import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}
  type TMoney = record Cents: Int64 end;
  operator :=(n: LongInt): TMoney; begin end;
  operator +(a, b: TMoney): TMoney; begin end;
  operator =(a, b: TMoney): Boolean; begin end;`;

const rewritten = (rest: string) => bodyRewritten("expand-operators", `${declarations} ${rest}`);

test("operators and conversions are calls", () => {
  expect(rewritten("procedure P(a: TMoney); begin a := a + 5 end;")).toMatchInlineSnapshot(`
    "
      a := a +{operator +} :={operator :=:TMoney}(5);
    =>
      a := operator +(a, operator :=:TMoney(5));
    "
  `);
});

test("`<>` is the opposite of `=`", () => {
  expect(rewritten("procedure P(a, b: TMoney; differ: Boolean); begin differ := a <> b end;")).toMatchInlineSnapshot(`
    "
      differ := a <>{not operator =} b;
    =>
      differ := not operator =(a, b);
    "
  `);
});
