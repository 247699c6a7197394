import { describe, expect, test } from "vitest";
import { after, refusal } from "../../../../properties/testing/pascal.ts";

const objfpc = { mode: "objfpc", longStrings: true } as const;
const headings = (source: string, settings = {}) =>
  refusal(source, { ...objfpc, ...settings }).match(/\d+:\d+: error.*/g);
const within = (statement: string) =>
  `type TSpot = record width: Byte end; TDay = (Mon, Tue); var n: LongInt; x: Double; s: string; p: ^TSpot; spot: TSpot;
   procedure Grow(var size: LongInt; const by: string); begin end;
   begin ${statement} end.`;

describe("a refusal says why, and what to write instead", () => {
  test.each([
    ["n := x", "type-mismatch", "cannot assign Double to LongInt; use Round or Trunc"],
    ["s := n", "type-mismatch", "use Str"],
    ["if n then", "type-mismatch", "a condition must be Boolean, not LongInt"],
    ["if n > 0 and x < 1 then", "type-mismatch", "put comparisons in parentheses"],
    ["p.width := 1", "type-mismatch", "write ^.width"],
    ["WriteLn(spot)", "type-mismatch", "cannot write TSpot"],
    ["WriteLn(n:1:2)", "type-mismatch", "leave out the decimals"],
    ["Grow(spot.width, '')", "type-mismatch", "the variable must have exactly that type"],
    ["for x := 1 to 2 do", "type-mismatch", "use while"],
    ["Writln(n)", "unknown-identifier", "did you mean WriteLn?"],
    ["spot.widht := 1", "unknown-identifier", "did you mean width?"],
    ["Grow(3, '')", "not-a-variable", "Grow's var parameter size needs a variable"],
    ["for n := 1 to 2 do n := 5", "not-a-variable", "a for loop is counting with it"],
    ["Grow(n)", "wrong-arguments", "Grow takes 2 arguments, but is given 1; write Grow(size, by)"],
    ["Inc()", "wrong-arguments", "Inc takes 1 to 2 arguments"],
    ["n := Grow(n, s)", "not-a-value", "a procedure gives no value"],
    ["n := TDay", "not-a-value", "TDay is a type"],
    ["spot.width", "not-a-statement", "assign it"],
    ["n := n(2)", "not-callable", "is an operator missing?"],
    ["n := LongInt(x)", "illegal-cast", "use Round or Trunc"],
    ["n := n div 0", "division-by-zero", "always zero"],
    ["case n of 1..5: ; 3: end", "duplicate", "covers the same value"],
    ["case s of 'a'..'c': ; 'bee': end", "duplicate", "covers the same value"],
    ["case n of n: end", "not-constant", "must be known"],
    ["{$R+} spot.width := 256", "out-of-range", "256 is outside the range 0..255"],
    ["WriteLn(Succ(Tue))", "out-of-range", "outside the range 0..1"],
    ["for spot.width := 1 to 2 do", "invalid-counter", "declare one here"],
    ["Break", "not-in-loop", "use Exit"],
    ["goto 9", "invalid-label", "label 9;"],
    ["GetMemoryManager(n)", "unsupported", "GetMemoryManager is not supported"],
  ])("%s", (statement, code, words) => {
    expect(headings(within(statement))).toEqual([expect.stringContaining(`error[${code}]`)]);
    expect(refusal(within(statement), objfpc)).toContain(words);
  });

  test.each([
    ["var a, A: Byte;", "duplicate"],
    ["function F: Byte; var Result: Byte; begin end;", "duplicate"],
    ["procedure P(a: Byte); begin end; procedure P(b: Byte); begin end;", "duplicate"],
    ["procedure P; forward;", "missing-body"],
    ["function F: Byte; forward; function F: Char; begin end;", "heading-mismatch"],
    ["procedure P(a: Byte = 1; b: Byte); begin end;", "invalid-default"],
    ["type T = record inner: T end;", "invalid-type"],
    ["type T = set of LongInt;", "invalid-type"],
    ["type T = record case Byte of 0: (s: string) end;", "invalid-type"],
    ["type P = ^Missing;", "unknown-identifier"],
    ["const Row: array[1..3] of Byte = (1, 2);", "type-mismatch"],
    ["var n: Byte; m: n;", "not-a-type"],
    ["var a, b: array[0..600000000] of Byte;", "too-large"],
    ["procedure P; var a: array[0..300000000] of Int64; begin end;", "too-large"],
    ["threadvar a: array[0..100000000] of Byte;", "too-large"],
    ["const Much: Currency = 1e15;", "out-of-range"],
    ["type T = bitpacked record s: string end;", "invalid-type"],
    ["type T = bitpacked array of Boolean;", "invalid-type"],
    ["var anything: TVariantManager;", "unsupported"],
    ["procedure P; external name 'machine.syscall';", "unsupported"],
    ["procedure P(n: Byte); external name 'q'; procedure Q; public name 'q'; begin end;", "unsupported"],
    ["procedure P; alias: 'q'; begin end; procedure Q; public name 'q'; begin end;", "duplicate"],
  ])("%s", (declarations, code) => {
    expect(headings(`${declarations} begin end.`)).toEqual([expect.stringContaining(`error[${code}]`)]);
  });
});

