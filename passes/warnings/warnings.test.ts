/** In each program, `(*!*)` stands just before every token that must be warned of, and nothing else may be. */
import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../../languages/kit/diagnostics.ts";
import { openModula } from "../../properties/testing/modula.ts";
import { type Compilation, openSnapshot, openText, snapshotOf, warningsOf } from "../../tools/index.ts";

const mark = "(*!*)";

function expectMarked(code: string, start: Compilation) {
  const warnings = warningsOf(start);
  const { sources } = start.plan.setting;
  const marked = sources.flatMap(({ text, start }) =>
    [...text.matchAll(/\(\*!\*\)/g)].map(({ index }) => start + index + mark.length),
  );
  const shown = warnings.map((warning) => formatDiagnostic(warning, sources)).join("\n");
  expect(
    warnings.map((warning) => [warning.code, warning.span]),
    shown,
  ).toEqual(marked.map((span) => [code, span]));
}

const prelude = `{$mode objfpc}{$H+}{$goto on} uses SysUtils;
  const Debug = False; Forever = True; Least = 0; Limit = 300;
  type TSuit = (Club, Heart = 5, Spade); TPair = record a, b: Integer end; TRow = array[1..3] of Integer;
  procedure Fill(var x); begin end;
  procedure Fatal; begin WriteLn('fatal'); Halt(1) end;
  var Handler: procedure;
  procedure Die; noreturn; begin Handler end;`;

const declared = (declarations: string) => openText(`${prelude} ${declarations} begin end.`);

const inProcedure = (body: string) =>
  declared(`procedure P(n: Integer; c: Boolean; suit: TSuit; b: Byte; d: Double; const list: array of Integer);
    label 1, 2;
    var x, y, i: Integer; flag: Boolean; r: TPair; row: TRow; s: string; short: ShortString; chars: set of Char;
      p: ^Integer; low: Byte absolute x; items: array of Integer;
    begin ${body} end;`);

const inModula = (text: string) => openModula(`MODULE m; FROM InOut IMPORT WriteInt; ${text} END m.`);

const withFiles = (text: string, files: Record<string, string>) =>
  openText(text, { files: { read: (path) => files[path], list: () => Object.keys(files) } });

