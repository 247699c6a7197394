program StrUtilsUnit;
{$mode objfpc}{$H+}
uses SysUtils, StrUtils;
const Line = '  the quick,,brown FOX; the end';
var part: string; n: LongInt;
procedure Show(const s: string); begin Write('[', s, ']') end;
begin
  WriteLn(PosEx('the', Line, 4), ' ', RPos('the', Line), ' ', RPos('cat', Line), ' ', NPos('THE', Line, 2), ' ', NPos('the', Line, 3), ' ', PosSet([',', ';'], Line));
  WriteLn(ContainsStr(Line, 'fox'), ContainsText(Line, 'fox'), StartsStr('  t', Line), StartsText('', Line), EndsStr('END', Line), AnsiEndsText('END', Line));
  WriteLn(IndexStr('b', ['a', 'B', 'b']), IndexText('b', ['a', 'B']), AnsiIndexStr('z', []), MatchText('A', ['a']), IsEmptyStr(' .', [' ', '.']));
  Show(LeftStr(Line, 5)); Show(RightStr(Line, 3)); Show(RightStr('ab', 9)); Show(MidStr(Line, 7, 5)); Show(ReverseString('abc')); WriteLn;
  Show(DupeString('ab', 3)); Show(DupeString('ab', -1)); Show(StuffString('abcdef', 3, 2, 'XYZ')); Show(ReplaceText(Line, 'THE', 'a')); WriteLn;
  Show(PadLeft('ab', 5)); Show(PadRight('ab', 5)); Show(PadCenter('ab', 5)); Show(PadCenter('abc', 6)); Show(PadCenter('abc', 2)); Show(AddChar('0', '7', 3)); WriteLn;
  Show(DelSpace(Line)); Show(DelSpace1('a    b  c')); Show(DelChars(Line, ',')); Show(TrimSet('--a-b-', ['-'])); Show(IfThen(False, 'a')); WriteLn;
  Write(WordCount(Line, StdWordDelims), ' ', WordPosition(3, Line, StdWordDelims));
  for n := 0 to 7 do Show(ExtractWord(n, Line, StdWordDelims));
  for n := 1 to 4 do Show(ExtractDelimited(n, Line, [',']));
  WriteLn(AnsiProperCase(Line, StdWordDelims));
  for part in SplitString('a,b,,c,', ',') do Show(part);
  for part in SplitString('a, b,c', ', ') do Show(part);
  WriteLn(Length(SplitString('', ',')));
  WriteLn(IntToBin(10, 6), ' ', Hex2Dec('fF'), ' ', IntToRoman(1994));
end.
