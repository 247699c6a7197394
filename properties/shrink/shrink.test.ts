import fc from "fast-check";
import { expect, test } from "vitest";
import { harnessFor } from "../../tools/host/harness.ts";
import { generate, openText, programs, shrink, verify } from "../../tools/index.ts";
import { withFaulty } from "../testing/pascal.ts";
import { shrink as shrinkIn } from "./shrink.ts";

type Fault = Parameters<typeof withFaulty>[2];

const xorAsOr: Fault = (node) => (node.operator === "xor" ? { ...node, operator: "or" } : undefined);

const byHand = `{$mode delphi}
program Inventory;
const Size = 4;
type
  TItem = record Name: string; Flags, Count: Integer end;
var
  Items: array[1..Size] of TItem;
  I, Total: Integer;

function Toggled(Flags, Mask: Integer; const Why: string): Integer;
begin
  if Why = '' then Exit(0);
  Result := Flags xor Mask;
end;

procedure Report(const Item: TItem);
begin
  with Item do WriteLn(Name, ': ', Count, ' ', Flags);
end;

begin
  Total := 0;
  for I := 1 to Size do
  begin
    Items[I].Name := 'item ' + Chr(Ord('0') + I);
    Items[I].Count := I * I;
    Items[I].Flags := Toggled(I, 3, 'because');
    Total := Total + Items[I].Count;
  end;
  for I := Size downto 1 do Report(Items[I]);
  WriteLn(Total);
end.`;

test("a program that was written by hand loses all that the fault does not need", () => {
  const failure = shrink(withFaulty("lower-for", byHand, xorAsOr));
  const program = failure?.program ?? "";
  expect(program).toContain(" xor ");
  expect(program).not.toMatch(/Total|Name|because/);
  expect(program.length).toBeLessThan(byHand.length * 0.6);
  expect(failure?.expected?.stdout).not.toBe(failure?.actual?.stdout);
  expect(verify(withFaulty("lower-for", program, xorAsOr)).blamed).toBe("lower-for");
  expect(verify(openText(program)).passes.at(-2)?.status).toBe("agrees");
});

test("a generated program shrinks to a few lines", () => {
  const failures = Array.from({ length: 40 }, (_, seed) =>
    withFaulty("lower-for", generate(seed, { pass: "narrow-arithmetic" }), xorAsOr),
  );
  const start = failures.find((each) => verify(each).blamed !== null);
  const lines = start && shrink(start)?.program.trimEnd().split("\n").length;
  expect(lines).toBeLessThanOrEqual(15);
});

test("a statement is taken out of the method that it is in", () => {
  const source = `{$mode objfpc}
    type TThing = class procedure Show; virtual; end;
    procedure TThing.Show; var n: Byte; begin n := 1; WriteLn(n xor n) end;
    begin TThing.Create.Show end.`;
  expect(shrink(withFaulty("lower-for", source, xorAsOr))?.program).not.toContain("class");
});

test("a crash is kept, and directives that matter stay", () => {
  const crash: Fault = (node) => {
    if (node.kind === "Overflowing") throw new Error("no overflow checks today");
  };
  const source = "var a, b: Int64;\nbegin\n a := 1; b := a * 2;\n {$Q+}\n b := a + b;\n {$Q-}\n WriteLn(b - a)\nend.";
  const failure = shrink(withFaulty("remove-with", source, crash));
  expect(failure?.verdict).toMatchObject({ name: "remove-with", status: "invalid" });
  expect(failure?.program).toContain("{$Q+}");
  expect(failure?.program).not.toContain("*");
});

test("an executable that is slow to start is not taken for one that hangs", () => {
  const silentAfterTwoSeconds = (_image, _experiment, milliseconds) => ({
    ...{ stdout: "", stderr: "", operations: 0, leaks: [], repeatable: false },
    ending:
      milliseconds < 2000 ? { kind: "inconclusive", reason: "", isExhausted: true } : { kind: "exited", status: 0 },
  });
  const start = openText("var needless: Byte; begin needless := 1; WriteLn end.");
  const failure = shrinkIn(start, { ...harnessFor(), execute: silentAfterTwoSeconds });
  expect(failure?.verdict).toMatchObject({ name: "link-elf", status: "differs" });
  expect(failure?.program).not.toContain("needless");
});

test("there is nothing to shrink when no pass is blamed", () => {
  expect(shrink(openText("begin WriteLn(1) end."))).toBeUndefined();
});

test("the arbitrary shrinks through well-typed programs only", () => {
  const hasNoLoop = (source: string) => {
    openText(source).after("elaborate");
    return !/\b(while|repeat)\b/.test(source);
  };
  const { counterexample, errorInstance } = fc.check(fc.property(programs({ pass: "lower-loops" }), hasNoLoop), {
    seed: 1,
  });
  expect(String(errorInstance)).toContain("returning false");
  expect(counterexample?.[0].split("\n").length).toBeLessThanOrEqual(12);
});

test("operators that the fault does not need go, though nothing names them", () => {
  const source = `{$mode objfpc}{$modeswitch advancedrecords}
    type TBox = record n: Byte; class operator -(a: TBox): TBox; end;
    class operator TBox.-(a: TBox): TBox; begin Result := a end;
    operator +(a, b: TBox): TBox; begin Result := a end;
    var box: TBox; begin box.n := 1; WriteLn(box.n xor box.n) end.`;
  expect(shrink(withFaulty("lower-for", source, xorAsOr))?.program).toMatch(/^(?!.*operator).*xor/s);
});
