{ Powers and logarithms. }

function IsPositiveAndFinite(X: Float): Boolean;
begin
  Result := (X > 0) and (X < Infinity);
end;

{ A product that fits 53 bits is exact, and no other needs to be. }
function IntPower(Base: Float; Exponent: LongInt): Float;
var
  Factor: Float;
  Rest: Int64;
begin
  Result := 1;
  Factor := Base;
  Rest := Abs(Int64(Exponent));
  while Rest > 0 do
  begin
    if Odd(Rest) then
      Result := Result * Factor;
    Factor := Sqr(Factor);
    Rest := Rest shr 1;
  end;
  if (Frac(Base) <> 0) or (Abs(Result) > 9e15) then
    if (Abs(Exponent) > 2) and IsPositiveAndFinite(Abs(Base)) then
      Exit(IfThen(Odd(Exponent), Sign(Base), 1) * RealPower(Abs(Base), Exponent));
  if Exponent < 0 then
    Result := 1 / Result;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Result := IntPower(Base, Trunc(Exponent))
  else if (Base = 0) and (Exponent > 0) then
    Result := 0
  else if IsPositiveAndFinite(Base) then
    Result := RealPower(Base, Exponent)
  else
    Result := Exp(Exponent * Ln(Base));
end;

operator ** (Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

{ The real power finds the errors and the fractions, but has too few digits for the rest. }
operator ** (Base, Exponent: Int64): Int64;
var
  Done: LongInt;
begin
  Result := Round(IntPower(Base, Exponent));
  if (Abs(Base) < 2) or (LongInt(Exponent) <= 0) then
    Exit;
  Result := 1;
  for Done := 1 to LongInt(Exponent) do
    Result := Result * Base;
end;

function LdExp(X: Float; Exponent: LongInt): Float;
begin
  Result := X * IntPower(2, Exponent div 2) * IntPower(2, Exponent - Exponent div 2);
end;

procedure FrExp(X: Float; var Mantissa: Float; var Exponent: LongInt);
begin
  Mantissa := X;
  Exponent := 0;
  if not IsPositiveAndFinite(Abs(X)) then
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
  if IsPositiveAndFinite(X) and IsPositiveAndFinite(Base) and (Base <> 1) then
    Result := LnRatio(X, Base)
  else
    Result := Ln(X) / Ln(Base);
end;

function Log10(X: Float): Float;
begin
  Result := LogN(10, X);
end;

function Log2(X: Float): Float;
begin
  Result := LogN(2, X);
end;

{ What rounding took from 1 + X is put back by the ratio. }
function LnXP1(X: Float): Float;
var
  Rounded: Float;
begin
  Rounded := 1 + X;
  if (Rounded = 1) or (Rounded = Infinity) then
    Result := X
  else
    Result := Ln(Rounded) * (X / (Rounded - 1));
end;

function Hypot(X, Y: Float): Float;
var
  Longer: Float;
begin
  Longer := Max(Abs(X), Abs(Y));
  if (Longer = 0) or InRange(Longer, 1e-150, 1e150) then
    Result := Sqrt(Sqr(X) + Sqr(Y))
  else
    Result := Longer * Sqrt(Sqr(X / Longer) + Sqr(Y / Longer));
end;
