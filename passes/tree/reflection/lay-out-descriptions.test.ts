import { expect, test } from "vitest";
import { listingAfter } from "../testing/rewrites.ts";

const source = "type TDay = (Mon, Tue); TDays = set of TDay; const p: Pointer = TypeInfo(TDays);";

const descriptionsAfter = (pass: string) =>
  `\n${/^(description|data) .*?(?=^procedure)/ms.exec(listingAfter(pass, source))?.[0].trim()}\n`;

test("a description states facts, and names the descriptions of its parts", () => {
  expect(descriptionsAfter("elaborate")).toMatchInlineSnapshot(`
    "
    description typeinfo$TDays: tkSet 'TDays' of TDays
      element typeinfo$TDay;
    end;

    description typeinfo$TDay: tkEnumeration 'TDay' of TDay
      unit 'Program';
    end;
    "
  `);
});

test("it becomes fpc's bytes, after a pointer to them", () => {
  expect(descriptionsAfter("lay-out-descriptions")).toMatchInlineSnapshot(`
    "
    data typeinfo$TDays: 57 bytes, align 8
      +0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      +16: 00 00 00 00 00 00 00 00 05 05
      +26: 'TDays'
      +31: 05 04 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      +47: 00 00 04 00 00 00 00 00 00 00
      +0: @typeinfo$TDays + 24
      +8: @typeinfo$TDays + 49
      +40: @typeinfo$TDay

    data typeinfo$TDay: 72 bytes, align 8
      +0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      +16: 00 00 00 00 00 00 00 00 03 04
      +26: 'TDay'
      +30: 05 00 00 00 00 01 00 00 00 00 00 00 00 00 00 00
      +46: 00 03
      +48: 'Mon'
      +51: 03
      +52: 'Tue'
      +55: 07
      +56: 'Program'
      +63: 00 04 00 00 00 00 00 00 00
      +0: @typeinfo$TDay + 24
      +8: @typeinfo$TDay + 64
    "
  `);
});
