import { expect, test } from "vitest";
import { after } from "../../properties/testing/pascal.ts";
import { Memory } from "./memory.ts";
import { Monitor } from "./monitor.ts";
import { outcomeOf, printed, watched } from "./testing/runs.ts";

test.each([
  ["procedure P; var n: LongInt; begin Write(n); end; begin P; end.", "not initialised"],
  [
    "type R = record a, b: Byte; end; var g: R; procedure P; var l: R; begin l.a := 1; g := l; end; begin P; Write(g.b); end.",
    "not initialised",
  ],
  ["function F: LongInt; begin end; begin Write(F); end.", "has not set it"],
  ["var s: string; begin SetLength(s, 2); Write(s); end.", "not initialised"],
  ["var p: PLongInt; begin New(p); p^ := 1; Dispose(p); Write(p^); end.", "disposed of"],
  ["var p: PLongInt; begin New(p); Dispose(p); Dispose(p); end.", "already free"],
  ["var p: PLongInt; begin p := PLongInt(123456789); Write(p^); end.", "outside"],
  ["var p: PLongInt; procedure P1; var n: LongInt; begin n := 1; p := @n; end; begin P1; Write(p^); end.", "outside"],
  ["var a, b: array[0..9] of Int64; i: LongInt; begin a[0] := 1; b[0] := 1; i := 12; Write(a[i]); end.", "outside"],
  [
    "var p: PChar; s: string; begin s := StringOfChar('x', 3); p := PChar(s); s := ''; Write(p^); end.",
    "after it was freed",
  ],
  ["var p: PChar; begin p := 'abc'; p^ := 'x'; end.", "constant"],
  ["var n: LongInt; begin Write(PtrUInt(@n) mod 1000); end.", "addresses"],
  ["procedure P; begin P; end; begin P; end.", "stack overflows"],
  [
    "uses BaseUnix; var s: Stat; begin FpMkdir('made', &755); FpStat('made', s); Write(s.st_uid); end.",
    "not initialised",
  ],
  ["uses BaseUnix; var s: Stat; begin FpStat('.', s); end.", "has not made"],
  ["uses cthreads; begin RTLEventWaitFor(RTLEventCreate); end.", "every thread waits"],
])("the reference run gives up on %s", (source, reason) => {
  expect(watched(source).ending).toMatchObject({ kind: "inconclusive", reason: expect.stringContaining(reason) });
});

test.each([
  ["function F: LongInt; begin end; begin F; Write('ok'); end.", "ok"],
  ["var r: record a: array[0..0] of Byte; b: Byte; end; i: LongInt; begin r.b := 7; i := 1; Write(r.a[i]); end.", "7"],
  ["var a: array[1..3] of Word; i: LongInt; begin i := 4; Write(PtrUInt(@a[i]) - PtrUInt(@a)); end.", "6"],
])("the reference run accepts %s", (source, output) => {
  expect(printed(source)).toBe(output);
});

test("a run ends when its fuel does", () => {
  const { ending, operations } = watched("begin while True do; end.", { fuel: 10_000 });
  expect([ending, operations]).toMatchObject([
    { kind: "inconclusive", reason: "out of fuel", isExhausted: true },
    10_000,
  ]);
});

test("endless recursion is error 202, with the output flushed", () => {
  const source = "procedure P; var a: array[0..999] of Byte; begin a[0] := 0; P; end; begin Write('before'); P; end.";
  expect(outcomeOf(after("elaborate", source))).toMatchObject({ stdout: "before", ending: { status: 202 } });
});

test.each([4, 8])("a pointer takes %i bytes when the target says so", (size) => {
  const memory = new Memory(new Monitor({ watchUndefined: false, fuel: 1 }), size, { firstAddress: 2 ** 22, junk: 0 });
  const cell = memory.reserve(2 ** 20, true).end - 16;
  memory.fill(cell, 9, 0xff);
  memory.storePointer(cell, 0x61);
  expect([memory.loadPointer(cell), memory.read(cell, 9)]).toEqual([0x61, "a".padEnd(size, "\0").padEnd(9, "\xff")]);
});

test("threads take the same turns whether or not counting uses atomic operations", () => {
  const source = `uses cthreads; var shared, log: string; ticks: LongInt;
    function Work(p: Pointer): PtrInt; var i: LongInt; copy: string;
    begin for i := 1 to 3 do begin copy := shared; Write(PtrInt(p)); copy := ''; InterLockedIncrement(ticks); end; Result := 0; end;
    var a, b: TThreadID;
    begin shared := StringOfChar('s', 2); a := BeginThread(@Work, Pointer(1)); b := BeginThread(@Work, Pointer(2));
      WaitForThreadTerminate(a, 0); WaitForThreadTerminate(b, 0);
    end.`;
  expect(printed(source)).toBe("121212");
});

test("a wait with a time limit ends without real time passing", () => {
  expect(printed("uses cthreads; begin RTLEventWaitFor(RTLEventCreate, 3600000); Write('late'); end.")).toBe("late");
});

test("files live in an overlay that each run starts afresh", () => {
  const source = `var f: Text; s: string;
    begin Assign(f, 'overlay.txt'); {$I-} Reset(f); {$I+} Write(IOResult);
      Rewrite(f); Write(f, 'ab'); Close(f); Append(f); WriteLn(f, 'c'); Close(f); Rename(f, './moved.txt');
      Assign(f, 'moved.txt'); Reset(f); ReadLn(f, s); Close(f); Write(s);
    end.`;
  expect(printed(source)).toBe("2abc");
});

test("what a program has made can be listed and described, though the executable's order may differ", () => {
  const source = `uses SysUtils; var f: Text; found: TSearchRec;
    procedure Make(name, text: string); begin Assign(f, name); Rewrite(f); Write(f, text); Close(f) end;
    begin MkDir('box'); MkDir('box/sub.d'); Make('box/a.t', 'abc'); Make('box/sub.d/b.t', ''); Make('box/c.t', ''); Erase(f);
      if FindFirst('box/?*.?', faAnyFile, found) = 0 then
        repeat Write(found.Name, ' ', found.Attr and faDirectory, ' ', found.Size, ';') until FindNext(found) <> 0;
      FindClose(found);
    end.`;
  expect(watched(source)).toMatchObject({ stdout: "sub.d 16 0;a.t 0 3;", repeatable: false });
});
