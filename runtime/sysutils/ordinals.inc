{ Integers and Booleans, as text. }

function IntToStr(Value: LongInt): AnsiString;
begin
  Str(Value, Result);
end;

function IntToStr(Value: Int64): AnsiString;
begin
  Str(Value, Result);
end;

function IntToStr(Value: QWord): AnsiString;
begin
  Str(Value, Result);
end;

function UIntToStr(Value: QWord): AnsiString;
begin
  Str(Value, Result);
end;

function IntToHex(Value: QWord; Digits: LongInt): AnsiString;
begin
  if (Value = 0) and (Digits < 0) then
    Exit('');
  Result := ZeroPadded(HexStr(Value, BsrQWord(Value or 1) div 4 + 1), Digits);
end;

function IntToHex(Value: Int64; Digits: LongInt): AnsiString;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value, Digits: LongInt): AnsiString;
begin
  Result := IntToHex(QWord(LongWord(Value)), Digits);
end;

function IntToHex(Value: ShortInt): AnsiString;
begin
  Result := IntToHex(LongInt(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: Byte): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: SmallInt): AnsiString;
begin
  Result := IntToHex(LongInt(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: Word): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: LongInt): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: LongWord): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: Int64): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function IntToHex(Value: QWord): AnsiString;
begin
  Result := HexStr(QWord(Value), 2 * SizeOf(Value));
end;

function BoolToStr(Value: Boolean; const WhenTrue, WhenFalse: AnsiString): AnsiString;
begin
  Result := WhenFalse;
  if Value then
    Result := WhenTrue;
end;

function WordsFor(Value: Boolean): TStringArray;
begin
  if TrueBoolStrs = nil then
    TrueBoolStrs := ['True'];
  if FalseBoolStrs = nil then
    FalseBoolStrs := ['False'];
  Result := FalseBoolStrs;
  if Value then
    Result := TrueBoolStrs;
end;

function BoolToStr(Value: Boolean; AsWord: Boolean = False): AnsiString;
begin
  if AsWord then
    Result := WordsFor(Value)[0]
  else
    Result := BoolToStr(Value, '-1', '0');
end;
