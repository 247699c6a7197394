{ RealStr and SRealIO, and their twins for LONGREAL. }

function ParseDouble(const S: AnsiString; var X: Double): TConvResult;
const
  { A text that is a little above the largest Double still rounds to it. }
  Most = 1.7976931348623158E308;
var
  Value: Extended;
begin
  Result := ParseReal(S, Most, Value);
  if Result in [StrAllRight, StrOutOfRange] then
    X := Value;
end;

function ParseExtended(const S: AnsiString; var X: Extended): TConvResult;
begin
  Result := ParseReal(S, 1.18973149535723176502E4932, X);
end;

procedure RealStr_StrToReal(const S: array of Char; var X: Double; var Outcome: TConvResult);
begin
  Outcome := ParseDouble(TextOf(S), X);
end;

procedure RealStr_RealToFloat(X: Double; Figures: LongWord; var S: array of Char);
begin
  Store(RealText(X, Floating, Figures), S);
end;

procedure RealStr_RealToEng(X: Double; Figures: LongWord; var S: array of Char);
begin
  Store(RealText(X, Engineering, Figures), S);
end;

procedure RealStr_RealToFixed(X: Double; Place: LongInt; var S: array of Char);
begin
  Store(RealText(X, Fixed, Place), S);
end;

procedure RealStr_RealToStr(X: Double; var S: array of Char);
begin
  Store(RealText(X, Fitted, High(S)), S);
end;

procedure SRealIO_ReadReal(var X: Double);
begin
  EndRead(ParseDouble(TakeNumeral(Fractional), X));
end;

procedure SRealIO_WriteFloat(X: Double; Figures, Width: LongWord);
begin
  Write(Sink^, RealText(X, Floating, Figures):Width);
end;

procedure SRealIO_WriteEng(X: Double; Figures, Width: LongWord);
begin
  Write(Sink^, RealText(X, Engineering, Figures):Width);
end;

procedure SRealIO_WriteFixed(X: Double; Place: LongInt; Width: LongWord);
begin
  Write(Sink^, RealText(X, Fixed, Place):Width);
end;

procedure SRealIO_WriteReal(X: Double; Width: LongWord);
begin
  Write(Sink^, RealText(X, Fitted, Width):Width);
end;

procedure LongStr_StrToReal(const S: array of Char; var X: Extended; var Outcome: TConvResult);
begin
  Outcome := ParseExtended(TextOf(S), X);
end;

procedure LongStr_RealToFloat(X: Extended; Figures: LongWord; var S: array of Char);
begin
  Store(RealText(X, Floating, Figures), S);
end;

procedure LongStr_RealToEng(X: Extended; Figures: LongWord; var S: array of Char);
begin
  Store(RealText(X, Engineering, Figures), S);
end;

procedure LongStr_RealToFixed(X: Extended; Place: LongInt; var S: array of Char);
begin
  Store(RealText(X, Fixed, Place), S);
end;

procedure LongStr_RealToStr(X: Extended; var S: array of Char);
begin
  Store(RealText(X, Fitted, High(S)), S);
end;

procedure SLongIO_ReadReal(var X: Extended);
begin
  EndRead(ParseExtended(TakeNumeral(Fractional), X));
end;

procedure SLongIO_WriteFloat(X: Extended; Figures, Width: LongWord);
begin
  Write(Sink^, RealText(X, Floating, Figures):Width);
end;

procedure SLongIO_WriteEng(X: Extended; Figures, Width: LongWord);
begin
  Write(Sink^, RealText(X, Engineering, Figures):Width);
end;

procedure SLongIO_WriteFixed(X: Extended; Place: LongInt; Width: LongWord);
begin
  Write(Sink^, RealText(X, Fixed, Place):Width);
end;

procedure SLongIO_WriteReal(X: Extended; Width: LongWord);
begin
  Write(Sink^, RealText(X, Fitted, Width):Width);
end;
