import { expect, test } from "vitest";
import { printed } from "../../machine/testing/runs.ts";

test("a goto may enter a loop and a branch", () => {
  const source = `label inside; var n: LongInt;
    begin n := 0; goto inside;
      while n < 3 do begin Write('a'); if n > 9 then begin inside: Write('b'); end; Inc(n); end;
    end.`;
  expect(printed(source)).toBe("baa");
});

test("a scalar is read at its turn, and a string when it is used", () => {
  const source = `var n: LongInt; s: string;
    function Bump: LongInt; begin n := n + 10; Result := 1; end;
    function Change: string; begin s := 'new'; Result := '!'; end;
    begin n := 1; s := 'old'; Write(n + Bump, ' ', s + Change); end.`;
  expect(printed(source)).toBe("2 new!");
});

test("an element that is passed by reference is found after an argument that replaces its array", () => {
  const source = `var a: array of LongInt; i: LongInt;
    function Grow: LongInt; begin SetLength(a, 1000); i := 1; Result := 7; end;
    procedure Put(var target: LongInt; value: LongInt); begin target := value; end;
    begin SetLength(a, 2); i := 0; Put(a[i], Grow); Write(a[0], a[1]); end.`;
  expect(printed(source)).toBe("07");
});

test("the operand that a short circuit skips makes no call and no temporary", () => {
  const source = `function Say(const s: string): string; begin Write(s); Result := s + s; end;
    var i: LongInt;
    begin for i := 1 to 2 do if (i = 2) and (Say('x') = 'xx') or (Say('y') = '') then Write('+'); end.`;
  expect(printed(source)).toBe("yx+");
});

test("a temporary dies with its statement, unless its handle is taken", () => {
  const source = `var s: string; p: PChar;
    function Same: string; begin Result := s; end;
    procedure Go; begin Write(Length(Same)); Write(StringRefCount(s)); p := PChar(Same + '!'); Write(p); end;
    begin s := StringOfChar('a', 3); Go; end.`;
  expect(printed(source)).toBe("31aaa!");
});

test("for-in goes on over the value that it started with, and Exit releases it", () => {
  const source = `var s: string; c: Char; letters: set of Char;
    procedure Early; var c: Char; begin for c in s + 'z' do Exit; end;
    begin s := Copy('abc', 1, 3); Early; for c in s do begin s := ''; Write(c); end;
      letters := ['x', 'z']; for c in letters do begin letters := []; Write(c); end;
    end.`;
  expect(printed(source)).toBe("abcxz");
});

test("a record may be assigned from what only it keeps alive", () => {
  const source = `type TNode = record name: string; kids: array of TNode; end; var r: TNode;
    begin SetLength(r.kids, 1); r.kids[0].name := Copy('kid', 1, 3); r := r.kids[0]; Write(r.name, Length(r.kids)); end.`;
  expect(printed(source)).toBe("kid0");
});

test("dynamic arrays are cut, joined and grown as in fpc", () => {
  const source = `type TRow = array of string; var a, b: TRow; s: string; grid: array of array of Byte;
    begin a := ['p', 'q', 'r']; b := a; Delete(a, 1, 9); Insert(b, a, 0); b := Copy(a, -1, 3);
      SetLength(b, 3); for s in a do Write(s); for s in b do Write(s, '.');
      SetLength(grid, 2, 3); Write(Length(grid[1]), grid[1, 2]); SetLength(b, -1);
    end.`;
  expect(printed(source)).toBe("pqrpp.q..30[201]");
});

test("recursion goes deeper than JavaScript's stack", () => {
  const source = `function Depth(n: LongInt): LongInt; begin if n = 0 then Exit(0); Result := 1 + Depth(n - 1); end;
    begin Write(Depth(50000)); end.`;
  expect(printed(source)).toBe("50000");
});

test("Read takes numbers, characters and lines", () => {
  const source = `var n: Byte; x: Double; c: Char; s: string[3]; t: string;
    begin Read(n, x, c); ReadLn(s, t); Write(n, '|', x:0:2, '|', c, s, '|', t, '|'); Read(c); Write(Ord(c)); end.`;
  expect(printed(source, { input: " $1F\n2.5e1 abcde\r\n" })).toBe("31|25.00| abc|de|26");
  expect(printed("var n: LongInt; begin Read(n); end.", { input: "1x" })).toBe("[106]");
});

test.each([
  ["{$R+} var a: array[1..2] of Byte; i: LongInt; begin i := 3; a[i] := 0; end.", 201],
  ["{$Q+} var n: Int64; begin n := High(Int64); n := n + 1; end.", 215],
  ["var n, m: Int64; begin n := Low(Int64); m := -1; n := n div m; end.", 200],
  ["var x: Double; begin x := 0; x := x / x; end.", 207],
  ["var x: Double; begin x := 0; x := 1 / x; end.", 208],
  ["var p: PLongInt; begin p := nil; p^ := 1; end.", 216],
  ["var p: procedure; begin p := nil; p(); end.", 216],
  ["var s: string; begin SetLength(s, High(Int64)); end.", 203],
])("%s ends with error %i", (source, error) => {
  expect(printed(source)).toBe(`[${error}]`);
});
