{ Unsigned integers from text, under each of their names. }

function TryStrToDWord(const S: AnsiString; out Value: LongWord): Boolean;
var
  Code: LongInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToDWord(const S: AnsiString): LongWord;
begin
  Result := LongWord(StrToQWord(S));
end;

function StrToDWordDef(const S: AnsiString; Default: LongWord): LongWord;
begin
  Result := LongWord(StrToQWordDef(S, Default));
end;

function TryStrToUInt(const S: AnsiString; out Value: LongWord): Boolean;
begin
  Result := TryStrToDWord(S, Value);
end;

function StrToUInt(const S: AnsiString): LongWord;
begin
  Result := StrToDWord(S);
end;

function StrToUIntDef(const S: AnsiString; Default: LongWord): LongWord;
begin
  Result := StrToDWordDef(S, Default);
end;

function TryStrToUInt64(const S: AnsiString; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function StrToUInt64(const S: AnsiString): QWord;
begin
  Result := StrToQWord(S);
end;

function StrToUInt64Def(const S: AnsiString; Default: QWord): QWord;
begin
  Result := StrToQWordDef(S, Default);
end;

{ As in fpc, a digit above 9 is left out. }
function BCDToInt(Value: LongInt): LongInt;
var
  Digit: Char;
begin
  Result := 0;
  for Digit in HexStr(Value, 8) do
    if Digit <= '9' then
      Result := 10 * Result + Ord(Digit) - Ord('0');
end;
