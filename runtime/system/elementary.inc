{ The elementary functions. Each shrinks its argument and sums a series. The leading terms are summed in pairs, so the
  result is good to about 64 bits before it is rounded, as fpc's is. }

const
  LnTwo: TPair = (Head: 0.6931471805599453; Tail: 2.3190468138462996e-17);
  { Half of the 66-bit pi by which the x87, and so fpc, reduces angles. }
  QuarterTurn: TPair = (Head: 1.5707963267948966; Tail: 6.123031769111886e-17);
  ArcTanOfQuarters: array[0..4] of TPair = (
    (Head: 0; Tail: 0),
    (Head: 0.24497866312686414; Tail: 1.0698755618734451e-17),
    (Head: 0.4636476090008061; Tail: 2.2698777452961687e-17),
    (Head: 0.6435011087932844; Tail: 1.5834785051444286e-17),
    (Head: 0.7853981633974483; Tail: 3.061616997868383e-17));

{ The sum of Z^k / (First + Step * k)!, where First is 0 or 1 and Step is 1 or 2. Multiplied through by the last
  factorial, the coefficients are integers that a Double holds exactly. }
procedure FactorialSeries(const Z: TPair; First, Step: LongInt; out Sum: TPair);
const
  PairedTerms = 5;
var
  N: LongInt;
  Coefficient: Double;
begin
  N := First + 12 + 4 * Step;
  Coefficient := 1;
  PairSet(Sum, 1, 0);
  while N > First do
  begin
    Coefficient := Coefficient * N;
    if Step = 2 then
      Coefficient := Coefficient * (N - 1);
    Dec(N, Step);
    if N >= Step * PairedTerms then
      Sum.Head := Sum.Head * Z.Head + Coefficient
    else
      PairMultiplyAdd(Sum, Z, Coefficient);
  end;
  PairDivide(Sum, Coefficient, 0);
end;

{ X + Sign * X^3/3 + X^5/5 + Sign * X^7/7 ...: the inverse of tanh if Sign is 1, and of tan if it is -1. }
procedure OddSeries(const X: TPair; Sign: Double; out Sum: TPair);
const
  { Makes the first three coefficients whole. }
  Scale: Double = 15;
var
  Z: TPair;
  K: LongInt;
begin
  PairSet(Z, Sign * X.Head, Sign * X.Tail);
  PairMultiplyAdd(Z, X, 0);
  PairSet(Sum, 0, 0);
  for K := 13 downto 3 do
    Sum.Head := Sum.Head * Z.Head + Scale / (2 * K + 1);
  for K := 2 downto 0 do
    PairMultiplyAdd(Sum, Z, Scale / (2 * K + 1));
  PairMultiplyAdd(Sum, X, 0);
  PairDivide(Sum, Scale, 0);
end;

{ Takes the nearest multiple of Period from X, and returns which multiple that was. }
function Reduce(var X: TPair; const Period: TPair): Int64;
begin
  Result := Round(X.Head / Period.Head);
  if Result = 0 then
    Exit;
  PairAddProduct(X, -Result, Period.Head);
  PairAddProduct(X, -Result, Period.Tail);
end;

function Exp(X: Double): Double;
var
  Rest, Sum: TPair;
  Power: LongInt;
begin
  if IsNan(X) then
    Exit(X);
  if X > 710 then
    Exit(DoubleFromBits(InfinityBits));
  if X < -746 then
    Exit(0);
  PairSet(Rest, X, 0);
  Power := Reduce(Rest, LnTwo);
  FactorialSeries(Rest, 0, 1, Sum);
  { Two to the Power may itself be out of range. }
  Result := Sum.Head * PowerOfTwo(Power div 2) * PowerOfTwo(Power - Power div 2);
end;

function Ln(X: Double): Double;
var
  Power: LongInt;
  Ratio, Above, Sum: TPair;
begin
  if IsNan(X) or (BitsOf(X) = InfinityBits) then
    Exit(X);
  if X = 0 then
    RaiseError(ErrorRealDivisionByZero);
  if X < 0 then
    RaiseError(ErrorInvalidReal);
  Power := 0;
  if ExponentField(X) = 0 then
  begin
    X := X * PowerOfTwo(64);
    Power := -64;
  end;
  Inc(Power, ExponentField(X) - ExponentBias);
  X := DoubleFromBits((BitsOf(X) and FractionMask) or BitsOf(1));
  if X * X > 2 then
  begin
    X := X * 0.5;
    Inc(Power);
  end;
  { ln X = 2 artanh ((X - 1) / (X + 1)) }
  PairSet(Ratio, X - 1, 0);
  ExactSum(X, 1, Above);
  PairDivide(Ratio, Above.Head, Above.Tail);
  OddSeries(Ratio, 1, Sum);
  PairSet(Sum, 2 * Sum.Head, 2 * Sum.Tail + Power * LnTwo.Tail);
  PairAddProduct(Sum, Power, LnTwo.Head);
  Result := Sum.Head;
end;

{ The sine of X and that many more quarter turns. }
function TurnedSine(X: Double; Quarters: Int64): Double;
var
  Angle, Z, Sum: TPair;
begin
  if (ExponentField(X) = SpecialExponent) and not IsNan(X) then
    RaiseError(ErrorInvalidReal);
  { The x87 gives up from 2^63 on, and fpc returns the argument. }
  if ExponentField(X) >= ExponentBias + 63 then
    Exit(X);
  PairSet(Angle, X, 0);
  Inc(Quarters, Reduce(Angle, QuarterTurn));
  if Abs(Angle.Head) > 0.8 then
    Inc(Quarters, Reduce(Angle, QuarterTurn));
  PairSet(Z, -Angle.Head, -Angle.Tail);
  PairMultiplyAdd(Z, Angle, 0);
  FactorialSeries(Z, Ord(not Odd(Quarters)), 2, Sum);
  if not Odd(Quarters) then
    PairMultiplyAdd(Sum, Angle, 0);
  Result := Sum.Head;
  if Quarters and 2 <> 0 then
    Result := -Result;
end;

function Sin(X: Double): Double;
begin
  if X = 0 then
    Result := X
  else
    Result := TurnedSine(X, 0);
end;

function Cos(X: Double): Double;
begin
  Result := TurnedSine(X, 1);
end;

function ArcTan(X: Double): Double;
var
  Slope, Below, Sum: TPair;
  Quarters: LongInt;
  Known: Double;
begin
  if IsNan(X) or (X = 0) then
    Exit(X);
  if X < 0 then
    Exit(-ArcTan(-X));
  if X > PowerOfTwo(70) then
    Exit(QuarterTurn.Head);
  PairSet(Slope, X, 0);
  if X > 1 then
  begin
    Slope.Head := 1;
    PairDivide(Slope, X, 0);
  end;
  { arctan S = arctan K + arctan ((S - K) / (1 + S * K)) }
  Quarters := Round(4 * Slope.Head);
  Known := Quarters * 0.25;
  PairSet(Below, Known, 0);
  PairMultiplyAdd(Below, Slope, 1);
  PairAdd(Slope, -Known, 0);
  PairDivide(Slope, Below.Head, Below.Tail);
  OddSeries(Slope, -1, Sum);
  PairAdd(Sum, ArcTanOfQuarters[Quarters].Head, ArcTanOfQuarters[Quarters].Tail);
  if X > 1 then
    PairAdd(Sum, -2 * ArcTanOfQuarters[4].Head, -2 * ArcTanOfQuarters[4].Tail);
  Result := Abs(Sum.Head);
end;
