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

{ Whether an exact tie in the first rounding goes up. Mostly it goes to even, but fpc scales a Double below 4 by 10^37
  in 96 bits, and the rounding of that product then decides. }
function TieGoesUp(Mantissa: QWord; TopPower, Precision: LongInt; AfterOddDigit: Boolean): Boolean;
const
  LowBitsOfFiveToThe37 = $6AED236C807A1B5;
var
  FirstLostBit: LongInt;
begin
  FirstLostBit := LongInt(BsrQWord(Mantissa)) - 10;
  if Precision = SinglePrecision then
    Result := AfterOddDigit or (TopPower = -1) or (TopPower = 0)
  else if (TopPower < 2) and (FirstLostBit >= 0) then
    Result := Odd((Mantissa * LowBitsOfFiveToThe37) shr FirstLostBit)
  else
    Result := AfterOddDigit;
end;

{ The first rounding: from the exact value, which is finite, to the type's precision. }
procedure ToDecimal(X: Extended; Precision: LongInt; out D: TDecimal);
var
  N: TBig;
  Backwards: array[0..26] of Byte;
  Mantissa: QWord;
  Total, TopPower, Power, Shift, I, Next: LongInt;
  Group: LongWord;
  AboveHalf: Boolean;
begin
  D.IsExact := False;
  D.Count := 0;
  D.Point := 1;
  Mantissa := TExtendedParts(X).Mantissa;
  if Mantissa = 0 then
    Exit;
  { The magnitude is an odd Mantissa times two to the Power. }
  TopPower := Normalise(Mantissa, TExtendedParts(X).Head);
  Power := TopPower - 63 + BsfQWord(Mantissa);
  Mantissa := Mantissa shr BsfQWord(Mantissa);
  { Move the point so that two to four more digits than are wanted come before it. A bit is 0.30103 of a digit. }
  Shift := Precision + 2 - SarInt64(Int64(TopPower) * 1292913986, 32);
  N.Used := 0;
  BigMultiplyAdd(N, 1, Mantissa);
  BigScale(N, 5, Larger(Shift, 0));
  AboveHalf := BigScale(N, 2, Power + Shift);
  AboveHalf := BigScale(N, 5, Smaller(Shift, 0)) or AboveHalf;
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
  D.Point := Total - Shift;
  { Each halving adds one decimal. }
  D.Count := Smaller(D.Point + Larger(-Power, 0), Precision);
  for I := 0 to D.Count - 1 do
    D.Digits[I] := Backwards[Total - 1 - I];
  Next := Total - 1 - D.Count;
  for I := 0 to Next - 1 do
    AboveHalf := AboveHalf or (Backwards[I] <> 0);
  if (Backwards[Next] > 5) or
    (Backwards[Next] = 5) and (AboveHalf or TieGoesUp(Mantissa, TopPower, Precision, Odd(Backwards[Next + 1]))) then
    RoundUp(D, D.Count);
end;