test.each([
  ["Inc(r.small)", "not-a-variable"],
  ["with r do Read(small)", "not-a-variable"],
  ["p := @flags[1]", "not-a-variable"],
  ["Change(r.astride)", "not-a-variable"],
  ["Move(r.small, p, 1)", "not-a-variable"],
  ["for r.astride in plain do", "not-a-variable"],
  ["Count(bytes)", "type-mismatch"],
  ["plain := bytes", "type-mismatch"],
])("of what is bitpacked, %s is refused", (statement, code) => {
  const source = `var r: bitpacked record whole: Byte; small: 0..7; astride: Byte end; p: Pointer;
    flags: bitpacked array[0..3] of Boolean; bytes: bitpacked array[0..3] of Byte; plain: array[0..3] of Byte;
    procedure Change(var b: Byte); begin end; procedure Count(const all: array of Byte); begin end;
    begin Change(r.whole); Change(bytes[1]); ${statement} end.`;
  expect(headings(source)).toEqual([expect.stringContaining(`error[${code}]`)]);
});

test("overloads that fit equally well are ambiguous", () => {
  const source =
    "procedure P(a: Byte; b: Int64); begin end; procedure P(a: Int64; b: Byte); begin end; var n: Byte; begin P(n, n) end.";
  expect(refusal(source)).toContain("error[ambiguous-call]: these arguments fit P(Byte, Int64) and P(Int64, Byte)");
});

test("independent errors are all reported, and their consequences are not", () => {
  const source = `var lost: TMissing; n: Byte;
    begin
      lost := 1;
      if nothing then
        n := 'a';
      WriteLn(lost, n);
      n := 1.5
    end.`;
  expect(headings(source)?.map((heading) => Number.parseInt(heading, 10))).toEqual([1, 4, 5, 7]);
});

test("the routines that only compiled code calls are neither visible nor suggested", () => {
  expect(refusal("begin HeapFree(nil) end.")).toContain("error[unknown-identifier]");
  expect(refusal("begin System.HeapFree(nil) end.")).toContain("error[unknown-identifier]");
  expect(refusal("begin HeapFre(nil); WriteLn(HeaderSiz) end.")).not.toMatch(/did you mean (HeapFree|HeaderSize)/);
  expect(() => after("elaborate", "procedure HeapFree; begin end; begin HeapFree end.")).not.toThrow();
});

test("a function whose name is taken may still call itself", () => {
  const source = "var F: Byte; function F(n: Byte): Byte; begin Result := F(n) end; begin end.";
  expect(headings(source)).toEqual([expect.stringContaining("error[duplicate]: F is already declared")]);
});

test("a routine that does not fit is reported at its name", () => {
  const source = "var p: procedure(n: Byte); procedure Q; begin end; begin p := Q end.";
  expect(headings(source, { mode: "delphi" })[0]).toContain(`1:${source.lastIndexOf("Q") + 1}: error[type-mismatch]`);
});