describe("uninitialised", () => {
  test.each([
    "WriteLn((*!*)x); WriteLn(x)",
    "if c then x := 1; WriteLn((*!*)x)",
    "if c then x := 1 else x := 2; WriteLn(x)",
    "for i := 1 to 3 do x := (*!*)x + i",
    "(*!*)Inc(x); Include((*!*)chars, 'a'); short := (*!*)short + 'a'; (*!*)p^ := 1",
    "Read(x); Fill(y); Val('1', i, n); Str(n, short); WriteLn(x, y, i, short)",
    "Move(x, y, (*!*)i)",
    "p := @x; p^ := 1; WriteLn(x)",
    "low := 1; WriteLn(x)",
    "WriteLn(s, Length(items), SizeOf(x), High(row))",
    "if c and TryStrToInt(s, x) then WriteLn(x)",
    "if c or TryStrToInt(s, x) then WriteLn((*!*)x)",
    // Parts
    "r.a := 1; WriteLn(r.a, r.(*!*)b)",
    "with r do begin a := 1; b := a end; WriteLn(r.b)",
    "FillChar(r.a, SizeOf(r), 0); WriteLn(r.b)",
    "for i := 1 to n do row[i] := i; WriteLn(row[1])",
    "for i := 1 to n do begin for x := 1 to i - 1 do WriteLn(row[x]); row[i] := i end",
    "for i := 1 to n do row[i] := row(*!*)[i] + 1",
    // Loops
    "for i := 1 to n do x := i; WriteLn((*!*)x, (*!*)i)",
    "for i := 3 downto 1 do x := i; WriteLn(x, i)",
    "if n <= 0 then Exit; for i := 0 to n - 1 do x := i; WriteLn(x)",
    "if Length(list) = 0 then Exit; for i := 0 to High(list) do x := i; WriteLn(x)",
    "for i in [1, 2] do x := i; for y in list do flag := c; WriteLn(x, (*!*)flag)",
    "i := 0; while i < 10 do begin x := i; Inc(i) end; WriteLn(x)",
    "repeat if c then Continue; x := 1 until (*!*)x > 0",
    "while True do begin Read(x); if x > 0 then Break end; WriteLn(x)",
    "for i := 1 to n do if i = 1 then x := i else WriteLn(x)",
    // Choices
    "case suit of Club: x := 1; Heart, Spade: x := 2 end; WriteLn(x)",
    "case suit of Club: x := 1; Heart: x := 2 end; WriteLn((*!*)x)",
    "case n of 1..3: x := 1 end; if n = 2 then WriteLn(x)",
    "case s of 'a': x := 1 end; WriteLn((*!*)x)",
    "if n < 0 then x := 1 else if n = 0 then x := 2 else if n > 0 then x := 3; WriteLn(x)",
    "if c then x := 1; WriteLn; if c then WriteLn(x)",
    "if c then x := 1; c := n > 0; if c then WriteLn((*!*)x)",
    "if (d > 0) and (s = 'a') then x := 1; if (d > 0) and (s = 'a') then WriteLn(x)",
    "if c or (n > 0) then x := 1; if not (c or (n > 0)) then WriteLn((*!*)x)",
    "if Random(2) = 0 then x := 1; if Random(2) = 0 then WriteLn((*!*)x)",
    "flag := False; for i := 1 to n do if c then begin x := i; flag := True end; if flag then WriteLn(x)",
    "flag := False; for i := 1 to n do begin if c then x := i; flag := True end; if flag then WriteLn((*!*)x)",
    "if c then x := 1; if n > 0 then flag := False else flag := Odd(Random(2)); if flag then WriteLn((*!*)x)",
    "flag := False; while not flag do begin if c then x := 1; flag := Odd(Random(2)) end; WriteLn((*!*)x)",
    "if Debug then WriteLn(x)",
    // Jumps
    "if c then goto 1; x := 1; 1: WriteLn((*!*)x)",
    "goto 2; 1: WriteLn(x); Exit; 2: x := 1; goto 1",
    "goto 2; 1: WriteLn((*!*)x); Exit; 2: if c then goto 1",
    "case n of 1: Halt; 2: Fatal; 3: Die; 4: Abort; 5: raise Exception.Create('') else x := 1 end; WriteLn(x)",
    "try x := StrToInt(s) except end; WriteLn((*!*)x)",
    "try x := StrToInt(s) except x := 0 end; WriteLn(x)",
    "try x := 0; y := StrToInt(s) except on e: Exception do WriteLn(e.Message, x, (*!*)y) end",
    "try x := StrToInt(s) finally y := 1 end; WriteLn(x, y)",
    "try x := StrToInt(s) finally WriteLn((*!*)x) end",
  ])("%s", (body) => expectMarked("uninitialised", inProcedure(body)));

  test.each([
    "function (*!*)F(n: Integer): Integer; begin if n > 0 then Result := 1 end;",
    "function (*!*)F(n: Integer): Integer; begin if n > 0 then Exit; F := 1 end;",
    "function F(n: Integer): Integer; begin if n > 0 then Exit(1); Fatal end;",
    "function F: Integer; begin try Exit finally Result := 1 end end;",
    "function F: Integer; safecall; begin Result := StrToInt('1') end;",
    "function (*!*)F: string; begin end; function G(c: Boolean): string; begin if c then Result := Result + 'a' end;",
    "function F: TPair; begin Result.a := 1 end; function G: Integer; begin Result := (*!*)Result + 1 end;",
    "procedure Q(out x: Integer; var y: Integer); begin x := (*!*)x + y end;",
    "procedure Q; var x: Integer = 0; const y: Integer = 0; begin WriteLn(x, y) end;",
    "procedure Q; var x: Integer; procedure SetIt; begin x := 1 end; begin SetIt; WriteLn(x) end;",
    "procedure Q; var x: Integer; procedure SetIt; begin x := 1 end; begin WriteLn((*!*)x); SetIt end;",
    "function F: Integer; procedure SetIt; begin F := 1 end; begin SetIt end;",
    `type TBox = class Loud: Boolean; Size: Integer end;
      procedure Q(box: TBox); var x, y: Integer; begin
        if box.Loud then x := 1; if box.Size > 0 then y := 1; box.Size := 1;
        if box.Loud then WriteLn(x); if box.Size > 0 then WriteLn((*!*)y)
      end;`,
    "type TShape = class function Area: Double; virtual; abstract; end;",
    `generic function Pick<T>: T; var x: T; n: Integer; begin WriteLn((*!*)n); Result := x end;
      procedure Q; begin WriteLn(specialize Pick<Integer>(), specialize Pick<string>()) end;`,
  ])("%s", (declarations) => expectMarked("uninitialised", declared(declarations)));

  test.each([
    "var sum, i: Integer; begin for i := 1 to 3 do sum := sum + i end.",
    "var n: Integer; procedure Count; begin Inc(n) end; begin WriteLn(n); Count end.",
    "var counts: array[1..3] of Integer; begin Inc(counts[1]) end.",
    "var n: Integer; const p: ^Integer = @n; begin p^ := 1; WriteLn(n) end.",
    "var n: Integer = 0; const k: Integer = 0; begin {$if declared(n)} WriteLn(n, k) {$endif} end.",
    "{$mode objfpc} uses fgl; var l: specialize TFPGList<Byte>; begin l := nil; l.Add(1); l.Sort(nil) end.",
  ])("%s", (program) => expectMarked("uninitialised", openText(program)));

  test.each([
    "VAR n: INTEGER; BEGIN WriteInt(n, 0)",
    "PROCEDURE (*!*)Sign(n: INTEGER): INTEGER; BEGIN IF n > 0 THEN RETURN 1 END END Sign;",
    "PROCEDURE Sign(n: INTEGER): INTEGER; BEGIN IF n > 0 THEN RETURN 1 ELSE RETURN 0 END END Sign;",
    "PROCEDURE P; VAR i, x, y: INTEGER; BEGIN FOR i := 1 TO 9 BY 2 DO x := i END; WriteInt(x + (*!*)y, 0) END P;",
    "PROCEDURE F(): INTEGER; VAR x: INTEGER; BEGIN LOOP x := 1; IF x > 0 THEN RETURN x END END END F;",
  ])("%s", (text) => expectMarked("uninitialised", inModula(text)));
});

