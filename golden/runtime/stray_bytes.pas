{ expect: oracle=spec }
program StrayBytes;
{ Conversions keep bytes that are not UTF-8, while unit Utf8 refuses them. }
{$mode objfpc}{$H+}
uses Utf8;
var
  Narrow, Back: AnsiString;
  Wide: UnicodeString;
  Buffer: array[0..MaxUTF8Length - 1] of Char;
  Point: UChar;
  I, Next: LongInt;
begin
  Narrow := 'a'#$FF#$C3#$A9#$F0#$9F#$8C#$B2#$C0#$80#$E2#$82;
  Wide := Narrow;
  for I := 1 to Length(Wide) do
    Write(HexStr(Ord(Wide[I]), 4), ' ');
  Back := Wide;
  WriteLn(Back = Narrow);
  WriteLn(Encode(UChr(MaxCodePoint), Buffer), ' ', Decode(Buffer, 0, Point, Next), ' ', UOrd(Point), ' ', Next);
  WriteLn(Decode(Buffer, 1, Point, Next), ' ', Next, ' ', Decode(Buffer, 4, Point, Next));
  Buffer := #$ED#$A0#$80'.';
  WriteLn(Decode(Buffer, 0, Point, Next));
end.
