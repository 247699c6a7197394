{ Reals to and from buffers of characters, and as their digits. }

{ No zero follows the text. }
function PutText(const Text: AnsiString; Buffer: PChar): LongInt;
begin
  Result := Length(Text);
  Move(Pointer(Text)^, Buffer^, Result);
end;

function FloatToText(Buffer: PChar; X: Extended; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): LongInt;
begin
  Result := PutText(FloatToStrF(X, Format, Precision, Digits, Settings), Buffer);
end;

function FloatToText(Buffer: PChar; X: Extended; Format: TFloatFormat; Precision, Digits: LongInt): LongInt;
begin
  Result := FloatToText(Buffer, X, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToTextFmt(Buffer: PChar; X: Extended; Format: PChar; const Settings: TFormatSettings): LongInt;
begin
  Result := PutText(FormatFloat(Format, X, Settings), Buffer);
end;

function FloatToTextFmt(Buffer: PChar; X: Extended; Format: PChar): LongInt;
begin
  Result := FloatToTextFmt(Buffer, X, Format, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended; const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(Buffer, Value, Settings);
end;

function TextToFloat(Buffer: PChar; out Value: Extended): Boolean;
begin
  Result := TextToFloat(Buffer, Value, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue; const Settings: TFormatSettings): Boolean;
var
  X: Extended;
begin
  case Kind of
    fvSingle: Exit(TryStrToFloat(Buffer, Single(Value), Settings));
    fvReal, fvDouble: Exit(TryStrToFloat(Buffer, Double(Value), Settings));
    fvExtended: Exit(TryStrToFloat(Buffer, Extended(Value), Settings));
  end;
  Result := TryStrToFloat(Buffer, X, Settings);
  if Kind = fvCurrency then
    Exit(TryFloatToCurr(X, Currency(Value)) and Result);
  if (ClassOfExtended(X) >= RealInfinite) or (X < Low(Int64)) or (X > High(Int64)) then
    Exit(False);
  Comp(Value) := X;
end;

function TextToFloat(Buffer: PChar; out Value; Kind: TFloatValue): Boolean;
begin
  Result := TextToFloat(Buffer, Value, Kind, DefaultFormatSettings);
end;

procedure FloatToDecimal(out Parts: TFloatRec; const Value; Kind: TFloatValue; Precision, Decimals: LongInt);
const
  Known: array[TFloatValue] of Byte = (
    ExtendedPrecision, CountPrecision, SinglePrecision, DoublePrecision, DoublePrecision, CountPrecision);
  { fpc rounds to so many digits before it looks at Precision and Decimals. }
  Kept: array[TFloatValue] of Byte = (17, 18, 10, 16, 16, 17);
var
  X: Extended;
  D: TDecimal;
begin
  case Kind of
    fvExtended: X := Extended(Value);
    fvSingle: X := Single(Value);
    fvReal, fvDouble: X := Double(Value);
    fvCurrency, fvComp: X := Int64(Value);
  end;
  Parts := Default(TFloatRec);
  Parts.Negative := IsNegative(X) and (ClassOfExtended(X) <> RealNan);
  case ClassOfExtended(X) of
    RealInfinite: Parts.Exponent := High(SmallInt);
    RealNan: Parts.Exponent := Low(SmallInt);
    RealOrdinary:
    begin
      if Kind = fvCurrency then
        CurrencyToDecimal(Int64(Value), D)
      else
        ToDecimal(X, Known[Kind], D);
      RoundTo(D, Kept[Kind]);
      if Decimals < Precision - D.Point then
        Precision := D.Point + Decimals;
      D.IsExact := True;
      RoundTo(D, Precision);
      DropTrailingZeros(D);
      Parts.Exponent := D.Point;
      PutText(DigitsOf(D, 0, D.Count), Parts.Digits);
    end;
  end;
end;

procedure FloatToDecimal(out Parts: TFloatRec; X: Extended; Precision, Decimals: LongInt);
begin
  FloatToDecimal(Parts, X, fvExtended, Precision, Decimals);
end;
