import { expect, test } from "vitest";
import { refusal } from "../../../../properties/testing/pascal.ts";

const part = "type IPart = interface end; IMore = interface(IPart) end;";
const whole = (members: string) => `${part} T = class(TInterfacedObject, IPart) F: IPart; ${members} end;`;

test.each([
  ["type R = record class operator Initialize(X: R); end;", "invalid-operator", "var Value: R"],
  ["type R = record class operator Copy(const A: R; var B: R); end;", "invalid-operator", "constref Source"],
  ["type R = record end; operator Finalize(var X: R); begin end;", "invalid-operator", "only a record"],
  [whole("property P: IPart read F write F implements IPart;"), "invalid-property", "no `write` part"],
  [whole("N: Byte; property P: Byte read N implements IPart;"), "invalid-property", "an interface or an instance"],
  [whole("O: TObject; property P: TObject read O implements IPart;"), "invalid-property", "since TObject does not"],
  [whole("M: IMore; property P: IMore read M implements IMore;"), "invalid-property", "does not list IMore"],
  [whole("property P: IPart read F implements IPart, IPart;"), "invalid-property", "already"],
  [`${part} R = record F: IPart; property P: IPart read F implements IPart; end;`, "invalid-member", "only a class"],
  [
    "type P = function: HResult; cdecl; procedure S; safecall; begin end; procedure Q; begin P(@S)() end;",
    "unsupported",
    "safecall",
  ],
])("%s is refused", (declarations, code, words) => {
  const source = `{$mode objfpc}{$modeswitch advancedrecords} ${declarations} begin end.`;
  expect(refusal(source).match(/error\[.*/)?.[0]).toMatch(new RegExp(`\\[${code}\\].*${words}`));
});
