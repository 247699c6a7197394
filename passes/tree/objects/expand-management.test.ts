import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

const declarations = `{$mode objfpc}{$H+}{$modeswitch advancedrecords}
  type TLease = record
    Owner: string;
    class operator Finalize(var X: TLease);
    class operator Copy(constref From: TLease; var X: TLease);
  end;
  class operator TLease.Finalize(var X: TLease); begin end;
  class operator TLease.Copy(constref From: TLease; var X: TLease); begin end;`;

const rewritten = (rest: string) => bodyRewritten("expand-management", `${declarations} ${rest}`);

test("a record's operator runs before its fields are finalized", () => {
  expect(rewritten("procedure P(var a, b: TLease); begin a := b; Finalize(b) end;")).toMatchInlineSnapshot(`
    "
      copyRecords(b, a);
      finalizeRecords(b);
    =>
      TLease.operator copy(var b, var a);
      TLease.operator finalize(var b);
      Finalize(b.Owner);
    "
  `);
});

test("an array has a procedure for each operator", () => {
  expect(
    rewritten("type TRow = array[1..9] of TLease; procedure P(var a, b: TRow); begin a := b end;"),
  ).toMatchInlineSnapshot(`
    "
      copyRecords(b, a);
    =>
      copy$TRow$2aa62deb62a75d88(var b, var a);
    "
  `);
});
