program Searching;
{ Pos and comparison work a word at a time: they must agree with plain loops at every length and offset. }
{$mode objfpc}{$H+}
var
  Narrow, Other: AnsiString;
  Wide: UnicodeString;
  Size, At, Wrong: Integer;
begin
  Wrong := 0;
  for Size := 2 to 19 do
    for At := 1 to Size - 1 do
    begin
      Other := StringOfChar('a', Size);
      Narrow := Other;
      Narrow[At + 1] := 'b';
      Wide := UnicodeString(Narrow);
      Inc(Wrong, Ord(Pos('ab', Narrow) <> At) + Ord(Pos('b', Narrow, At + 2) <> 0) + Ord(Pos('ab', Wide) <> At));
      Inc(Wrong, Ord(Narrow <= Other) + Ord(Narrow = Other));
    end;
  WriteLn(Wrong);
  { The bytes of $6100 $0061 hold those of $6161, but not at an element's start. }
  Wide := WideChar($6100);
  Wide := Wide + WideChar($0061) + Wide + WideChar($0061) + Wide + WideChar($0061) + WideChar($6161);
  WriteLn(Pos(WideChar($6161), Wide), ' ', Copy(Wide, 1, 1) > Copy(Wide, 2, 1));
end.
