import { describe, expect, test } from "vitest";
import { ran } from "../../passes/back/wasm/testing/programs.ts";

const program = (body) => `{$mode objfpc}{$H+}
  type PNode = ^TNode; TNode = record Key: LongInt; Far: array[1..300000] of LongInt; Last: LongInt end;
  var node: PNode; numbers: array of LongInt; s: string; call: procedure; p: Pointer; zero, guard: LongInt;
  function Deep(n: LongInt): LongInt; begin if n = 0 then Exit(0); Result := Deep(n - 1) xor n end;
  function Framed(n: LongInt): LongInt; var a: array[0..999] of LongInt;
  begin FillChar(a, SizeOf(a), 1); if n = 0 then Exit(0); Result := Framed(n - 1) + a[n mod 1000] and 1 end;
  procedure Huge; var a: array[0..99999999] of LongInt; begin a[zero] := 1; Write(a[guard]) end;
  procedure Unused; var x: LongInt; begin x := node^.Key end;
  procedure Last; begin Write(' last ', guard, ' ', Framed(3)) end;
  begin ExitProc := @Last; guard := 7; zero := ParamCount; Write('first'); ${body} end.`;

describe.each([0, 2])("at -O%i, output is flushed and exit procedures run after", (level) => {
  test.each([
    ["a division by zero", 200, "Write(guard div zero)"],
    ["an overflow of the engine's stack", 202, "Write(Deep(-1))"],
    ["an overflow of the shadow stack", 202, "Write(Framed(-1))"],
    ["a frame that is larger than the stack", 202, "Huge"],
    ["running out of memory", 203, "repeat p := GetMem(300000000) until False"],
    ["a read through nil", 216, "Write(node^.Key)"],
    ["a read through nil that nothing uses", 216, "Unused"],
    ["a write far from nil", 216, "node^.Last := 1"],
    ["an element of an empty array", 216, "numbers[zero + 1000000] := 1"],
    ["a character of an empty string", 216, "Write(s[1])"],
    ["a block move to nil", 216, "FillChar(node^, SizeOf(TNode), 0)"],
    ["a wild pointer", 216, "Write(PLongInt($12345678)^)"],
    ["a call through nil", 216, "call()"],
  ])("%s", (_, status, body) => {
    expect(ran(program(body), { level })).toEqual({
      status,
      stdout: "first last 7 3",
      stderr: expect.stringMatching(`^Runtime error ${status}\n  at \\w+ \\(program.pas:\\d+\\)\n$`),
    });
  });
});

test("recursion goes as deep as 8 MiB allow natively", () => {
  expect(ran(program("Write(' ', Deep(520000), ' ', Framed(2050))"))).toMatchObject({
    status: 0,
    stdout: "first 520000 2050 last 7 3",
  });
});

test("an index that is negative before its constant is added is no fault", () => {
  const body = "New(node); zero := -200000; node^.Far[zero + 200001] := 5; Write(node^.Far[1])";
  expect(ran(program(body))).toMatchObject({ status: 0, stdout: "first5 last 7 3" });
});
