{ The parts of a Double and of an Extended. }

const
  FractionBits = 52;
  ExponentBias = 1023;
  ExtendedBias = 16383;
  { The exponent field of an Extended that is infinite or a NaN. }
  SpecialField = $7FFF;
  SignInHead = $8000;
  LeadingOne = QWord(1) shl 63;
  QuietBit = QWord(1) shl 62;

type
  TExtendedParts = packed record
    Mantissa: QWord;
    { The sign, then the exponent field. }
    Head: Word;
  end;

function BitsOf(X: Double): Int64;
begin
  Result := PInt64(@X)^;
end;

function DoubleFromBits(Bits: Int64): Double;
begin
  Result := PDouble(@Bits)^;
end;

function PowerOfTwo(Power: LongInt): Double;
begin
  Result := DoubleFromBits(Int64(Power + ExponentBias) shl FractionBits);
end;

function ExtendedFrom(Mantissa: QWord; Head: LongInt): Extended;
begin
  TExtendedParts(Result).Mantissa := Mantissa;
  TExtendedParts(Result).Head := Head;
end;

function IsNegative(X: Extended): Boolean;
begin
  Result := TExtendedParts(X).Head >= SignInHead;
end;

{ To the x87, bits that lack their leading one are no number, unless they are a denormal. }
function ClassOfParts(Mantissa: QWord; Head: LongInt): TRealClass;
begin
  if Head and SpecialField = 0 then
    Result := TRealClass(Ord(Mantissa <> 0))
  else if (Head and SpecialField = SpecialField) and (Mantissa = LeadingOne) then
    Result := RealInfinite
  else if (Head and SpecialField = SpecialField) or (Mantissa < LeadingOne) then
    Result := RealNan
  else
    Result := RealOrdinary;
end;

function ClassOfExtended(X: Extended): TRealClass;
begin
  Result := ClassOfParts(TExtendedParts(X).Mantissa, TExtendedParts(X).Head);
end;

function ClassOfDouble(X: Double): TRealClass;
begin
  if X <> X then
    Result := RealNan
  else if X - X <> 0 then
    Result := RealInfinite
  else
    Result := TRealClass(Ord(X <> 0));
end;

{ Shifts a mantissa, which is not zero, until its top bit is set. Gives the power of two for which that bit stands. }
function Normalise(var Mantissa: QWord; Head: LongInt): LongInt;
begin
  Result := Larger(Head and SpecialField, 1) - ExtendedBias;
  while Mantissa < LeadingOne do
  begin
    Mantissa := Mantissa shl 1;
    Dec(Result);
  end;
end;

{ The Extended nearest to the 128 bits of Mantissa and Rest, whose top bit is set and stands for two to the Power. Ties
  go to even. Head has the sign, and gains the exponent field. }
function NearestMantissa(Mantissa, Rest: QWord; Power: LongInt; var Head: LongInt): QWord;
var
  Field: LongInt;
begin
  Field := Power + ExtendedBias;
  if Field < 1 then
  begin
    for Field := 0 downto Larger(Field, -70) do
    begin
      Rest := (Mantissa shl 63) or (Rest shr 1) or (Rest and 1);
      Mantissa := Mantissa shr 1;
    end;
    Field := 1;
  end;
  if Rest or (Mantissa and 1) > LeadingOne then
  begin
    Inc(Mantissa);
    Inc(Field, Ord(Mantissa = 0));
    if Mantissa = 0 then
      Mantissa := LeadingOne;
  end;
  if Field >= SpecialField then
    Mantissa := LeadingOne;
  if Mantissa >= LeadingOne then
    Inc(Head, Smaller(Field, SpecialField));
  Result := Mantissa;
end;

{ X, which is ordinary, times two to the Power. }
function Scaled(X: Extended; Power: LongInt): Extended;
var
  Mantissa: QWord;
  Head: LongInt;
begin
  Mantissa := TExtendedParts(X).Mantissa;
  Inc(Power, Normalise(Mantissa, TExtendedParts(X).Head));
  Head := TExtendedParts(X).Head and SignInHead;
  Mantissa := NearestMantissa(Mantissa, 0, Power, Head);
  Result := ExtendedFrom(Mantissa, Head);
end;
