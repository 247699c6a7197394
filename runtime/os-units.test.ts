import { expect, test } from "vitest";
import { refusal } from "../properties/testing/pascal.ts";
import { evaluate, openText } from "../tools/index.ts";

test.each([
  ["a call", "uses BaseUnix; begin FpFork end.", "FpFork()"],
  ["an address", "uses Dos; begin WriteLn(@Exec = nil) end.", "Exec(ShortString, ShortString)"],
  [
    "one overload",
    "uses SysUtils; begin FileCreate('a'); FileCreate('b', &600) end.",
    "FileCreate(AnsiString, LongInt)",
  ],
])("wasm32 refuses what WASI cannot do: %s", (_, source, heading) => {
  const said = refusal(source, { target: "wasm32-wasi" });
  expect(said).toContain(`error[unsupported]: ${heading} needs a system call that wasm32-wasi lacks`);
  expect(said.match(/error\[/g)).toHaveLength(1);
});

const opened = (source) => openText(source, { target: "x86_64-linux" });

test.each([
  ["FpFork", "system call 57"],
  ["FpOpen('a', O_RDONLY or O_NOFOLLOW)", "flags that the interpreters do not model"],
  ["FpOpen('a', O_WRONLY or O_CREAT, &400)", "denies itself"],
  ["GetHeapStatus", "measures its heap"],
])("an interpreter gives up at %s", (call, reason) => {
  const { ending, stdout } = evaluate(
    opened(`uses BaseUnix; begin Write(1); Flush(Output); ${call} end.`).advanceTo(4),
  );
  expect([ending.kind, stdout]).toEqual(["inconclusive", "1"]);
  expect(ending.reason).toContain(reason);
});

test("an exception that leaves a signal's handler ends the program", () => {
  const start = opened(`{$mode objfpc} uses SysUtils, BaseUnix;
    procedure Handle(signal: cint); cdecl; begin Abort end;
    begin FpSignal(SIGUSR1, @Handle); try FpKill(FpGetPid, SIGUSR1) except end end.`);
  const { ending, stderr } = evaluate(start.advanceTo(start.plan.steps.length));
  expect([ending.status, stderr]).toEqual([
    217,
    "An unhandled exception occurred:\nEAbort: Operation aborted\n  at Handle (program.pas:2)\n",
  ]);
});
