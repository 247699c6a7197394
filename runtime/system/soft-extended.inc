{ The x87's arithmetic for a target that has none, as soften-extended calls it. An Extended is a mantissa and a head; a
  routine returns the first and leaves the second in SoftHead. Every error is masked. }

var
  SoftHead: LongInt;

function Given(Mantissa: QWord; Head: LongInt): QWord;
begin
  SoftHead := Head;
  Result := Mantissa;
end;

function Invalid: QWord;
begin
  Result := Given(LeadingOne or QuietBit, SignInHead or SpecialField);
end;

function Rounded(Sign: LongInt; Mantissa, Rest: QWord; Power: LongInt): QWord;
begin
  SoftHead := Sign;
  Result := NearestMantissa(Mantissa, Rest, Power, SoftHead);
end;

{ One operand or both are NaNs. Of two, the one with the larger mantissa goes through, or else the positive one. }
function PassedNan(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): QWord;
begin
  if (ClassOfParts(A, HeadA) <> RealNan) or
    (ClassOfParts(B, HeadB) = RealNan) and ((B > A) or (B = A) and (HeadB < HeadA)) then
    Result := Given(B or QuietBit, HeadB)
  else
    Result := Given(A or QuietBit, HeadA);
  if (A < LeadingOne) and (HeadA and SpecialField <> 0) or (B < LeadingOne) and (HeadB and SpecialField <> 0) then
    Result := Invalid;
end;

{ The first is at least as large as the second, and both are normalised. }
function SumOfOrdinary(Sign: LongInt; Subtracts: Boolean; A: QWord; Power: LongInt; B: QWord; Shift: LongInt): QWord;
var
  Rest: QWord;
begin
  Rest := 0;
  if Shift >= 64 then
  begin
    if Shift < 128 then
      Rest := B shr (Shift - 64);
    Rest := Rest or QWord(Ord((Shift >= 128) or (Rest shl (Shift - 64) <> B)));
    B := 0;
  end
  else if Shift > 0 then
  begin
    Rest := B shl (64 - Shift);
    B := B shr Shift;
  end;
  if not Subtracts then
  begin
    A := A + B;
    if A >= B then
      Exit(Rounded(Sign, A, Rest, Power));
    Exit(Rounded(Sign, LeadingOne or (A shr 1), (A shl 63) or (Rest shr 1) or (Rest and 1), Power + 1));
  end;
  A := A - B - QWord(Ord(Rest <> 0));
  Rest := not Rest + 1;
  if (A = 0) and (Rest = 0) then
    Exit(Given(0, 0));
  while A < LeadingOne do
  begin
    A := (A shl 1) or (Rest shr 63);
    Rest := Rest shl 1;
    Dec(Power);
  end;
  Result := Rounded(Sign, A, Rest, Power);
end;

function SoftAdd(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): QWord;
var
  ClassA, ClassB: TRealClass;
  PowerA, PowerB: LongInt;
  Subtracts: Boolean;
begin
  ClassA := ClassOfParts(A, HeadA);
  ClassB := ClassOfParts(B, HeadB);
  Subtracts := (HeadA xor HeadB) >= SignInHead;
  if (ClassA = RealNan) or (ClassB = RealNan) then
    Exit(PassedNan(A, HeadA, B, HeadB));
  if (ClassA = RealInfinite) and (ClassB = RealInfinite) and Subtracts then
    Exit(Invalid);
  if (ClassA = RealZero) and (ClassB = RealZero) then
    Exit(Given(0, HeadA and HeadB));
  if (ClassA = RealInfinite) or (ClassB = RealZero) then
    Exit(Given(A, HeadA));
  if (ClassB = RealInfinite) or (ClassA = RealZero) then
    Exit(Given(B, HeadB));
  PowerA := Normalise(A, HeadA);
  PowerB := Normalise(B, HeadB);
  if (PowerA > PowerB) or (PowerA = PowerB) and (A >= B) then
    Result := SumOfOrdinary(HeadA and SignInHead, Subtracts, A, PowerA, B, PowerA - PowerB)
  else
    Result := SumOfOrdinary(HeadB and SignInHead, Subtracts, B, PowerB, A, PowerB - PowerA);
end;

function SoftSubtract(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): QWord;
begin
  if ClassOfParts(B, HeadB) <> RealNan then
    HeadB := HeadB xor SignInHead;
  Result := SoftAdd(A, HeadA, B, HeadB);
end;

{ The upper 64 bits of A * B. }
function UpperProduct(A, B: QWord): QWord;
var
  Middle: QWord;
begin
  Middle := (A shr 32) * LongWord(B) + (QWord(LongWord(A)) * LongWord(B)) shr 32;
  Result := (A shr 32) * (B shr 32) + Middle shr 32 + (LongWord(A) * (B shr 32) + LongWord(Middle)) shr 32;
