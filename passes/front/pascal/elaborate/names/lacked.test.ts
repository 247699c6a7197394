import { expect, test } from "vitest";
import { after, refusal } from "../../../../../properties/testing/pascal.ts";
import { runtime } from "../../../../../tools/installed.ts";
import { defaultOptions } from "../../../../driver/options.ts";
import { StoredUnits } from "../symbols/stored-units.ts";
import { lackedBy } from "./lacked.ts";

const objfpc = { mode: "objfpc", longStrings: true } as const;

test.each([
  ["a template", "uses Generics.Collections; var map: specialize TCuckooD2<Byte, Byte>; begin end.", "TCuckooD2"],
  [
    "a template's member",
    "uses Generics.Collections; var list: specialize TList<Byte>; begin list.Ptr end.",
    "TList<System.Byte>.Ptr",
  ],
  ["a name", "uses Classes; var stream: TResourceStream; begin end.", "TResourceStream"],
  ["a member", "uses Classes; var part: TComponent; begin part.FreeOnRelease end.", "TComponent.FreeOnRelease"],
  [
    "a member under with, not the variable outside",
    "uses Classes; var part: TComponent; VCLComObject: Pointer; begin with part do VCLComObject := nil end.",
    "VCLComObject",
  ],
  [
    "a member in a method, not the routine outside",
    `type T = class procedure Show; end; function GetInterfaceTable: string; begin end;
     procedure T.Show; begin WriteLn(GetInterfaceTable) end; begin end.`,
    "GetInterfaceTable",
  ],
  [
    "a method that is overridden",
    "type T = class procedure GetInterfaceTable; override; end; begin end.",
    "TObject.GetInterfaceTable",
  ],
  [
    "a method that is inherited",
    "type T = class procedure GetInterfaceTable; end; procedure T.GetInterfaceTable; begin inherited end; begin end.",
    "TObject.GetInterfaceTable",
  ],
  [
    "an overload",
    "uses SysUtils; var s: UnicodeString; begin ExecuteProcess(s, [s]) end.",
    "ExecuteProcess(UnicodeString, array of UnicodeString, TExecuteFlags)",
  ],
  [
    "an error of reals",
    "uses Math; begin SetExceptionMask(GetExceptionMask - [exOverflow, exPrecision]) end.",
    "unmasking exPrecision",
  ],
  [
    "an error of reals that is excluded",
    "uses Math; var mask: TFPUExceptionMask; begin Exclude(mask, exOverflow); Exclude(mask, exUnderflow) end.",
    "unmasking exUnderflow",
  ],
])("what the library lacks is unsupported: %s", (_, source, name) => {
  expect(refusal(source, objfpc)).toContain(`error[unsupported]: ${name} is not supported`);
});

test("a protected member that is lacked hides nothing outside its class", () => {
  const source = "{$mode objfpc} uses Classes; var part: TComponent; Invoke: Byte; begin with part do Invoke := 1 end.";
  expect(() => after("elaborate", source)).not.toThrow();
});

test.each(["System", "SysUtils", "Math", "Classes", "Types", "BaseUnix", "Unix", "TermIO", "TypInfo", "Variants"])(
  "%s has none of the names that it lacks",
  (unit) => {
    const { spellings, hidden } = new StoredUnits(runtime.library(defaultOptions), []).headingOf(unit);
    const lacked = lackedBy(unit);
    expect(lacked.size).toBeGreaterThan(0);
    expect(spellings.map((name) => name.toLowerCase()).filter((key) => lacked.has(key) && !hidden.has(key))).toEqual(
      [],
    );
  },
);
