{ Numbers and Booleans from text. Each kind has three routines: one tells of a failure, one raises, one has a default. }

function TryStrToInt(const S: AnsiString; out Value: LongInt): Boolean;
var
  Code: LongInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt(const S: AnsiString): LongInt;
begin
  if not TryStrToInt(S, Result) then
    CannotConvert(S, 'is an invalid integer');
end;

function StrToIntDef(const S: AnsiString; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function TryStrToInt64(const S: AnsiString; out Value: Int64): Boolean;
var
  Code: LongInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToInt64(const S: AnsiString): Int64;
begin
  if not TryStrToInt64(S, Result) then
    CannotConvert(S, 'is an invalid integer');
end;

function StrToInt64Def(const S: AnsiString; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function TryStrToQWord(const S: AnsiString; out Value: QWord): Boolean;
var
  Code: LongInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function StrToQWord(const S: AnsiString): QWord;
begin
  if not TryStrToQWord(S, Result) then
    CannotConvert(S, 'is an invalid integer');
end;

function StrToQWordDef(const S: AnsiString; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function TryStrToFloat(const S: AnsiString; out Value: Extended; const Settings: TFormatSettings): Boolean;
var
  Code: LongInt;
begin
  Val(StringReplace(Trim(S), Settings.DecimalSeparator, '.', []), Value, Code);
  with Settings do
    Result := (Code = 0) and ((DecimalSeparator = '.') or (Pos('.', S) = 0)) and
      ((ThousandSeparator = DecimalSeparator) or (Pos(ThousandSeparator, S) = 0));
end;

const
  { The least that rounds to infinity. }
  SingleLimit = 3.40282356779733661638e38;
  DoubleLimit = 1.79769313486231580793e308;

function Overflows(X, Limit: Extended): Boolean;
begin
  Result := (ClassOfExtended(X) = RealOrdinary) and (Abs(X) >= Limit);
end;

function TryStrToFloat(const S: AnsiString; out Value: Double; const Settings: TFormatSettings): Boolean;
var
  Precise: Extended;
begin
  Result := TryStrToFloat(S, Precise, Settings) and not Overflows(Precise, DoubleLimit);
  if Result then
    Value := Precise;
end;

function TryStrToFloat(const S: AnsiString; out Value: Single; const Settings: TFormatSettings): Boolean;
var
  Precise: Extended;
begin
  Result := TryStrToFloat(S, Precise, Settings) and not Overflows(Precise, SingleLimit);
  if Result then
    Value := Precise;
end;

function TryStrToFloat(const S: AnsiString; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: AnsiString; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: AnsiString; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function StrToFloat(const S: AnsiString): Extended;
begin
  if not TryStrToFloat(S, Result) then
    CannotConvert(S, 'is an invalid float');
end;

function StrToFloatDef(const S: AnsiString; Default: Extended): Extended;
begin
  if not TryStrToFloat(S, Result) then
    Result := Default;
end;

function StrToFloat(const S: AnsiString; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    CannotConvert(S, 'is an invalid float');
end;

function StrToFloatDef(const S: AnsiString; Default: Extended; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function IsWordFor(Value: Boolean; const S: AnsiString): Boolean;
var
  Spelling: AnsiString;
begin
  Result := False;
  for Spelling in WordsFor(Value) do
    Result := Result or SameText(S, Spelling);
end;

function TryStrToBool(const S: AnsiString; out Value: Boolean): Boolean;
var
  Number: Extended;
begin
  Result := TryStrToFloat(S, Number);
  Value := Result and (Number <> 0) or not Result and IsWordFor(True, S);
  Result := Result or Value or IsWordFor(False, S);
end;

function StrToBool(const S: AnsiString): Boolean;
begin
  if not TryStrToBool(S, Result) then
    CannotConvert(S, 'is not a valid boolean.');
end;

function StrToBoolDef(const S: AnsiString; Default: Boolean): Boolean;
begin
  if not TryStrToBool(S, Result) then
    Result := Default;
end;
