{ Text as a real. fpc reads into 80 bits and then narrows, so a Single or Double is rounded twice here too. }

{ N, which has that many decimal Digits, times ten to the Power. }
function ExtendedFromDecimal(var N: TBig; Digits, Power: LongInt): Extended;
var
  Shift, Spare, Head, Limb: LongInt;
  Mantissa, Rest: QWord;
begin
  if (N.Used = 0) or (Digits + Power < -4960) then
    Exit(0);
  if Digits + Power > 4940 then
    Exit(ExtendedFrom(LeadingOne, SpecialField));
  { Leave more than 64 bits after dividing: a factor of five takes less than 7/3 of a bit. }
  Shift := 66 + Larger(-Power, 0) * 7 div 3;
  BigScale(N, 2, Shift);
  Rest := QWord(Ord(BigScale(N, 5, Power)));
  Spare := 31 - LongInt(BsrDWord(N.Limbs[N.Used - 1]));
  BigScale(N, 2, Spare);
  Power := Power - Shift - Spare + 32 * N.Used - 1;
  Mantissa := (QWord(N.Limbs[N.Used - 1]) shl 32) or QWord(N.Limbs[N.Used - 2]);
  for Limb := 0 to N.Used - 4 do
    Rest := Rest or N.Limbs[Limb];
  Head := 0;
  Mantissa := NearestMantissa(Mantissa, (QWord(N.Limbs[N.Used - 3]) shl 32) or Rest, Power, Head);
  Result := ExtendedFrom(Mantissa, Head);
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

function ScanMagnitude(var Scan: TScan; out Value: Extended): Boolean;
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
    Value := ExtendedFromDecimal(N, Significant, Power);
end;

function ExtendedFromText(Chars: PChar; Count: SizeInt; out Code: Int64): Extended;
var
  Scan: TScan;
  Negative: Boolean;
  Magnitude: Extended;
begin
  Result := 0;
  if not StartScan(Scan, Chars, Count, Code) then
    Exit;
  Negative := ScanSign(Scan);
  if RestIs(Scan, 'NAN') then
    Exit(ExtendedFrom(LeadingOne or QuietBit, SignInHead or SpecialField));
  if RestIs(Scan, 'INF') then
    Magnitude := ExtendedFrom(LeadingOne, SpecialField)
  else if not ScanMagnitude(Scan, Magnitude) then
  begin
    Code := Scan.At + 1;
    Exit;
  end;
  Result := Magnitude;
  if Negative then
    Result := -Magnitude;
end;

{ Raises an overflow, unless that is masked. }
procedure CheckNarrowing(Wide: Extended; Narrow: Double);
begin
  SignalOutcome(RealToDouble, ClassOfExtended(Wide), RealZero, ClassOfDouble(Narrow), True);
end;

function SingleOfInput(Value: Extended): Single;
begin
  Result := Value;
  CheckNarrowing(Value, Result);
end;

function DoubleOfInput(Value: Extended): Double;
begin
  Result := Value;
  CheckNarrowing(Value, Result);
end;

function ParseExtended(const S: AnsiString; out Code: Int64): Extended;
begin
  Result := ExtendedFromText(Pointer(S), Length(S), Code);
end;

function ParseDouble(const S: AnsiString; out Code: Int64): Double;
begin
  Result := DoubleOfInput(ParseExtended(S, Code));
end;

function ParseSingle(const S: AnsiString; out Code: Int64): Single;
begin
  Result := SingleOfInput(ParseExtended(S, Code));
end;
