import { expect, test } from "vitest";
import { listingAfter } from "../testing/rewrites.ts";

const source = `{$mode objfpc}
  type TForm = class procedure Paint(var m); message 15; end;
  procedure TForm.Paint(var m); begin end;`;

const tablesAfter = (pass: string) =>
  `\n${/^(numbered|data) .*?(?=^procedure)/ms.exec(listingAfter(pass, source))?.[0].trim()}\n`;

test("a directory leads from the class to its messages", () => {
  expect(tablesAfter("elaborate")).toMatchInlineSnapshot(`
    "
    numbered methods TForm$Messages
      15: TForm.Paint;
    end;

    directory System.MessageDirectory
      TForm: TForm$Messages;
    end;
    "
  `);
});

test("both become counts and pointers", () => {
  expect(tablesAfter("lay-out-side-tables")).toMatchInlineSnapshot(`
    "
    data TForm$Messages: 24 bytes, align 8
      +0: 01 00 00 00 00 00 00 00 0f 00 00 00 00 00 00 00
      +16: 00 00 00 00 00 00 00 00
      +16: @TForm.Paint

    data System.MessageDirectory: 32 bytes, align 8
      +0: 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      +16: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      +16: @TForm
      +24: @TForm$Messages
    "
  `);
});