end;

function SoftMultiply(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): QWord;
var
  ClassA, ClassB: TRealClass;
  Sign, Power: LongInt;
begin
  ClassA := ClassOfParts(A, HeadA);
  ClassB := ClassOfParts(B, HeadB);
  Sign := (HeadA xor HeadB) and SignInHead;
  if (ClassA = RealNan) or (ClassB = RealNan) then
    Exit(PassedNan(A, HeadA, B, HeadB));
  if (ClassA = RealZero) and (ClassB = RealInfinite) or (ClassA = RealInfinite) and (ClassB = RealZero) then
    Exit(Invalid);
  if (ClassA = RealZero) or (ClassB = RealZero) then
    Exit(Given(0, Sign));
  if (ClassA = RealInfinite) or (ClassB = RealInfinite) then
    Exit(Given(LeadingOne, Sign or SpecialField));
  Power := Normalise(A, HeadA) + Normalise(B, HeadB);
  Result := UpperProduct(A, B);
  if Result >= LeadingOne then
    Result := Rounded(Sign, Result, A * B, Power + 1)
  else
    Result := Rounded(Sign, (Result shl 1) or ((A * B) shr 63), (A * B) shl 1, Power);
end;

{ Long division by digits of 32 bits. Upper is below Divisor, whose top bit is set, and ends as the remainder. }
function WideQuotient(var Upper: QWord; Lower, Divisor: QWord): QWord;
var
  Step: LongInt;
  Digit, Spare: QWord;
begin
  Result := 0;
  for Step := 1 to 2 do
  begin
    Digit := Upper div (Divisor shr 32);
    Spare := Upper - Digit * (Divisor shr 32);
    while (Spare shr 32 = 0) and ((Digit shr 32 <> 0) or (Digit * LongWord(Divisor) > (Spare shl 32) or (Lower shr 32))) do
    begin
      Dec(Digit);
      Inc(Spare, Divisor shr 32);
    end;
    Upper := ((Upper shl 32) or (Lower shr 32)) - Digit * Divisor;
    Lower := Lower shl 32;
    Result := (Result shl 32) or Digit;
  end;
end;

function SoftDivide(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): QWord;
var
  ClassA, ClassB: TRealClass;
  Sign, Power: LongInt;
  Lower: QWord;
begin
  ClassA := ClassOfParts(A, HeadA);
  ClassB := ClassOfParts(B, HeadB);
  Sign := (HeadA xor HeadB) and SignInHead;
  if (ClassA = RealNan) or (ClassB = RealNan) then
    Exit(PassedNan(A, HeadA, B, HeadB));
  if (ClassA = ClassB) and (ClassA <> RealOrdinary) then
    Exit(Invalid);
  if (ClassA = RealZero) or (ClassB = RealInfinite) then
    Exit(Given(0, Sign));
  if (ClassA = RealInfinite) or (ClassB = RealZero) then
    Exit(Given(LeadingOne, Sign or SpecialField));
  Power := Normalise(A, HeadA) - Normalise(B, HeadB) - 1;
  Lower := 0;
  if A >= B then
  begin
    Lower := A shl 63;
    A := A shr 1;
    Inc(Power);
  end;
  Result := WideQuotient(A, Lower, B);
  { The remainder is never exactly half of the divisor. }
  Result := Rounded(Sign, Result, (QWord(Ord(A > B - A)) shl 63) or QWord(Ord(A <> 0)), Power);
end;

function SoftSqrt(A: QWord; Head: LongInt): QWord;
var
  Power: LongInt;
  Lower, Spare: QWord;
begin
  if ClassOfParts(A, Head) = RealNan then
    Exit(PassedNan(A, Head, A, Head));
  if (A = 0) or (Head = SpecialField) then
    Exit(Given(A, Head));
  if Head >= SignInHead then
    Exit(Invalid);
  Power := Normalise(A, Head);
  Lower := 0;
  if not Odd(Power) then
  begin
    Lower := A shl 63;
    A := A shr 1;
  end;
  { The root of the 128 bits: a Double's from above, one step of Newton's method, and then down to the exact one. }
  Result := QWord(Smaller(Trunc(Sqrt(Double(A)) * PowerOfTwo(21)) + 4, Int64(1) shl 53)) shl 11 - 1;
  Spare := A;
  if A < Result then
    Result := Result - (Result - WideQuotient(Spare, Lower, Result)) shr 1;
  while (UpperProduct(Result, Result) > A) or (UpperProduct(Result, Result) = A) and (Result * Result > Lower) do
    Dec(Result);
  Spare := A - UpperProduct(Result, Result) - QWord(Ord(Lower < Result * Result));
  Spare := QWord(Ord((Spare <> 0) or (Lower - Result * Result > Result)));
  Result := Rounded(0, Result, (Spare shl 63) or Spare, SarLongInt(Power, 1));
