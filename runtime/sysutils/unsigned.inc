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

{ A last digit above 9 is the sign. }
function BCDToInt(Value: LongInt): LongInt;
var
  Digits: AnsiString;
  At: LongInt;
begin
  Digits := IntToHex(Value, 1);
  Result := 0;
  for At := 1 to Length(Digits) do
    if Digits[At] <= '9' then
      Result := 10 * Result + Ord(Digits[At]) - Ord('0')
    else if At < Length(Digits) then
      raise EConvertError.Create(Copy(Digits, 1, At) + ' is an invalid BCD value')
    else if Digits[At] in ['B', 'D'] then
      Result := -Result;
end;
