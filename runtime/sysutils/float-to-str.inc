{ Included once for each type that has them, as TNumber. KnownDigits are worked out before any are rounded off. }

function FloatToStrF(X: TNumber; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := RealText(X, KnownDigits, Format, Precision, Digits, Settings);
end;

function FloatToStrF(X: TNumber; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(X, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(X: TNumber; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(X, ffGeneral, 15, 0, Settings);
end;

function FloatToStr(X: TNumber): AnsiString;
begin
  Result := FloatToStr(X, DefaultFormatSettings);
end;
