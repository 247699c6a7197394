import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import makeWabt from "wabt";
import { imageOf, ran } from "../../passes/back/wasm/testing/programs.ts";
import { inScratchFolder } from "../../tools/host/execute.ts";
import { tiersFor } from "./tiers.js";

const wabt = await makeWabt();
const assembled = (text) => wabt.parseWat("test.wat", text).toBinary({}).buffer;

function hosted(bytes, folder, ...args) {
  writeFileSync(join(folder, "m.wasm"), bytes);
  const command = [join(import.meta.dirname, "main.js"), "m.wasm", "m", ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  return { status, stdout, stderr };
}

test("a program gets its input and arguments, and any exit status", () => {
  const source = "var s: string; begin ReadLn(s); Write(s, ParamCount, ParamStr(2), ParamStr(3)); Halt(250) end.";
  const conditions = { input: "in\n", args: ["--a", "b c"] };
  expect(ran(source, {}, conditions)).toEqual({ status: 250, stdout: "in2b c", stderr: "" });
});

test("files are reached below the current folder, by either kind of path", () => {
  const source = `{$H+} var f: Text; begin
    Assign(f, 'a.txt'); Rewrite(f); Write(f, 'one'); Close(f); Rename(f, './b.txt');
    Assign(f, ParamStr(1)); Append(f); Write(f, ' two'); Close(f);
    {$I-} Assign(f, 'a.txt'); Reset(f); Write(IOResult) end.`;
  inScratchFolder((folder) => {
    const file = join(realpathSync(folder), "b.txt");
    expect(hosted(imageOf(source), folder, file)).toEqual({ status: 0, stdout: "2", stderr: "" });
    expect(readFileSync(file, "utf8")).toBe("one two");
  });
});

test("the heap grows to 500 MB between writes", () => {
  const source = `var i: LongInt; p: PByte; begin
    for i := 1 to 500 do begin p := GetMem(1000000); p[999999] := i mod 10; Write(p[999999]); Flush(Output) end end.`;
  expect(ran(source)).toEqual({ status: 0, stdout: "1234567890".repeat(50), stderr: "" });
});

test("large blocks that were freed are merged and used again", () => {
  const source = `{$mode objfpc} var a: array[0..15] of array of Byte; i, k, n, old: LongInt; begin
    for i := 1 to 3000 do begin
      k := Random(16); old := Length(a[k]); n := Random(3) * (1100000 + Random(2000000));
      if (old > 0) and ((a[k][0] <> k + 1) or (a[k][old - 1] <> k + 1)) then Halt(1);
      SetLength(a[k], n);
      if (n > old) and ((a[k][old] <> 0) or (a[k][n - 1] <> 0)) then Halt(2);
      if n > 0 then begin a[k][0] := k + 1; a[k][n - 1] := k + 1 end
    end;
    for k := 0 to 15 do a[k] := nil;
    GetMem(1900000000) end.`;
  expect(ran(source)).toEqual({ status: 0, stdout: "", stderr: "" });
});

test.each([
  ["text", Buffer.from("begin end."), "magic word"],
  ["a module that is cut short", imageOf("begin end.").subarray(0, 200), ""],
  ["a library", assembled('(module (memory (export "memory") 1))'), "it exports no function _start"],
  ["a module with no memory", assembled('(module (func (export "_start")))'), "it exports no memory"],
  ["a module for another host", assembled('(module (import "env" "f" (func)))'), 'it imports "env.f"'],
])("%s is refused in one line", (_, bytes, why) => {
  const { status, stderr } = inScratchFolder((folder) => hosted(bytes, folder));
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^nanopas: m is not a WASI command: .*${why}.*\n$`));
});

test("a trap in a module from elsewhere is named", () => {
  const bytes = assembled('(module (memory (export "memory") 1) (func (export "_start") unreachable))');
  expect(inScratchFolder((folder) => hosted(bytes, folder))).toMatchObject({
    status: 134,
    stderr: "nanopas: m trapped: unreachable\n",
  });
});

test("the optimising compiler gets all of a small module, what is hot in a large one, and no giant function", () => {
  const tiersOf = (functions, size) =>
    tiersFor(assembled(`(module ${`(func ${"nop ".repeat(size)})`.repeat(functions)})`));
  expect(tiersOf(3, 1000)).toContain("--no-liftoff");
  expect(tiersOf(3, 200_000)).toEqual([]);
  expect(tiersOf(1, 600_000)).toContain("--no-wasm-tier-up");
});
