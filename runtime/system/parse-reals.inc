{ Text as a real. fpc reads into 80 bits and then narrows, so this rounds twice as well. }

{ Mantissa, whose top bit is set, times two to the Power, with ties to even. }
function NearestDouble(Mantissa: QWord; Power: LongInt): Double;
var
  Field, Dropped: LongInt;
  Kept, Rest: QWord;
begin
  Field := Power + 63 + ExponentBias;
  if Field >= SpecialExponent then
    Exit(DoubleFromBits(InfinityBits));
  Dropped := 63 - FractionBits + Larger(1 - Field, 0);
  if Dropped > 64 then
    Exit(0);
  Kept := (Mantissa shr 1) shr (Dropped - 1);
  Rest := Mantissa shl (64 - Dropped);
  if (Rest shr 63 = 1) and ((Rest shl 1 <> 0) or Odd(Kept)) then
    Inc(Kept);
  { The hidden bit, and any carry out of the fraction, add to the exponent field. }
  Result := DoubleFromBits((Larger(Field - 1, 0) shl FractionBits) + Int64(Kept));
end;

{ N, which has that many decimal Digits, times ten to the Power. }
function DoubleFromDecimal(var N: TBig; Digits, Power: LongInt): Double;
var
  Shift, Spare: LongInt;
  Mantissa: QWord;
begin
  if (N.Used = 0) or (Digits + Power < -330) then
    Exit(0);
  if Digits + Power > 310 then
    Exit(DoubleFromBits(InfinityBits));
  { Leave more than 64 bits after dividing: a factor of five takes less than 7/3 of a bit. }
  Shift := 66 + Larger(-Power, 0) * 7 div 3;
  BigScale(N, 2, Shift);
  BigScale(N, 5, Power);
  Spare := 31 - LongInt(BsrDWord(N.Limbs[N.Used - 1]));
  BigScale(N, 2, Spare);
  Power := Power - Shift - Spare + 32 * (N.Used - 2);
  Mantissa := (QWord(N.Limbs[N.Used - 1]) shl 32) or QWord(N.Limbs[N.Used - 2]);
  { All ones will round up in any case. }
  if (N.Limbs[N.Used - 3] shr 31 = 1) and (Mantissa <> High(QWord)) then
    Inc(Mantissa);
  Result := NearestDouble(Mantissa, Power);
end;

{ Takes digits into N and returns how many there were. Significant counts those from the first that is not zero. }
function ScanDigits(var Scan: TScan; var N: TBig; var Significant: LongInt): LongInt;
begin
  Result := 0;
  while DigitAt(Scan) < 10 do
  begin
    BigMultiplyAdd(N, 10, QWord(DigitAt(Scan)));
    if N.Used > 0 then
      Inc(Significant);
    Inc(Scan.At);
    Inc(Result);
  end;
end;

function ScanExponent(var Scan: TScan): LongInt;
var
  Negative: Boolean;
begin
  Negative := ScanSign(Scan);
  Result := 0;
  while DigitAt(Scan) < 10 do
  begin
    Result := Smaller(10 * Result + DigitAt(Scan), 100000);
    Inc(Scan.At);
  end;
  if Negative then
    Result := -Result;
end;

function ScanMagnitude(var Scan: TScan; out Value: Double): Boolean;
var
  N: TBig;
  Significant, Power: LongInt;
begin
  Value := 0;
  if AtEnd(Scan) then
    Exit(False);
  N.Used := 0;
  Significant := 0;
  Power := 0;
  ScanDigits(Scan, N, Significant);
  if Accept(Scan, '.') then
    Power := -ScanDigits(Scan, N, Significant);
  if Accept(Scan, 'E') then
  begin
    if AtEnd(Scan) then
      Exit(False);
    Inc(Power, ScanExponent(Scan));
  end;
  Result := AtEnd(Scan);
  if Result then
    Value := DoubleFromDecimal(N, Significant, Power);
end;

function DoubleFromText(Chars: PChar; Count: SizeInt; out Code: Int64): Double;
var
  Scan: TScan;
  Negative: Boolean;
  Magnitude: Double;
begin
  Result := 0;
  if not StartScan(Scan, Chars, Count, Code) then
    Exit;
  Negative := ScanSign(Scan);
  if RestIs(Scan, 'NAN') then
    Exit(DoubleFromBits(NanBits));
  if RestIs(Scan, 'INF') then
    Magnitude := DoubleFromBits(InfinityBits)
  else if not ScanMagnitude(Scan, Magnitude) then
  begin
    Code := Scan.At + 1;
    Exit;
  end;
  Result := DoubleFromBits(BitsOf(Magnitude) or (Int64(Ord(Negative)) shl 63));
end;

function ParseDouble(const S: AnsiString; out Code: Int64): Double;
begin
  Result := DoubleFromText(Pointer(S), Length(S), Code);
end;
