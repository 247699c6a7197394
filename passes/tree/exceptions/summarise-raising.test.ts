import { expect, test } from "vitest";
import { after } from "../../../properties/testing/pascal.ts";
import { summariseRaising } from "./summarise-raising.ts";

function raising(declarations) {
  const { program, plan } = after("insert-refcounts", `{$mode objfpc}{$H+} ${declarations} begin end.`);
  const summaries = [...summariseRaising.summarise(program, plan.setting)];
  return summaries
    .filter(([, mayRaise]) => mayRaise)
    .map(([name]) => name)
    .sort();
}

const circle = (inB) => `procedure B; forward; procedure A; begin B end; procedure B; begin A; ${inB} end;`;

test("routines that call each other raise only if something else in one of them does", () => {
  expect(raising(circle(""))).toEqual([]);
  expect(raising(circle("raise TObject.Create"))).toEqual(["A", "B"]);
});

test("a check and an indirect call may raise, and making a string may not", () => {
  expect(
    raising(`
      function Quotient(a, b: Byte): Byte; begin Result := a div b end;
      procedure Through(code: TProcedure); begin code() end;
      function Twice(const s: string): string; begin Result := s + s end;`),
  ).toEqual(["Quotient", "Through"]);
});
