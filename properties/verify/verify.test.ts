/** A verdict is success only if something was checked and held, and blames only the pass that is at fault. */
import { describe, expect, test } from "vitest";
import { canExecute } from "../../tools/host/execute.ts";
import { harnessFor } from "../../tools/host/harness.ts";
import {
  openSnapshot,
  openText,
  type Plugin,
  shrink,
  snapshotOf,
  verify,
  withMutant,
  withPlugins,
} from "../../tools/index.ts";
import { edited, expectVerified } from "../testing/pascal.ts";
import { decisive } from "./conclusion.ts";
import { verdicts, verify as verifyIn } from "./verify.ts";

const editing = (name: string, after: string, change: Parameters<typeof edited>[1]): Plugin => ({
  name,
  after,
  run: (program) => edited(program, change),
});
const open = (source: string, ...plugins: Plugin[]) => openText(source, { changes: [withPlugins(plugins)] });
const sevenAsEight = (node) => (node.kind === "Int" && node.value === 7 ? { ...node, value: 8 } : undefined);

describe("a stage that does not end", () => {
  const tenRounds = "var i, n: LongInt;\nbegin n := 0;\n for i := 1 to 10 do n := n + i;\n WriteLn(n) end.";
  const dropLeaves = editing("drop-leaves", "lower-loops", ({ kind, span }) =>
    kind === "Leave" ? { kind: "Block", body: [], span } : undefined,
  );

  test("diverges, is blamed, and is shrunk to a program that still diverges", () => {
    const report = verify(open(tenRounds, dropLeaves));
    expect(report).toMatchObject({ ok: false, blamed: "drop-leaves", suspects: [] });
    expect(decisive(report.passes)?.status).toBe("diverges");
    const failure = shrink(open(tenRounds, dropLeaves));
    expect(failure?.verdict).toMatchObject({ name: "drop-leaves", status: "diverges" });
    expect(failure?.program).not.toContain("WriteLn");
  });

  test.runIf(canExecute("x86_64-linux"))("also when it is the real executable", () => {
    const start = openText(tenRounds, { changes: [withMutant("empty-routine-jumps-to-itself")] });
    const report = verifyIn(start, { ...harnessFor(), graceMilliseconds: 100 });
    expect(report.blamed).toBe("link-elf");
    expect(report.passes.at(-1)).toMatchObject({
      status: "diverges",
      detail: expect.stringContaining("still running"),
    });
  });

  test("an executable gets the time that its program sleeps", () => {
    const harness = { ...harnessFor(), graceMilliseconds: 0 };
    let allowed = 0;
    const execute = (_, experiment, milliseconds) => {
      allowed = milliseconds;
      return harnessFor().execute(openText("begin end.").image(), experiment, 60_000);
    };
    verifyIn(openText("uses cthreads; begin RTLEventWaitFor(RTLEventCreate, 90000) end.").after("leave-ssa"), {
      ...harness,
      execute,
    });
    expect(allowed).toBeGreaterThan(89_000);
  });

  // Each is one node to the first interpreter, and thousands of operations once it is lowered.
  test.each([
    ["s: string; x: Double", "x := 1.2345e300", "Str(x:0:200, s)", 30],
    ["s: string; x: Double; c: LongInt", "s := '1.2345678901234567890123456789e-300'", "Val(s, x, c)", 30],
    ["s: string; u: UnicodeString", "s := StringOfChar('a', 5000) + #$c3#$a9", "u := s", 2],
    ["s: set of Byte; a, b: Byte", "a := 0; b := 255", "s := [a..b]", 300],
    ["s: set of Byte; a: Byte", "s := []", "for a in s do", 600],
    ["a, b: array[1..2000] of string", "a[1] := 'x'", "b := a", 4],
  ])("is not what lowering makes of %s; %s; %s", (variables, setUp, statement, rounds) => {
    const source = `{$mode objfpc}{$H+} var i: LongInt; ${variables}; begin ${setUp}; for i := 1 to ${rounds} do ${statement} end.`;
    const harness = harnessFor();
    for (const { name, status } of verdicts(openText(source), harness)) {
      expect([name, status]).toEqual([name, expect.stringMatching(/^(agrees|not-runnable)$/)]);
      if (name === "lower-exceptions") break;
    }
  });
});

describe("fuel", () => {
  test("bounds only the reference run, so a later stage that needs more is not passed over", () => {
    const source = `var i, n: LongInt; begin n := 0; for i := 1 to 100000 do n := n + (-i) mod 4; WriteLn(n) end.`;
    const start = openText(source, { changes: [withMutant("remainder-as-mask")] });
    expect(verify(start, { fuel: 2_000_000 }).blamed).toBe("mask-remainders");
  });

  test("that lets nothing run is no success, but the types are still checked", () => {
    expect(verify(openText("begin WriteLn(7) end."), { fuel: 1 })).toMatchObject({ ok: false, blamed: null });
    const illTyped = editing("no-arguments", "lower-sets", (node) =>
      node.kind === "Call" ? { ...node, args: [] } : undefined,
    );
    expect(verify(open("begin WriteLn(7) end.", illTyped), { fuel: 1 }).blamed).toBe("no-arguments");
  });
});