describe("constant-comparison", () => {
  test.each([
    "WriteLn(b (*!*)>= 0, b (*!*)< 300, 0 (*!*)> b, b (*!*)= -1, b (*!*)<= 255, b (*!*)< Limit)",
    "WriteLn(b > 0, b < 255, b = 0, n >= 0, b - 1 >= 0, Odd(b))",
    "WriteLn(b >= Least, b <= High(Byte), suit <= Spade)",
    "WriteLn(Length(s) (*!*)>= 0, High(list) >= 0)",
    "WriteLn(n (*!*)= n, list[n] (*!*)< list[n], s (*!*)<> s, list[n] = list[b], d = d, Random(9) = Random(9))",
  ])("%s", (body) => expectMarked("constant-comparison", inProcedure(body)));

  test.each([
    "procedure Q; var day: 1..31; begin Read(day); WriteLn(day > 31) end;",
    `generic function IsNegative<T>(x: T): Boolean; begin Result := x < 0 end;
      procedure Q; begin WriteLn(specialize IsNegative<Byte>(1)) end;`,
  ])("%s", (declarations) => expectMarked("constant-comparison", declared(declarations)));

  test("Modula-2", () => {
    const text =
      "PROCEDURE P(n: CARDINAL); VAR i: CARDINAL; BEGIN FOR i := 0 TO n BY 2 DO END; WHILE n (*!*)>= 0 DO END END P;";
    expectMarked("constant-comparison", inModula(text));
  });
});

