{ System's routines for UTF-8, UTF-16 and UCS-4. }
{$mode objfpc}{$H+}
uses UnixCP, CWString;

procedure ShowBytes(const S: RawByteString);
var
  C: Char;
begin
  for C in S do
    Write(HexStr(Ord(C), 2));
  Write(' ');
end;

procedure ShowUnits(const S: UnicodeString);
var
  C: WideChar;
begin
  for C in S do
    Write(HexStr(Ord(C), 4), ' ');
  WriteLn;
end;

const
  Sequences: array[0..8] of AnsiString = ('a', 'é', 'e'#$CC#$81'x', #$80, #$E2#$82, #$E2'ab', 'e'#$CC, #$F0#$9F#$98#$80,
    #$E2#$82'a');
  Names: array[0..5] of AnsiString = ('UTF-8', 'CP1252', 'iso-8859-2', 'koi8-r', 'IBM850', 'none');
  Rooms: array[0..3] of SizeInt = (2, 4, 7, 11);
var
  Wide, Other: UnicodeString;
  Narrow: AnsiString;
  Bytes: array[0..11] of Char;
  Units: array[0..5] of WideChar;
  Points: UCS4String;
  Point: UCS4Char;
  Room: SizeInt;
begin
  SetMultiByteConversionCodePage(CP_UTF8);
  Wide := 'a'#$00E9#$20AC#$D83D#$DE00;
  for Room in Rooms do
  begin
    Write(UnicodeToUtf8(@Bytes[0], Room, PWideChar(Wide), Length(Wide)), ' ');
    ShowBytes(PChar(@Bytes[0]));
  end;
  WriteLn(UnicodeToUtf8(nil, 0, PWideChar(Wide), 5), ' ', UnicodeToUtf8(@Bytes[0], PWideChar(Wide), 12));
  for Room := 3 to 5 do
    ShowUnits(WideCharLenToString(@Units[0], Utf8ToUnicode(@Units[0], Room, @Bytes[0], 10) - 1));
  WriteLn(Utf8ToUnicode(nil, 0, @Bytes[0], 10), ' ', Utf8ToUnicode(@Units[0], nil, 3));

  for Narrow in Sequences do
    Write(Utf8CodePointLen(PChar(Narrow), Length(Narrow), False), '/',
      Utf8CodePointLen(PChar(Narrow), Length(Narrow), True), ' ');
  WriteLn;

  ShowUnits(WideCharToString(StringToWideChar(UTF8Encode('d'#$00E9'j'#$00E0' vu'), @Units[0], 5)));
  WideCharToStrVar(@Units[0], Narrow);
  UnicodeCharLenToStrVar(@Units[0], 2, Other);
  ShowBytes(Narrow);
  ShowBytes(AnsiToUtf8(Narrow));
  ShowBytes(Utf8ToAnsi(UTF8Encode(Other)));
  ShowBytes(UTF8Encode(UnicodeString(WideChar($D83C)) + WideChar($D83C) + WideChar($DF1F) + WideChar($D83C)));
  ShowUnits(UTF8ToString(Narrow));

  Points := UnicodeStringToUCS4String(Wide);
  for Point in Points do
    Write(Point, ' ');
  WriteLn(UCS4StringToWideString(Points) = Wide, ' ', Length(WideStringToUCS4String('')), ' ',
    Length(UCS4StringToUnicodeString(nil)));

  for Narrow in Names do
    Write(GetCodePageByName(Narrow), ' ');
  WriteLn;
end.
