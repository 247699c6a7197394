{ Powers and logarithms. }

function IntPower(Base: Float; Exponent: LongInt): Float;
var
  Rest: Int64;
begin
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  Rest := Abs(Int64(Exponent));
  while Rest > 0 do
  begin
    if Odd(Rest) then
      Result := Result * Base;
    Rest := Rest shr 1;
    if Rest > 0 then
      Base := Sqr(Base);
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else
    Result := Exp(Exponent * Ln(Base));
end;

operator ** (Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

operator ** (Base, Exponent: Int64): Int64;
begin
  Result := Round(IntPower(Base, Exponent));
end;

function LdExp(X: Float; Exponent: LongInt): Float;
begin
  Result := X * IntPower(2, Exponent);
end;

procedure FrExp(X: Float; var Mantissa: Float; var Exponent: LongInt);
begin
  Mantissa := X;
  Exponent := 0;
  if ClassOfExtended(X) <> RealOrdinary then
    Exit;
  while Abs(Mantissa) >= 1 do
  begin
    Mantissa := Mantissa / 2;
    Inc(Exponent);
  end;
  while Abs(Mantissa) < 0.5 do
  begin
    Mantissa := Mantissa * 2;
    Dec(Exponent);
  end;
end;

function LogN(Base, X: Float): Float;
begin
  Result := Ln(X) / Ln(Base);
end;

function Log10(X: Float): Float;
begin
  Result := Ln(X) * 0.43429448190325182765;
end;

function Log2(X: Float): Float;
begin
  Result := BinaryLogarithm(X);
end;

{ What rounding took from 1 + X is put back. }
function LnXP1(X: Float): Float;
var
  Rounded: Float;
begin
  Rounded := 1 + X;
  if Rounded = 1 then
    Exit(X);
  Result := Ln(Rounded);
  if (X < 4) and (Rounded > 0) then
    Result := Result + (X - (Rounded - 1)) / Rounded;
end;

function Hypot(X, Y: Float): Float;
begin
  Result := Max(Abs(X), Abs(Y));
  if Result > 0 then
    Result := Result * Sqrt(1 + Sqr(Min(Abs(X), Abs(Y)) / Result));
end;
