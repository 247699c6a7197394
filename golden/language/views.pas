program views;
{ One memory as several types: typecasts, absolute, untyped parameters, pointers and the ByteBool family. }
{$mode objfpc}{$H+}
type
  TBytes = array[0..3] of Byte;
  THalves = packed record lower, upper: Word; end;
  TSuit = (Club, Heart, Spade);
procedure Flip(var data; size: LongInt);
var bytes: array[0..255] of Byte absolute data; i: LongInt;
  procedure One(at: LongInt); begin bytes[at] := not bytes[at] end;
begin
  for i := 0 to size - 1 do One(i);
end;
function FirstOf(const data): Char; begin Result := Char(data) end;
var calls: LongInt;
function Next: LongInt; begin Inc(calls); Result := calls end;
var
  n: LongWord; short: string[7]; size: Byte absolute short; s, t: string; row: array[1..4] of LongInt;
  p, q: PLongInt; flag: WordBool; ok: Boolean;
begin
  n := $01020304;
  TBytes(n)[0] := 9; Inc(THalves(n).upper);
  WriteLn(HexStr(n, 8), ' ', THalves(not n).lower, ' ', TSuit(TBytes(n)[3]), ' ', Char(TBytes(n)[0] + 56));
  Flip(n, 2); short := 'abcdef'; size := 3;
  WriteLn(HexStr(n, 8), ' ', short, ' ', FirstOf(short[2]), FirstOf('xyz'));
  s := 'shared'; s := s + '!'; t := s;
  Flip(t[1], 1); Flip(t[1], 1); Byte(t[2]) := 72; PChar(@t[3])^ := 'A';
  WriteLn(s, ' ', t, ' ', PChar(s)[1], ' ', PChar(s) + 4, ' ', string(PChar(t) + 1));
  FillChar(row, SizeOf(row), 0);
  Inc(row[Next], 5); Dec(row[Next]);
  p := @row[1]; q := p + 3; q^ := 7; Dec(q); q[0] := 6;
  WriteLn(row[1], row[2], row[3], row[4], ' ', calls, ' ', q - p, ' ', Pointer(q) - Pointer(p), ' ', q > p);
  flag := WordBool(256); ok := flag;
  Write(flag, ' ', Ord(ok), ' ', flag = True, ' ', not flag, ' ');
  flag := ok;
  WriteLn(Word(flag), ' ', Ord(flag and ok));
end.
