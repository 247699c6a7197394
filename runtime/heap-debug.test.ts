import { describe, expect, test } from "vitest";
import { targets } from "../languages/facts/target.ts";
import { flagsFromWords, settingsFrom } from "../tools/cli/flags.ts";
import { canExecute } from "../tools/host/execute.ts";
import { evaluate, openText } from "../tools/index.ts";

const declarations = `{$mode objfpc}{$H+}
  type PNode = ^TNode; TNode = record Key, Value: Int64; Next: PNode end;
  var s, t: string; w: UnicodeString; a: array of Byte; p: PByte; node: PNode;`;

const runnable = targets.filter(canExecute);

describe.each(runnable)("a program built for %s with --heap-debug", (target) => {
  function run(body) {
    const start = openText(
      `${declarations} begin ${body} end.`,
      settingsFrom(flagsFromWords(["--heap-debug", "--target", target])),
    );
    const { ending, stdout, stderr } = evaluate(start.advanceTo(start.plan.steps.length));
    return { status: ending.status, stdout, stderr };
  }

  test("fills freed bytes", () => {
    expect(run("p := GetMem(40); p[0] := 1; FreeMem(p); Write(p[0], ' ', p[39])").stdout).toBe("221 221");
  });

  test.each([
    ["a double free", "p := GetMem(8); FreeMem(p); FreeMem(p)"],
    ["a free of the middle of a block", "p := GetMem(64); FreeMem(p + 16)"],
    ["a write after free", "p := GetMem(8); FreeMem(p); p[5] := 0"],
    ["following a pointer in a freed block", "New(node); Dispose(node); Write(node^.Next^.Key)"],
    ["a stale handle", "SetLength(s, 3); p := Pointer(s); s := ''; PPointer(@s)^ := p; t := s"],
    ["a handle that points nowhere", "PPointer(@s)^ := Pointer(4096); t := s"],
  ])("stops at %s", (_, body) => {
    expect(run(body)).toMatchObject({
      status: 204,
      stderr: expect.stringMatching(/^Runtime error 204\n( {2}at .*\n)*$/),
    });
  });

  const leaks = "SetLength(w, 3); PPointer(@w)^ := nil; SetLength(a, 5); PPointer(@a)^ := nil; p := GetMem(8)";

  test("names each leaked managed block", () => {
    expect(run(leaks).stderr.trim().split("\n").sort()).toEqual([
      "leak: UnicodeString of length 3, reference count 1",
      "leak: dynamic array of length 5, reference count 1",
    ]);
  });

  test("reports no leak after Halt", () => {
    expect(run(`${leaks}; Halt`)).toMatchObject({ status: 0, stderr: "" });
  });
});
