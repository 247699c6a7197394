{ The parts of a Double. }

const
  FractionBits = 52;
  FractionMask = $000FFFFFFFFFFFFF;
  ExponentBias = 1023;
  { The exponent field of infinities and NaNs. }
  SpecialExponent = $7FF;
  InfinityBits = $7FF0000000000000;
  NanBits = -$0008000000000000;

function BitsOf(X: Double): Int64;
begin
  Result := PInt64(@X)^;
end;

function DoubleFromBits(Bits: Int64): Double;
begin
  Result := PDouble(@Bits)^;
end;

function ExponentField(X: Double): LongInt;
begin
  Result := (BitsOf(X) shr FractionBits) and SpecialExponent;
end;

function IsNan(X: Double): Boolean;
begin
  Result := (BitsOf(X) and High(Int64)) > InfinityBits;
end;

function PowerOfTwo(Power: LongInt): Double;
begin
  Result := DoubleFromBits(Int64(Power + ExponentBias) shl FractionBits);
end;