describe("unreachable", () => {
  test.each([
    "Exit; (*!*)WriteLn; WriteLn",
    "Exit; ; begin end",
    "while c do begin Break; (*!*)WriteLn end; while c do begin Continue; (*!*)WriteLn end",
    "if c then begin Halt; (*!*)WriteLn end; if c then begin Die; (*!*)WriteLn end",
    "Fatal; WriteLn",
    "raise Exception.Create(''); (*!*)WriteLn",
    "goto 1; (*!*)WriteLn; 1: WriteLn",
    "goto 2; 1: Exit; 2: goto 1",
    "if c then Exit else Halt; (*!*)WriteLn",
    "while True do WriteLn; (*!*)WriteLn",
    "repeat if c then Break until False; WriteLn",
    "if False then (*!*)WriteLn",
    "if Debug then WriteLn; if not Debug then Exit; while Forever do WriteLn; WriteLn",
    "try n := 1 except WriteLn end",
    "try Exit finally WriteLn end; (*!*)WriteLn",
    "try raise Exception.Create('') except end; WriteLn",
  ])("%s", (body) => expectMarked("unreachable", inProcedure(body)));

  test.each([
    "function F: Integer; begin Die; Result := 0 end;",
    `generic procedure Q<T>; begin Exit; (*!*)WriteLn end;
      procedure R; begin specialize Q<Byte>(); specialize Q<Char>() end;`,
  ])("%s", (declarations) => expectMarked("unreachable", declared(declarations)));

  test.each([
    "PROCEDURE P; BEGIN RETURN; (*!*)WriteInt(1, 0) END P;",
    "BEGIN LOOP END; (*!*)WriteInt(1, 0)",
    "BEGIN LOOP WHILE TRUE DO EXIT END END; HALT; (*!*)WriteInt(1, 0)",
    "VAR i: INTEGER; BEGIN FOR i := 1 TO 9 BY 2 DO RETURN END",
  ])("%s", (text) => expectMarked("unreachable", inModula(text)));
});

describe("directives", () => {
  test.each([
    "{$warnings off} WriteLn(x); {$warnings on} WriteLn((*!*)y)",
    "{$push}{$warnings off} WriteLn(x); {$pop} WriteLn((*!*)y)",
    "{$warn 5036 off} WriteLn(x); {$warn 5036 on} WriteLn((*!*)y)",
    "{$warn 6018 off}{$warn 4045 off} WriteLn((*!*)x, b >= 0); Exit; WriteLn",
    "{$ifdef NEVER}{$warnings off}{$endif} WriteLn((*!*)x)",
  ])("%s", (body) => expectMarked("uninitialised", inProcedure(body)));

  test("they hold into an include and out of it, but not in another unit", () => {
    const start = withFiles(
      "uses u; procedure Q; var x, y, z: Integer; begin {$i off.inc} WriteLn(x); {$i on.inc} WriteLn((*!*)z) end; begin end.",
      {
        "u.pas":
          "unit u; interface implementation procedure P; var n: Integer; begin WriteLn((*!*)n) end; {$warnings off} end.",
        "off.inc": "{$warnings off}",
        "on.inc": "WriteLn(y); {$warnings on}",
      },
    );
    expectMarked("uninitialised", start);
  });
});

test("a file that is included twice is warned of once", () => {
  const start = withFiles("var b: Byte; begin Read(b); {$i a.inc} {$i a.inc} end.", { "a.inc": "WriteLn(b >= 0);" });
  expect(warningsOf(start)).toHaveLength(1);
});

test("messages name what the user wrote", () => {
  const start = declared(`type TShape = class function Area(Side: Byte): Integer; end;
    function TShape.Area(Side: Byte): Integer;
    var Total, Best: Integer; Corner: TPair;
    begin
      if Side > 300 then Best := Total + Corner.b;
      if Best > 0 then begin Exit(1); WriteLn end;
      if Side > 9 then begin repeat until False; WriteLn end
    end;`);
  expect(warningsOf(start).map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    "warning: the result of Area may be unset; give it a value on every path",
    "warning: this comparison is always false: Side is never above 255",
    "warning: Total is read before it is set; give it a value first",
    "warning: Corner.b is read before it is set; give it a value first",
    "warning: Best may be read before it is set; give it a value first",
    "warning: this code can never run: it follows Exit",
    "warning: this code can never run: the loop before it never ends",
  ]);
});

test("only a program that was read from its source, and is not yet lowered, has warnings", () => {
  const typed = openText("procedure P; var x: Integer; begin WriteLn(x) end; begin end.").after("elaborate");
  const stages = [typed, typed.next(), openSnapshot(JSON.stringify(snapshotOf(typed)))];
  expect(stages.map((stage) => warningsOf(stage).length)).toEqual([1, 0, 0]);
});
