import { describe, expect, test } from "vitest";
import { evaluate, openText } from "../tools/index.ts";

const open = (uses, body) => openText(`{$mode objfpc} ${uses} var zero: LongInt; begin ${body} end.`);

function run(uses, body) {
  const start = open(uses, body);
  const { ending, stderr } = evaluate(start.advanceTo(start.plan.steps.length));
  return [ending.status, stderr];
}

describe("what nothing handles", () => {
  const place = "  at main (program.pas:1)\n";
  const report = (line) => [217, `An unhandled exception occurred:\n${line}\n${place}`];

  test.each([
    ["StrToInt('x')", report('EConvertError: "x" is an invalid integer')],
    ["WriteLn(1 div zero)", report("EDivByZero: Division by zero")],
    ["try raise TObject.Create finally end", report("Exception object TObject is not of class Exception.")],
    ["RunError(200)", [200, `Runtime error 200\n${place}`]],
  ])("under SysUtils: %s", (body, expected) => {
    expect(run("uses SysUtils;", body)).toEqual(expected);
  });

  test("is a run-time error without SysUtils", () => {
    expect(run("", "raise TObject.Create")).toEqual([217, `Runtime error 217\n${place}`]);
    expect(run("", "try WriteLn(1 div zero) finally end")).toEqual([200, `Runtime error 200\n${place}`]);
  });
});

test("a name that SysUtils lacks is unsupported only where the unit is used", () => {
  expect(() => open("uses SysUtils;", "HookSignal(0)").image()).toThrow("error[unsupported]: HookSignal");
  expect(() => open("", "HookSignal(0)").image()).toThrow("error[unknown-identifier]");
});

test("UTF-7 is written as iconv writes it, and read back", () => {
  const body = `with TEncoding.UTF7 do begin
    Write(StdErr, StringOf(GetBytes(#$416'a.'#$416'.+!"#~ '#$416#$416#$416#9#$D83D#$DE00'-'#$416)));
    Write(StdErr, ' ', GetString(BytesOf('+BBY-a+BBYEFgQW.+-!+2D3eAA--+BBY')) = #$416'a'#$416#$416#$416'.+!'#$D83D#$DE00'-'#$416)
  end`;
  expect(run("uses SysUtils;", body)).toEqual([0, "+BBY-a.+BBY.+-+ACEAIgAjAH4 +BBYEFgQW\t+2D3eAA--+BBY- TRUE"]);
});
