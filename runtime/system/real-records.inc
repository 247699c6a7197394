{ The methods of TSingleRec, TDoubleRec and TExtended80Rec, and Real48. }

const
  SingleFractionBits = 23;
  SingleBias = 127;

function FieldOf(Bits: QWord; First, Count: LongInt): QWord;
begin
  Result := (Bits shr First) and (QWord(1) shl Count - 1);
end;

function WithField(Bits: QWord; First, Count: LongInt; Field: QWord): QWord;
begin
  Result := Bits xor (FieldOf((Bits shr First) xor Field, 0, Count) shl First);
end;

{ An exponent field is all ones when it is above twice its bias. Zeros, infinities and NaNs have the exponent 0. }
function ExponentOfFields(Field, Mantissa: QWord; Bias: LongInt): LongInt;
begin
  if (Field or Mantissa = 0) or (Field > 2 * Bias) then
    Result := 0
  else
    Result := Larger(Field, 1) - Bias;
end;

function FieldOfExponent(Power: LongInt; Mantissa: QWord; Bias: LongInt): QWord;
begin
  if (Power = 0) and (Mantissa = 0) then
    Result := 0
  else
    Result := Power + Bias;
end;

function SpecialOfFields(Negative: Boolean; Field, Mantissa: QWord; Bias: LongInt): TFloatSpecial;
begin
  if (Field = 0) and (Mantissa = 0) then
    Result := fsZero
  else if Field = 0 then
    Result := fsDenormal
  else if Field <= 2 * Bias then
    Result := fsPositive
  else if Mantissa = 0 then
    Result := fsInf
  else
    Exit(fsNaN);
  if Negative then
    Inc(Result);
end;

function TSingleRec.GetSign: Boolean;
begin
  Result := FieldOf(Data, 31, 1) = 1;
end;

procedure TSingleRec.SetSign(Negative: Boolean);
begin
  Data := WithField(Data, 31, 1, Ord(Negative));
end;

function TSingleRec.GetExp: QWord;
begin
  Result := FieldOf(Data, SingleFractionBits, 8);
end;

procedure TSingleRec.SetExp(Field: QWord);
begin
  Data := WithField(Data, SingleFractionBits, 8, Field);
end;

function TSingleRec.GetFrac: QWord;
begin
  Result := FieldOf(Data, 0, SingleFractionBits);
end;

procedure TSingleRec.SetFrac(Field: QWord);
begin
  Data := WithField(Data, 0, SingleFractionBits, Field);
end;

function TSingleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := WithField(Frac, SingleFractionBits, 1, Ord(IncludeHiddenBit and (Exp or Frac <> 0)));
end;

function TSingleRec.Fraction: Extended;
begin
  Result := System.Frac(Value);
end;

function TSingleRec.Exponent: LongInt;
begin
  Result := ExponentOfFields(Exp, Frac, SingleBias);
end;

function TSingleRec.SpecialType: TFloatSpecial;
begin
  Result := SpecialOfFields(Sign, Exp, Frac, SingleBias);
end;

procedure TSingleRec.BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
begin
  Data := 0;
  Sign := Negative;
  Exp := FieldOfExponent(Power, Digits, SingleBias);
  Frac := Digits;
end;

function TDoubleRec.GetSign: Boolean;
begin
  Result := FieldOf(Data, 63, 1) = 1;
end;

procedure TDoubleRec.SetSign(Negative: Boolean);
begin
  Data := WithField(Data, 63, 1, Ord(Negative));
end;

function TDoubleRec.GetExp: QWord;
begin
  Result := FieldOf(Data, FractionBits, 11);
end;

procedure TDoubleRec.SetExp(Field: QWord);
begin
  Data := WithField(Data, FractionBits, 11, Field);
end;

function TDoubleRec.GetFrac: QWord;
begin
  Result := FieldOf(Data, 0, FractionBits);
end;

procedure TDoubleRec.SetFrac(Field: QWord);
begin
  Data := WithField(Data, 0, FractionBits, Field);
end;

function TDoubleRec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := WithField(Frac, FractionBits, 1, Ord(IncludeHiddenBit and (Exp or Frac <> 0)));
end;

function TDoubleRec.Fraction: Extended;
begin
  Result := System.Frac(Value);
end;

function TDoubleRec.Exponent: LongInt;
begin
  Result := ExponentOfFields(Exp, Frac, ExponentBias);
end;

function TDoubleRec.SpecialType: TFloatSpecial;
begin
  Result := SpecialOfFields(Sign, Exp, Frac, ExponentBias);
end;

procedure TDoubleRec.BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
begin
  Data := 0;
  Sign := Negative;
  Exp := FieldOfExponent(Power, Digits, ExponentBias);
  Frac := Digits;
end;

function TExtended80Rec.GetSign: Boolean;
begin
  Result := FieldOf(_Exp, 15, 1) = 1;
end;

procedure TExtended80Rec.SetSign(Negative: Boolean);
begin
  _Exp := WithField(_Exp, 15, 1, Ord(Negative));
end;

function TExtended80Rec.GetExp: QWord;
begin
  Result := FieldOf(_Exp, 0, 15);
end;

procedure TExtended80Rec.SetExp(Field: QWord);
begin
  _Exp := WithField(_Exp, 0, 15, Field);
end;

function TExtended80Rec.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := Frac;
  if not IncludeHiddenBit then
    Result := Result and not LeadingOne;
end;

function TExtended80Rec.Fraction: Extended;
begin
  Result := System.Frac(Value);
end;

function TExtended80Rec.Exponent: LongInt;
begin
  Result := ExponentOfFields(Exp, Frac, ExtendedBias);
end;

function TExtended80Rec.SpecialType: TFloatSpecial;
begin
  if (Exp <> 0) and (Frac < LeadingOne) then
    Result := fsInvalidOp
  else
    Result := SpecialOfFields(Sign, Exp, Mantissa, ExtendedBias);
end;

procedure TExtended80Rec.BuildUp(Negative: Boolean; Digits: QWord; Power: LongInt);
begin
  _Exp := 0;
  Sign := Negative;
  Exp := FieldOfExponent(Power, Digits, ExtendedBias);
  Frac := Digits;
end;

function Real2Double(R: Real48): Double;
const
  MantissaBits = 39;
  Bias = 129;
var
  Bits: QWord = 0;
begin
  if R[0] = 0 then
    Exit(0);
  MoveBytes(@R[1], @Bits, 5);
  TDoubleRec(Result).Data := FieldOf(Bits, 0, MantissaBits) shl (FractionBits - MantissaBits);
  TDoubleRec(Result).Exp := R[0] - Bias + ExponentBias;
  TDoubleRec(Result).Sign := R[5] >= $80;
end;

operator :=(R: Real48): Double;
begin
  Result := Real2Double(R);
end;

operator :=(R: Real48): Extended;
begin
  Result := Real2Double(R);
end;
