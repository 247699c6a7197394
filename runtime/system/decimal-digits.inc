{ The significant digits of a real. }

{ Keeps the first Count digits and adds one to the last of them. The zeros that a carry leaves are dropped. }
procedure RoundUp(var D: TDecimal; Count: LongInt);
begin
  while (Count > 0) and (D.Digits[Count - 1] = 9) do
    Dec(Count);
  if Count = 0 then
  begin
    D.Digits[0] := 1;
    D.Count := 1;
    Inc(D.Point);
  end
  else
  begin
    Inc(D.Digits[Count - 1]);
    D.Count := Count;
  end;
end;

{ The magnitude of X, which is not zero, as an odd Mantissa times two to the Power. }
procedure Decompose(X: Double; out Mantissa: QWord; out Power: LongInt);
var
  Zeros: LongInt;
begin
  Mantissa := QWord(BitsOf(X) and FractionMask);
  if ExponentField(X) > 0 then
    Inc(Mantissa, FractionMask + 1);
  Zeros := BsfQWord(Mantissa);
  Mantissa := Mantissa shr Zeros;
  Power := Larger(ExponentField(X), 1) - ExponentBias - FractionBits + Zeros;
end;

{ Whether an exact tie in the first rounding goes up. Mostly it goes to even, but fpc scales a Double below 4 by 10^37
  in 96 bits, and the rounding of that product then decides. }
function TieGoesUp(Magnitude: Double; Mantissa: QWord; IsSingle, AfterOddDigit: Boolean): Boolean;
const
  LowBitsOfFiveToThe37 = $6AED236C807A1B5;
var
  FirstLostBit: LongInt;
begin
  FirstLostBit := LongInt(BsrQWord(Mantissa)) - 10;
  if IsSingle then
    Result := AfterOddDigit or ((Magnitude >= 0.5) and (Magnitude < 2))
  else if (Magnitude < 4) and (FirstLostBit >= 0) then
    Result := Odd((Mantissa * LowBitsOfFiveToThe37) shr FirstLostBit)
  else
    Result := AfterOddDigit;
end;

{ The first rounding: from the exact value to the type's precision. }
procedure ToDecimal(X: Double; Precision: LongInt; out D: TDecimal);
var
  N: TBig;
  Backwards: array[0..773] of Byte;
  Mantissa: QWord;
  Total, Power, I, Next: LongInt;
  Group: LongWord;
  AboveHalf: Boolean;
begin
  D.Count := 0;
  D.Point := 1;
  if X = 0 then
    Exit;
  Decompose(X, Mantissa, Power);
  N.Used := 0;
  BigMultiplyAdd(N, 1, Mantissa);
  { A half is five tenths. }
  BigScale(N, 5, Larger(-Power, 0));
  BigScale(N, 2, Larger(Power, 0));
  Total := 0;
  while N.Used > 0 do
  begin
    Group := BigDivide(N, 1000000000);
    for I := 1 to 9 do
    begin
      Backwards[Total] := Group mod 10;
      Group := Group div 10;
      Inc(Total);
    end;
  end;
  while Backwards[Total - 1] = 0 do
    Dec(Total);
  D.Point := Total + Smaller(Power, 0);
  D.Count := Smaller(Total, Precision);
  for I := 0 to D.Count - 1 do
    D.Digits[I] := Backwards[Total - 1 - I];
  Next := Total - 1 - D.Count;
  if (Next < 0) or (Backwards[Next] < 5) then
    Exit;
  AboveHalf := Backwards[Next] > 5;
  for I := 0 to Next - 1 do
    AboveHalf := AboveHalf or (Backwards[I] <> 0);
  if AboveHalf or TieGoesUp(Abs(X), Mantissa, Precision = SinglePrecision, Odd(Backwards[Next + 1])) then
    RoundUp(D, D.Count);
end;
