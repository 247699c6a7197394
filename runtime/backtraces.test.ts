/** An error names its line on both targets and in every interpreter, and on x86-64 its callers, whatever was inlined. */
import { describe, expect, test } from "vitest";
import { isRunnable } from "../properties/verify/evaluate.ts";
import { canExecute } from "../tools/host/execute.ts";
import { evaluate, generate, irOf, openIr, openText } from "../tools/index.ts";

/** The line of each mark, such as `{get}`, is found from the text. */
const program = (heading: string) => `${heading}{$R+}{$Q+}{$C+}
var a: array[1..3] of LongInt; p: ^LongInt; zero: LongInt; call: procedure; x: Double;
function Get(i: LongInt): LongInt;
begin
  Get := a[i] {get}
end;
function Twice(i: LongInt): LongInt;
begin
  Twice := Get(1) +
    Get(i) {twice}
end;
function Read1: LongInt;
begin
  Read1 := p^ {read}
end;
procedure Fault(kind: LongInt);
var s: ShortString;
begin
  case kind of
    1: WriteLn(Twice(zero + 4)); {1}
    2: WriteLn(Read1); {2}
    3: WriteLn(7 div zero); {3}
    4: ReadLn(zero); {4}
    5: Move(p^, s, 100 + zero); {5}
    6: call; {6}
    7: RunError(99); {7}
    8: WriteLn(1 / x); {8}
    9: repeat
         Inc(zero)
       until a[zero] > 0; {9}
    10: Assert(zero > 0); {10}
  end
end;
begin
  Fault(ParamCount) {main}
end.`;

const frames = [
  ["Get:get", "Twice:twice", "Fault:1"],
  ["Read1:read", "Fault:2"],
  ...[3, 4, 5, 6, 7, 8, 9, 10].map((kind) => [`Fault:${kind}`]),
];

function trace(source: string, marks: readonly string[], target: string) {
  const lines = marks.map((each) => {
    const [routine, mark] = each.split(":");
    return `  at ${routine} (sum.pas:${source.split("\n").findIndex((line) => line.includes(`{${mark}}`)) + 1})`;
  });
  return target === "wasm32-wasi" ? lines.slice(0, 1) : lines;
}

const placesIn = ({ stderr }) => stderr.split("\n").filter((line: string) => line.startsWith("  at "));
const finished = (start) => start.advanceTo(start.plan.steps.length);
const lastInterpreted = { "x86_64-linux": "encode", "wasm32-wasi": "encode-wasm" };

describe.each((["x86_64-linux", "wasm32-wasi"] as const).filter(canExecute))("on %s", (target) => {
  test.each([
    ["a program that ends at its first error", "", 2],
    ["one with exceptions", "{$mode objfpc}uses SysUtils;", 2],
    ["one that is not optimised", "{$mode objfpc}", 0],
  ] as const)("each kind of error is placed in %s", (_, heading, level) => {
    const source = program(heading);
    const start = openText(source, { target, level }, "course/sum.pas");
    const stages = [start.after("elaborate"), finished(start)];
    if (heading === "") stages.push(start.after("leave-ssa"), start.after(lastInterpreted[target]));
    for (const [index, marks] of frames.entries()) {
      const conditions = { args: Array(index + 1).fill("x"), input: "no number\n" };
      for (const stage of stages)
        expect(placesIn(evaluate(stage, conditions)), `${marks} after ${stage.pass?.name}`).toEqual(
          trace(source, [...marks, "main:main"], target),
        );
    }
  });

  test("an exception keeps the place of its raise, whatever its handlers and clean-ups do", () => {
    const source = `{$mode objfpc}uses SysUtils, Classes;
      procedure Noise; begin try raise Exception.Create('other') except end end;
      procedure Inner;
      begin
        try
          StrToInt('x') {inner}
        finally Noise end
      end;
      var i: Integer;
      begin
        try
          try Inner except on EDivByZero do end {outer}
        except
          for i := 1 to 9 do Noise;
          raise
        end
      end.`;
    const start = openText(source, { target }, "sum.pas");
    expect(evaluate(finished(start)).stderr).toBe(
      [
        "An unhandled exception occurred:",
        'EConvertError: "x" is an invalid integer',
        ...trace(source, ["Inner:inner", "main:outer"], target),
        "",
      ].join("\n"),
    );
  });

  test("an error in the runtime is placed at its call, and not in a routine that it has called back", () => {
    const source = `{$mode objfpc}uses SysUtils, Classes;
      type TBroken = class(TStream)
        function Read(var Buffer; Count: LongInt): LongInt; override;
      end;
      function TBroken.Read(var Buffer; Count: LongInt): LongInt;
      begin WriteLn(IntToStr(Count)); Result := 0 end;
      var n: LongInt;
      begin
        TBroken.Create.ReadBuffer(n, 4) {call}
      end.`;
    expect(placesIn(evaluate(finished(openText(source, { target }, "sum.pas"))))).toEqual(
      trace(source, ["main:call"], target),
    );
  });

  test("Modula-2 names its lines too", () => {
    const source = "MODULE M;\nVAR p: POINTER TO INTEGER;\nBEGIN\n  p := NIL;\n  p^ := 1\nEND M.";
    expect(placesIn(evaluate(finished(openText(source, { target }, "m.mod"))))).toEqual(["  at main (m.mod:5)"]);
  });

  test("every stage of a random program that ends in an error names the same places", () => {
    let failing = 0;
    for (let seed = 1; failing < 3; seed++) {
      const start = openText(generate(seed, { pass: "insert-checks" }, { target }), { target });
      const expected = placesIn(evaluate(start.after("elaborate")));
      if (expected.length === 0) continue;
      failing++;
      for (let stage = start.after("elaborate"); !stage.isFinished; ) {
        stage = stage.nextTaken();
        if (isRunnable(stage)) expect(placesIn(evaluate(stage)), `seed ${seed}, ${stage.pass?.name}`).toEqual(expected);
      }
    }
  });
});

describe.runIf(canExecute("x86_64-linux"))("callers", () => {
  const target = "x86_64-linux";
  const source = program("");
  const expected = trace(source, [...frames[0], "main:main"], target);

  test("are named after inlining twice, and from the program as text", () => {
    const start = openText(source, { target, optimise: ["inline", "tidy-blocks", "inline"] }, "sum.pas");
    const text = irOf(start.after("inline#2"));
    expect(text).not.toContain("call Get");
    expect(placesIn(evaluate(finished(openIr(text)), { args: ["x"] }))).toEqual(expected);
  });

  test("are the innermost seventeen when the stack overflows", () => {
    const deep = "procedure Deep(n: LongInt); begin Deep(n + 1); WriteLn(n) end;\nbegin Deep(0) end.";
    expect(placesIn(evaluate(finished(openText(deep, { target }, "sum.pas"))))).toEqual(
      Array(17).fill("  at Deep (sum.pas:1)"),
    );
  });

  test("are those of the thread that failed", () => {
    const threaded = `uses cthreads; var p: ^LongInt;
      function Work(Unused: Pointer): PtrInt; begin Work := p^ end;
      begin WaitForThreadTerminate(BeginThread(@Work), 0) end.`;
    expect(placesIn(evaluate(finished(openText(threaded, { target }, "sum.pas"))))).toEqual(["  at Work (sum.pas:2)"]);
  });
});
