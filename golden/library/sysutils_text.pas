{ SysUtils' less common routines on narrow text, on empty text and at the ends of their ranges. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Texts: array[0..3] of string = ('', 'a', 'abcabc', 'ABD');
  Numbers: array[0..3] of string = ('', '4294967295', '$100000000', '-1');
  Lines: array[0..3] of string = ('', '12 abc 1.5 z', '  -3   x', '1-2 b c');

function Ones(out Guid: TGuid): LongInt;
begin
  FillChar(Guid, SizeOf(Guid), 1);
  Result := 5;
end;

var
  S, Field: string;
  Buffer: array[0..15] of Char;
  Whole: LongInt;
  Unsigned: LongWord;
  Fraction: Extended;
  Held: PString;
  Locale: TLocaleOptions;
  Guid: TGuid;
begin
  for S in Texts do
  begin
    StrPCopy(Buffer, S);
    Write(AnsiStrLComp(Buffer, 'abz', 2), ' ', AnsiStrLIComp(Buffer, 'abz', 2), ' ', HashName(Buffer), ' ');
    Write(StrPas(AnsiStrPos(Buffer, 'bc')), '/', StrPas(AnsiStrRScan(Buffer, 'b')), '/', AnsiStrUpper(Buffer), ' ');
    WriteLn(ByteToCharLen(S, 2), ' ', Length(BytesOf(S)), ' ', string(StringOf(BytesOf(S))), ' ', ByteType(S, 1));
  end;
  for S in Numbers do
    WriteLn(TryStrToUInt(S, Unsigned), ' ', StrToDWordDef(S, 5), ' ', StrToUInt64Def(S, 5));
  for S in Lines do
  begin
    Whole := 0;
    Field := '';
    Fraction := 0;
    Write(SScanf(S, '%d %s %f', [@Whole, @Field, @Fraction]));
    WriteLn(' ', Whole, ' ', Field, Fraction:4:1);
  end;
  WriteLn(WrapText('one two-three "four five" six'#10'seven eight ', 5), '|', WrapText('a b<>c d e', '<>', [' '], 4));
  Write(StrFmt(Buffer, '%d-%s', [12, 'ab']), ' ');
  WriteLn(StrLFmt(Buffer, 3, '%d-%s', [12, 'ab']), ' ', BCDToInt($1234D), ' ', CompareMemRange(PChar('az'), PChar('ab'), 2));
  for Locale in TLocaleOptions do
    WriteLn(UpperCase('a', Locale), CompareText('a', 'D', Locale), SameText(#$E9, #$C9, Locale));

  Held := NewStr('x');
  AssignStr(Held, Held^ + 'y');
  WriteLn(Held^, NewStr('') = nil, BoolToStr(True, True), Length(FalseBoolStrs));
  DisposeStr(Held);
  TrueBoolStrs := ['yes', 'on'];
  WriteLn(BoolToStr(True, True), StrToBool('ON'), StrToBoolDef('true', False));
  OnCreateGUID := @Ones;
  WriteLn(CreateGUID(Guid), GUIDToString(Guid), GuidCase(Guid, [GUID_NULL, Guid]));
end.
