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

function TryStrToFloat(const S: AnsiString; out Value: Double; const Settings: TFormatSettings): Boolean;
var
  Code: LongInt;
begin
  Val(StringReplace(Trim(S), Settings.DecimalSeparator, '.', []), Value, Code);
  with Settings do
    Result := (Code = 0) and ((DecimalSeparator = '.') or (Pos('.', S) = 0)) and
      ((ThousandSeparator = DecimalSeparator) or (Pos(ThousandSeparator, S) = 0));
end;

function TryStrToFloat(const S: AnsiString; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: AnsiString; out Value: Single): Boolean;
var
  Precise: Double;
begin
  Result := TryStrToFloat(S, Precise);
  Value := Precise;
end;

function StrToFloat(const S: AnsiString): Double;
begin
  if not TryStrToFloat(S, Result) then
    CannotConvert(S, 'is an invalid float');
end;

function StrToFloatDef(const S: AnsiString; Default: Double): Double;
begin
  if not TryStrToFloat(S, Result) then
    Result := Default;
end;

function StrToFloat(const S: AnsiString; const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    CannotConvert(S, 'is an invalid float');
end;

function StrToFloatDef(const S: AnsiString; Default: Double; const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function TryStrToBool(const S: AnsiString; out Value: Boolean): Boolean;
var
  Number: Double;
begin
  Result := TryStrToFloat(S, Number);
  Value := Result and (Number <> 0) or SameText(S, 'True');
  Result := Result or Value or SameText(S, 'False');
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
