{ StrUtils' words, numerals, Soundex and searches, on empty text and at the ends of their ranges. }
{$mode objfpc}{$H+}
uses SysUtils, StrUtils;
const
  Texts: array[0..3] of string = ('', 'one', ' one two  ', 'a,b,,c');
  Names: array[0..4] of string = ('A', 'Ashcraft', 'Tymczak', 'o''Hara', 'Bacyc');
  Numerals: array[0..6] of string = ('', 'iv', 'IIII', 'MCMXCIV', 'MMMMM', 'IC', '-X');
  Patterns: array[0..4] of string = ('', '*', 'a?c', 'A*C', 'b?');
  Blanks = [' ', ','];

procedure Show(const Parts: array of string);
var
  Part: string;
begin
  for Part in Parts do
    Write('[', Part, ']');
end;

var
  S, Rest: string;
  Argument: RawByteString;
  At, Value: LongInt;
  Strictness: TRomanConversionStrictness;
  Matches: SizeIntArray;
  Digits: array[0..7] of Char;
  Sentence, Found: PChar;
begin
  for S in Texts do
  begin
    Rest := S;
    Show([Copy2Symb(S, ','), Copy2SpaceDel(Rest)]);
    RemovePadChars(Rest, Blanks);
    At := 2;
    Show([Rest, ExtractSubstr(S, At, Blanks), ExtractWordPos(2, S, Blanks, Value), Numb2USA(S), MidBStr(S, 2, 2)]);
    Show([XorEncode('key', S), XorDecode('key', XorEncode('key', S))]);
    WriteLn(At, ' ', Value, ' ', IsWordPresent('one', S, Blanks), ' ', PosSetEx(Blanks, S, 3), RPosEx('o', S, 7),
      RPosEx('ne', S, 7));
  end;
  for S in Names do
    WriteLn(Soundex(S), ' ', SoundexInt(S, 6), ' ', DecodeSoundexInt(SoundexInt(S, 6)), ' ',
      DecodeSoundexWord(SoundexWord(S)), ' ', SoundexCompare(S, 'Ashcroft'), ' ', AnsiResemblesText(S, 'Ashcroft'));
  for Strictness in TRomanConversionStrictness do
  begin
    for S in Numerals do
      Write(RomanToIntDef(S, -1, Strictness), ' ');
    WriteLn;
  end;
  for S in Patterns do
    Write(IsWild('abc', S, False), IsWild('abc', S, True), FindPart(S, 'abc'), ' ');
  WriteLn;

  WriteLn(NaturalCompareText('10', '9'), NaturalCompareText('2', '02'));

  Sentence := 'one Two twofold two';
  for At := 0 to 7 do
  begin
    Found := SearchBuf(Sentence, StrLen(Sentence), 5, 2, 'two', TStringSearchOptions(At));
    Show([StrPas(Found)]);
  end;
  WriteLn(FindMatchesBoyerMooreCaseSensitive('xaaaaab', 'ab', Matches, True), Matches[0]);
  for Argument in SplitCommandLine(RawByteString(' a "b c"d '''' ''e"''')) do
    Show([Argument]);
  Show([StringsReplace('abcAbc', ['a', 'bc'], ['bc', '-'], []), Tab2Space(#9'x', 3)]);
  Show([StringsReplace('abcAbc', ['a', 'ab'], ['1', '2'], [rfReplaceAll, rfIgnoreCase])]);
  Show([Dec2Numb(255, 3, 36), Dec2Numb(0, 0, 2), Dec2Numb(-1, 2, 2)]);
  Digits := '';
  BinToHex(PChar(#1#$AB'z'), PChar(Digits), 3);
  Show([Digits]);
  WriteLn(HexToBin('4a4Bz1', Digits, 3), Digits[1], ' ', Numb2Dec('fF', 16), ' ', Hex2Dec64('FFFFFFFFFF'));
  try
    RomanToInt('Z');
  except
    on E: EConvertError do WriteLn(E.Message);
  end;
end.
