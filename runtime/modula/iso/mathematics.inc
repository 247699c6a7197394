{ LongMath, and RealMath, which rounds its results. }

function LongMath_sqrt(X: Extended): Extended;
begin
  Result := Sqrt(X);
end;

function LongMath_exp(X: Extended): Extended;
begin
  Result := QuietExp(X);
end;

function LongMath_ln(X: Extended): Extended;
begin
  Result := QuietLn(X);
end;

function LongMath_sin(X: Extended): Extended;
begin
  Result := QuietCircular(Sine, X);
end;

function LongMath_cos(X: Extended): Extended;
begin
  Result := QuietCircular(Cosine, X);
end;

function LongMath_tan(X: Extended): Extended;
begin
  Result := QuietCircular(Tangent, X);
end;

function LongMath_arcsin(X: Extended): Extended;
begin
  Result := AngleOfPoint(Sqrt((1 - X) * (1 + X)), X);
end;

function LongMath_arccos(X: Extended): Extended;
begin
  Result := AngleOfPoint(X, Sqrt((1 - X) * (1 + X)));
end;

function LongMath_arctan(X: Extended): Extended;
begin
  Result := ArcTan(X);
end;

{ A whole exponent is done by squaring, which is exact where it can be, and allows a negative base. }
function LongMath_power(Base, Exponent: Extended): Extended;
var
  Rest: Int64;
begin
  if not (Abs(Exponent) <= MaxLongInt) or (Frac(Exponent) <> 0) then
    if (Base < 0) and (Frac(Exponent) = 0) then
      Exit(LongMath_power(-Base, Exponent) * (1 - 4 * Abs(Frac(Exponent / 2))))
    else
      Exit(QuietExp(Exponent * QuietLn(Base)));
  Result := 1;
  Rest := Abs(Trunc(Exponent));
  while Rest > 0 do
  begin
    if Odd(Rest) then
      Result := Result * Base;
    Rest := Rest shr 1;
    Base := Sqr(Base);
  end;
  if Exponent < 0 then
    Result := 1 / Result;
end;

function LongMath_round(X: Extended): LongInt;
begin
  Result := Trunc(X) + Trunc(2 * Frac(X));
end;

function LongMath_IsRMathException: Boolean;
begin
  Result := False;
end;

function RealMath_sqrt(X: Double): Double; inline;
begin
  Result := Sqrt(X);
end;

function RealMath_exp(X: Double): Double;
begin
  Result := LongMath_exp(X);
end;

function RealMath_ln(X: Double): Double;
begin
  Result := LongMath_ln(X);
end;

function RealMath_sin(X: Double): Double;
begin
  Result := LongMath_sin(X);
end;

function RealMath_cos(X: Double): Double;
begin
  Result := LongMath_cos(X);
end;

function RealMath_tan(X: Double): Double;
begin
  Result := LongMath_tan(X);
end;

function RealMath_arcsin(X: Double): Double;
begin
  Result := LongMath_arcsin(X);
end;

function RealMath_arccos(X: Double): Double;
begin
  Result := LongMath_arccos(X);
end;

function RealMath_arctan(X: Double): Double;
begin
  Result := LongMath_arctan(X);
end;

function RealMath_power(Base, Exponent: Double): Double;
begin
  Result := LongMath_power(Base, Exponent);
end;

function RealMath_round(X: Double): LongInt;
begin
  Result := LongMath_round(X);
end;

function RealMath_IsRMathException: Boolean;
begin
  Result := False;
end;
