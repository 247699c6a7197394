program overloads;
{ Which overload wins, default parameters, and overloads that reach across scopes. }
{$mode objfpc}{$H+}
type TRow = array of LongInt; TDigits = set of 0..9;
procedure Text1(const s: ShortString); begin Write(' short') end;
procedure Text1(const s: AnsiString); begin Write(' ansi') end;
procedure Text1(const s: UnicodeString); begin Write(' unicode') end;
procedure Raw(p: PChar); begin Write(' pchar') end;
procedure Raw(const s: AnsiString); begin Write(' ansi') end;
procedure Number(n: LongInt); begin Write(' int') end;
procedure Number(x: Double); begin Write(' double') end;
procedure Number(c: Char); begin Write(' char') end;
procedure Number(b: Boolean); begin Write(' bool') end;
procedure Precise(x: Single); begin Write(' single') end;
procedure Precise(x: Double); begin Write(' double') end;
procedure Precise(x: Extended); begin Write(' extended') end;
procedure Many(const xs: array of LongInt); begin Write(' ints', Length(xs)) end;
procedure Many(const xs: array of string); begin Write(' strings', Length(xs)) end;
procedure Change(var n: LongInt); begin Write(' longint') end;
procedure Change(var n: Word); begin Write(' word') end;
procedure Change(var anything); begin Write(' untyped') end;
function Pad(const s: string; width: LongInt = 4; fill: Char = '.'; marks: TDigits = [1]; row: TRow = nil): string; forward;
function Pad(const s: string; width: LongInt; fill: Char; marks: TDigits; row: TRow): string;
begin
  Result := s + StringOfChar(fill, width - Length(s)) + Chr(Ord('0') + Ord(1 in marks) + Length(row));
end;
function UpCase(n: LongInt): LongInt; overload; begin Result := n + 1 end;
var short: ShortString; chars: array[0..3] of Char; w: Word; n: LongInt; big: Int64; s: Single; wide: WideChar; row: TRow;
begin
  short := 'a'; chars := 'ab'; w := 1; n := 1; big := 1; s := 1; wide := 'w'; row := [1, 2];
  Text1('a'); Text1('ab'); Text1(short + 'a'); Text1(short + 'ab'); Text1(chars); Text1(PChar(chars)); Text1(wide); WriteLn;
  Raw('ab'); Raw(chars); Raw(short); Raw(nil); WriteLn;
  Number(w); Number(big); Number(s); Number(n / 2); Number('x'); Number(n > 0); WriteLn;
  Precise(n); Precise(0.5); Precise(0.1); Precise(n / 2); WriteLn;
  Many([1, 2]); Many(['one', 'two', 'three']); Many(row); Many(n); Many(Slice(row, 1)); WriteLn;
  Change(n); Change(w); Change(big); WriteLn;
  WriteLn(Pad('a'), ' ', Pad('a', 2), ' ', Pad('a', 3, '-', [], row), ' ', UpCase(4), UpCase(short));
end.
