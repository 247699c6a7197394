import { expect, test } from "vitest";
import { listingAfter } from "../testing/rewrites.ts";

const constructorAfter = (body: string) =>
  /^procedure T\.Make.*?^end;/ms.exec(
    listingAfter(
      "expand-fail",
      `{$mode objfpc} type T = class constructor Make; end; constructor T.Make; begin ${body} end;`,
    ),
  )?.[0];

test("a constructor reports whether it failed, however it ends", () => {
  expect(constructorAfter("Fail")).toMatchInlineSnapshot(`
    "procedure T.Make(Self: T);
    var
      failed: Boolean;
    begin
      failed := False;
      try
        failed := True;
        Exit;
      finally
        System.ConstructorEnded(Self, failed);
      end;
    end;"
  `);
});

test("a program without Fail reports nothing", () => {
  expect(constructorAfter("Exit")).not.toContain("ConstructorEnded");
});
