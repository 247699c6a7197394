import { expect, it } from "vitest";
import { decodedIn, settingFor, syntaxIn, tokensIn } from "../../../passes/front/pascal/testing/read.ts";
import { render } from "../../kit/listing.ts";
import { printSyntax, printTokens } from "./index.ts";

const everything = `
program Everything(input, output); {$mode objfpc}{$modeswitch nestedprocvars}{$modeswitch advancedrecords}
uses Strings;
label 010, done;
const N = -$10 + $FFFFFFFFFFFFFFFF * 1e3; S = 'it''s'#10^M; W = #$0041; V = U'a'#$20AC + U'';
  Grid: array[Boolean, 1..2] of Byte = ((1, 2), (3, 4)); Origin: TPoint = (x: 0; y: (1));
type Colour = (red, green = 5); Link = ^Node; Name = type string[8]; Wide = type AnsiString(65001);
  Node = packed record &end: Link; case tag: Colour of red: (); green, 3..4: (a, b: System.Byte) end;
  Visit = function(const a: array of Byte; var b; out c: string): Link is nested; Plain = procedure; cdecl;
  Shape = class; Kind = class of Shape; Event = procedure(a: array of const) of object; Small = packed object end;
  Named = interface(IUnknown) ['{}'] function Name: string; end;
  Shape = class sealed(TObject, Named) strict private const Sides = 4; type Inner = Byte; var x, y: Inner; class var n: Byte;
    public class threadvar t: Byte; constructor Make; virtual; abstract; function Named.Name = Title;
    class property Count: Byte read n; property At[i: Byte]: Byte index 2 read Get write a.b[1]; default; end;
  Pair = record class operator + (a, b: Pair): Pair; var first: Byte; case Byte of 0: () end;
property Global: Byte read Get;
operator := (a: Pair) sum: Byte; begin end;
class procedure Shape.Inner.Draw; begin inherited; inherited Draw(a is b, a as b) end;
var f: file of set of Char; g: file; d: array of 0..9 = nil; o: Byte absolute f; e: Byte; external name 'e';
threadvar t: Byte;
procedure Away(a: Byte = 1); external name 'away';
function Outer: Byte; inline; overload;
  procedure Inner; begin end;
begin Result := SizeOf(string) end;
begin
  10: t += 1;
  if not a then else if b then begin end else goto done;
  case t of 1, 2..3: ; 4: if a then b; otherwise c; d end;
  while p^.q[1, 2..3] <> nil do repeat Write(x:1:2, @y) until t in [1, 3..4];
  for t := 9 downto 1 do for t in [] do with a, b do Away();
  try raise e finally try a except raise end end;
  try except on e: Shape do a; on Shape do ; else b end;
  done:
end.`;

const withoutSpans = (value: unknown) => JSON.stringify(value, (key, field) => (key === "span" ? undefined : field));

it.each([
  ["Syntax", syntaxIn],
  ["Decoded", decodedIn],
])("prints %s so that it reads back as the same tree", (_, read) => {
  const program = read(settingFor(everything));
  const again = read(settingFor(render(printSyntax(program))));
  expect(withoutSpans(again.modules)).toBe(withoutSpans(program.modules));
});

it("prints tokens that read back the same", () => {
  const program = tokensIn(settingFor(everything));
  const again = tokensIn(settingFor(render(printTokens(program))));
  expect(withoutSpans(again.modules)).toBe(withoutSpans(program.modules));
});

it("shows the user's modules, with switches where they change", () => {
  const texts = {
    "main.pas": "program Main; uses U; begin a := $FF; {$R+} if a > 1 then b('x'#9) end.",
    "u.pas": "unit U; {$mode delphi} interface var a: Byte; implementation initialization a := 1 end.",
  };
  expect(render(printSyntax(decodedIn(settingFor(texts))))).toBe(`{$mode delphi}
unit U;

interface
var
  a: Byte;

implementation

initialization
  a := 1;
end.

program Main;
uses U;

begin
  a := 255;
  {$R+}
  if a > 1 then
    b('x'#9);
end.
`);
});
