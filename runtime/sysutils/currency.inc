{ Currency as text, and from text and reals. }

function FloatToStrF(X: Currency; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := RealText(Int64(X), CountPrecision, Format, Precision, Digits, Settings);
end;

function FloatToStrF(X: Currency; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(X, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(X: Currency; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(X, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(X: Currency): AnsiString;
begin
  Result := FloatToStr(X, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, Format, CountPrecision, Digits, Settings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt): AnsiString;
begin
  Result := CurrToStrF(Value, Format, Digits, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): AnsiString;
begin
  Result := CurrToStrF(Value, ffGeneral, 0, Settings);
end;

function CurrToStr(Value: Currency): AnsiString;
begin
  Result := CurrToStr(Value, DefaultFormatSettings);
end;

function FormatCurr(const Format: AnsiString; Value: Currency; const Settings: TFormatSettings): AnsiString;
begin
  Result := FormatFloat(Format, Value, Settings);
end;

function FormatCurr(const Format: AnsiString; Value: Currency): AnsiString;
begin
  Result := FormatCurr(Format, Value, DefaultFormatSettings);
end;

function TryFloatToCurr(X: Extended; var Value: Currency): Boolean;
begin
  Result := (ClassOfExtended(X) < RealInfinite) and (X >= Extended(MinCurrency)) and (X <= Extended(MaxCurrency));
  if Result then
    Value := X;
end;

function FloatToCurr(X: Extended): Currency;
begin
  if not TryFloatToCurr(X, Result) then
    raise EConvertError.Create('Invalid currency: "' + FloatToStr(X) + '"');
end;

function TryStrToCurr(const S: AnsiString; out Value: Currency; const Settings: TFormatSettings): Boolean;
begin
  Result := TextToFloat(PChar(S), Value, fvCurrency, Settings);
end;

function TryStrToCurr(const S: AnsiString; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function StrToCurr(const S: AnsiString; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    CannotConvert(S, 'is an invalid float');
end;

function StrToCurr(const S: AnsiString): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurrDef(const S: AnsiString; Default: Currency; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function StrToCurrDef(const S: AnsiString; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;
