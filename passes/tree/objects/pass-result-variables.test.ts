import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}{$modeswitch advancedrecords}
  type TLease = record
    Owner: string;
    class operator Finalize(var X: TLease);
    class operator Copy(constref From: TLease; var X: TLease);
  end;
  class operator TLease.Finalize(var X: TLease); begin end;
  class operator TLease.Copy(constref From: TLease; var X: TLease); begin end;
  function Make: TLease; begin end;`;

const rewritten = (rest: string) => bodyRewritten("pass-result-variables", `${declarations} ${rest}`);

test("a function works on its caller's variable", () => {
  expect(rewritten("procedure P(a: TLease); begin a := Make end;")).toMatchInlineSnapshot(`
    "
      addRefRecords(a);
      try
        a receives Make();
      finally
        finalizeRecords(a);
      end;
    =>
      addRefRecords(a);
      try
        Make(var a);
      finally
        finalizeRecords(a);
      end;
    "
  `);
});