end;

{ -1, 0 or 1 as the first is below, equal to or above the second, or a NaN. }
function SoftOrder(A: QWord; HeadA: LongInt; B: QWord; HeadB: LongInt): Double;
begin
  if (ClassOfParts(A, HeadA) = RealNan) or (ClassOfParts(B, HeadB) = RealNan) then
    Exit(DoubleFromBits(-1));
  if (A = B) and ((HeadA = HeadB) or (A = 0)) then
    Exit(0);
  Result := 1;
  if (HeadA xor HeadB < SignInHead) and ((HeadA < HeadB) or (HeadA = HeadB) and (A < B)) then
    Result := -1;
  if HeadA >= SignInHead then
    Result := -Result;
end;

function SoftFromInteger(Value: Int64): QWord;
var
  Top: LongInt;
begin
  if Value = 0 then
    Exit(Given(0, 0));
  Top := BsrQWord(QWord(Abs(Value)));
  Result := Given(QWord(Abs(Value)) shl (63 - Top), SignInHead * Ord(Value < 0) + ExtendedBias + Top);
end;

function SoftFromDouble(Value: Double): QWord;
var
  Sign, Field: LongInt;
begin
  Sign := SignInHead * Ord(BitsOf(Value) < 0);
  Field := (BitsOf(Value) shr FractionBits) and $7FF;
  Result := (QWord(BitsOf(Value)) shl 11) and not LeadingOne;
  if Field = $7FF then
    Exit(Given(LeadingOne or Result or (QWord(Ord(Result <> 0)) * QuietBit), Sign or SpecialField));
  if Field > 0 then
    Exit(Given(LeadingOne or Result, Sign + Field - ExponentBias + ExtendedBias));
  if Result = 0 then
    Exit(Given(0, Sign));
  Field := Normalise(Result, 1 - ExponentBias + ExtendedBias);
  SoftHead := Sign + Field + ExtendedBias;
end;

{ Mantissa without its lowest Count bits, rounded to nearest with ties to even. }
function ShiftedRounding(Mantissa: QWord; Count: LongInt): QWord;
begin
  if Count > 64 then
    Exit(0);
  Result := (Mantissa shr 1) shr (Count - 1);
  if (Mantissa shl (64 - Count)) or (Result and 1) > LeadingOne then
    Inc(Result);
end;

{ The bits of a smaller real, which has that many bits of fraction and of exponent. }
function Narrowed(A: QWord; Head, Fraction, Exponent: LongInt): QWord;
var
  Special, Field: LongInt;
begin
  Special := 1 shl Exponent - 1;
  Result := QWord(Special) shl Fraction;
  case ClassOfParts(A, Head) of
    RealZero: Result := 0;
    RealNan:
    begin
      Result := Result or (PassedNan(A, Head, A, Head) shl 1 shr (64 - Fraction));
      Head := SoftHead;
    end;
    RealOrdinary:
    begin
      Field := Normalise(A, Head) + Special div 2;
      { The leading one, and any carry out of the fraction, add to the exponent field. }
      if Field < Special then
        Result := QWord(Larger(Field - 1, 0)) shl Fraction + ShiftedRounding(A, 63 - Fraction + Larger(1 - Field, 0));
    end;
  end;
  Result := Result or (QWord(Head shr 15) shl (Fraction + Exponent));
end;

function SoftToDouble(A: QWord; Head: LongInt): Double;
begin
  Result := DoubleFromBits(Int64(Narrowed(A, Head, FractionBits, 11)));
end;

function SoftToSingle(A: QWord; Head: LongInt): Single;
var
  Bits: LongWord;
begin
  Bits := Narrowed(A, Head, 23, 8);
  Result := PSingle(@Bits)^;
end;

{ What does not fit gives the lowest Int64. }
function WholeOf(A: QWord; Head: LongInt; Rounds: Boolean): Int64;
var
  Dropped: LongInt;
begin
  Dropped := ExtendedBias + 63 - Head and SpecialField;
  if (Dropped < 1) or (ClassOfParts(A, Head) = RealNan) then
    Exit(Low(Int64));
  if Rounds then
    Result := Int64(ShiftedRounding(A, Dropped))
  else
    Result := Int64(A shr Smaller(Dropped, 63)) * Ord(Dropped < 64);
  if Head >= SignInHead then
    Result := -Result;
end;

function SoftTrunc(A: QWord; Head: LongInt): Int64;
begin
  Result := WholeOf(A, Head, False);
end;

function SoftRound(A: QWord; Head: LongInt): Int64;
begin
  Result := WholeOf(A, Head, True);
end;