test("a fault after a stage that could not be run has suspects, and nothing is blamed", () => {
  const source = "var p: Pointer; begin GetMem(p, 12345); FreeMem(p); WriteLn(7) end.";
  const replacing = (from: number, to: number) => (node) => (node.value === from ? { ...node, value: to } : undefined);
  const beyondTheInterpreter = editing("greedy", "lower-for", replacing(12345, 2 ** 30));
  const modestButWrong = editing(
    "eight",
    "lower-loops",
    (node) => replacing(2 ** 30, 12345)(node) ?? sevenAsEight(node),
  );
  expect(verify(open(source, beyondTheInterpreter, modestButWrong))).toMatchObject({
    ok: false,
    blamed: null,
    suspects: ["greedy", "lower-loops", "eight"],
  });
});

describe("a run that stops being defined", () => {
  const source = `type R = record a, b: array[1..3] of LongInt end;
    procedure Late; var r1: R; begin r1.a[2] := 1;
      WriteLn(r1.b[2]) end;
    begin WriteLn(7); Late end.`;

  test("is no success, and names the variable and the line", () => {
    const report = verify(openText(source));
    expect(report).toMatchObject({ ok: false, blamed: null });
    const detail = "program.pas:3: the program reads r1.b[2], which it has not initialised";
    expect(report.passes.at(-2)).toMatchObject({ status: "inconclusive", agreesSoFar: true, detail });
  });

  test.each(["elaborate", "number-values"])("does not hide wrong output before it, after %s", (pass) => {
    const report = verify(open(source, editing("eight", pass, sevenAsEight)));
    expect(report.blamed).toBe("eight");
    expect(decisive(report.passes)?.detail).toContain('should be "7\\n" but is "8\\n"');
  });

  test.each([
    ["function Half: LongInt; begin end;\nbegin WriteLn(Half) end.", /:2: .*the result of Half/],
    [
      "var p: PChar; procedure Q; var text: array[0..3] of Char;\nbegin WriteLn(StrLen(PChar(@text))) end; begin Q end.",
      /:2: .*text\[0\]/,
    ],
    ["var p: PLongInt; begin New(p); Dispose(p);\nWriteLn(p^) end.", /:2: .*disposed of/],
  ])("%s", (text, reason) =>
    expect(decisive(verify(openText(text).after("elaborate")).passes)?.detail).toMatch(reason),
  );

  test("by printing an address is compared only up to that line", () => {
    const printing =
      "var n: LongInt; procedure P; var k: Byte; begin WriteLn(k) end; begin WriteLn(7); WriteLn(PtrUInt(@n)); P end.";
    expect(verify(openText(printing))).toMatchObject({ ok: false, blamed: null, suspects: [] });
    expect(verify(open(printing, editing("eight", "lower-for", sevenAsEight))).blamed).toBe("eight");
  });
});

describe("a plug-in before elaborate", () => {
  const source = "begin WriteLn(7) end.";

  test("cannot change the reference unseen", () => {
    const plugin = editing("eight", "parse", (node) => (node.text === "7" ? { ...node, text: "8" } : undefined));
    expect(verify(open(source, plugin))).toMatchObject({
      ok: false,
      blamed: null,
      suspects: ["eight", "decode-literals", "elaborate"],
    });
  });

  test("that changes nothing agrees", () =>
    expectVerified(
      open(
        source,
        editing("same", "parse", () => undefined),
      ),
    ));
});

describe("a snapshot of a late stage", () => {
  const reopened = (source: string, pass: string) =>
    openSnapshot(JSON.stringify(snapshotOf(openText(source).after(pass))));

  test.each(["lower-aggregates", "leave-ssa"])("after %s may copy what is not set, as its source does", (pass) => {
    const source = `type R = record a: Byte; b: LongInt end;
      procedure P; var x, y: R; begin x.a := 1; y := x; WriteLn(y.a) end; begin P end.`;
    expectVerified(reopened(source, pass));
  });

  test("is still inconclusive if it prints what is not set", () => {
    const source =
      "procedure P; var a: array[0..9] of LongInt; i: LongInt; begin for i := 0 to 9 do WriteLn(a[i]) end; begin P end.";
    const report = verify(reopened(source, "allocate-frames"));
    expect(report).toMatchObject({ ok: false, blamed: null });
    expect(decisive(report.passes)?.detail).toContain("not initialised");
  });
});
