{ The elementary functions. fpc builds them from the x87's, so these take the same steps; each of the x87's own is summed
  as a series in pairs, to about 80 bits, and then rounded. The Quiet ones raise no errors. }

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
var
  N: LongInt;
  Coefficient: Double;
begin
  N := 22 - First;
  Coefficient := 1;
  PairSet(Sum, 1, 0);
  while N > First do
  begin
    Coefficient := Coefficient * N;
    if Step = 2 then
      Coefficient := Coefficient * (N - 1);
    Dec(N, Step);
    { A later term is too small for its rounding to matter. }
    if N >= 8 + 2 * Step then
      Sum.Head := Sum.Head * Z.Head + Coefficient
    else
      PairMultiplyAdd(Sum, Z, Coefficient);
  end;
  PairDivide(Sum, Coefficient, 0);
end;

{ X + Sign * X^3/3 + X^5/5 + Sign * X^7/7 ...: the inverse of tanh if Sign is 1, and of tan if it is -1. }
procedure OddSeries(const X: TPair; Sign: Double; out Sum: TPair);
const
  { Makes the first six coefficients whole. }
  Scale: Double = 3465;
var
  Z: TPair;
  K: LongInt;
begin
  PairSet(Z, Sign * X.Head, Sign * X.Tail);
  PairMultiplyAdd(Z, X, 0);
  PairSet(Sum, 0, 0);
  for K := 16 downto 6 do
    Sum.Head := Sum.Head * Z.Head + Scale / (2 * K + 1);
  for K := 5 downto 0 do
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

function QuietExp(X: Extended): Extended;
const
  Log2OfE = 1.44269504088896340736;
  { A whole multiple of the first is exact. }
  LnTwoUpper: Double = 0.6931471803691238;
  LnTwoLower: Double = 1.9082149292705877e-10;
var
  Rest, Sum: TPair;
  Power: Int64;
begin
  if ClassOfExtended(X) = RealNan then
    Exit(X);
  if Abs(X) > 12000 then
    Exit(Scaled(1, 20000 - 40000 * Ord(IsNegative(X))));
  Power := Round(X * Log2OfE);
  PairOf((X - Power * Extended(LnTwoUpper) - Power * Extended(LnTwoLower)) * Log2OfE, Rest);
  { Two to the Rest, less one. }
  PairMultiplyAdd(Rest, LnTwo, 0);
  FactorialSeries(Rest, 1, 1, Sum);
  PairMultiplyAdd(Sum, Rest, 0);
  Result := Scaled(PairRounded(Sum) + 1, Power);
end;

function Exp(X: Extended): Extended;
begin
  Result := QuietExp(X);
  if ClassOfExtended(X) >= RealInfinite then
    SignalRealError(exInvalidOp, True)
  else if ClassOfExtended(Result) = RealInfinite then
    SignalRealError(exOverflow, True);
end;

{ Factor, which is positive, times the logarithm of X to base 2. }
function TimesLog2(Factor, X: Extended): Extended;
var
  Power: LongInt;
  Ratio, Above, Sum: TPair;
begin
  if ClassOfExtended(X) = RealZero then
    Exit(-1 / Abs(X));
  if IsNegative(X) or (ClassOfExtended(X) <> RealOrdinary) then
    Exit(Sqrt(X));
  Power := SplitExtended(X, Ratio);
  if Ratio.Head * Ratio.Head > 2 then
  begin
    PairScale(Ratio, 0.5);
    Inc(Power);
  end;
  { ln X = 2 artanh ((X - 1) / (X + 1)) }
  Above := Ratio;
  PairAdd(Above, 1, 0);
  PairAdd(Ratio, -1, 0);
  PairDivide(Ratio, Above.Head, Above.Tail);
  OddSeries(Ratio, 1, Sum);
  PairDivide(Sum, LnTwo.Head / 2, LnTwo.Tail / 2);
  PairAdd(Sum, Power, 0);
  PairOf(Factor, Above);
  PairMultiplyAdd(Sum, Above, 0);
  Result := PairRounded(Sum);
end;

function QuietLn(X: Extended): Extended;
begin
  Result := TimesLog2(0.693147180559945309417, X);
end;

procedure CheckLogarithm(X: Extended);
begin
  if X = 0 then
    SignalRealError(exZeroDivide, True)
  else if X < 0 then
    SignalRealError(exInvalidOp, True);
end;

function Ln(X: Extended): Extended;
begin
  CheckLogarithm(X);
  Result := QuietLn(X);
end;

function BinaryLogarithm(X: Extended): Extended;
begin
  CheckLogarithm(X);
  Result := TimesLog2(1, X);
end;

{ The sine of X and that many more quarter turns. }
procedure TurnedSine(X: Extended; Quarters: Int64; out Sum: TPair);
var
  Angle, Z: TPair;
begin
  PairOf(X, Angle);
  Inc(Quarters, Reduce(Angle, QuarterTurn));
  if Abs(Angle.Head) > 0.8125 then
    Inc(Quarters, Reduce(Angle, QuarterTurn));
  PairSet(Z, -Angle.Head, -Angle.Tail);
  PairMultiplyAdd(Z, Angle, 0);
  FactorialSeries(Z, Ord(not Odd(Quarters)), 2, Sum);
  if not Odd(Quarters) then
    PairMultiplyAdd(Sum, Angle, 0);
  if Quarters and 2 <> 0 then
    PairScale(Sum, -1);
end;

{ The x87 gives up from 2^63 on, and fpc returns the argument. So it may for a tiny one, but not as its cosine. }
function QuietCircular(Ratio: TCircularRatio; X: Extended): Extended;
var
  Power: LongInt;
  Sum, Divisor: TPair;
begin
  Power := TExtendedParts(X).Head and SpecialField - ExtendedBias;
  if ClassOfExtended(X) = RealInfinite then
    Exit(X - X);
  if (Power >= 63) or (Power < -40) and (Ratio <> Cosine) or (ClassOfExtended(X) = RealNan) then
    Exit(X);
  TurnedSine(X, Ord(Ratio = Cosine), Sum);
  if Ratio = Tangent then
  begin
    TurnedSine(X, 1, Divisor);
    PairDivide(Sum, Divisor.Head, Divisor.Tail);
  end;
  Result := PairRounded(Sum);
end;

function Circular(Ratio: TCircularRatio; X: Extended): Extended;
begin
  if ClassOfExtended(X) = RealInfinite then
    SignalRealError(exInvalidOp, True);
  Result := QuietCircular(Ratio, X);
end;

function Sin(X: Extended): Extended;
begin
  Result := Circular(Sine, X);
end;

function Cos(X: Extended): Extended;
begin
  Result := Circular(Cosine, X);
end;

{ The arctangent of Rise / Run, where 0 <= Rise <= Run. }
procedure AcuteAngle(Rise, Run: Extended; out Angle: TPair);
var
  Slope, Below: TPair;
  Power, Quarters: LongInt;
begin
  PairSet(Slope, Ord((Rise = Run) and (Run <> 0)), 0);
  if (ClassOfExtended(Rise) = RealOrdinary) and (ClassOfExtended(Run) = RealOrdinary) then
  begin
    Power := SplitExtended(Rise, Slope) - SplitExtended(Run, Below);
    PairDivide(Slope, Below.Head, Below.Tail);
    PairScale(Slope, PowerOfTwo(Larger(Power, -400)));
  end;
  { arctan S = arctan K + arctan ((S - K) / (1 + S * K)) }
  Quarters := Round(4 * Slope.Head);
  PairSet(Below, Quarters * 0.25, 0);
  PairMultiplyAdd(Below, Slope, 1);
  PairAdd(Slope, Quarters * -0.25, 0);
  PairDivide(Slope, Below.Head, Below.Tail);
  OddSeries(Slope, -1, Angle);
  PairAdd(Angle, ArcTanOfQuarters[Quarters].Head, ArcTanOfQuarters[Quarters].Tail);
end;

{ Takes Angle from that many eighths of a turn. }
procedure Reflect(var Angle: TPair; Eighths: LongInt);
begin
  PairScale(Angle, -1);
  PairAdd(Angle, Eighths * ArcTanOfQuarters[4].Head, Eighths * ArcTanOfQuarters[4].Tail);
end;

function AngleOfPoint(X, Y: Extended): Extended;
var
  Angle: TPair;
  IsSteep: Boolean;
begin
  if (ClassOfExtended(X) = RealNan) or (ClassOfExtended(Y) = RealNan) then
    Exit(X + Y);
  IsSteep := Abs(Y) > Abs(X);
  if IsSteep then
  begin
    AcuteAngle(Abs(X), Abs(Y), Angle);
    Reflect(Angle, 2);
  end
  else
    AcuteAngle(Abs(Y), Abs(X), Angle);
  if IsNegative(X) then
    Reflect(Angle, 4);
  Result := Abs(PairRounded(Angle));
  { Such an angle is its own tangent, which may be too small for a pair. }
  if (Angle.Head > 0) and (Angle.Head < PowerOfTwo(-100)) then
    Result := Abs(Y / X);
  if IsNegative(Y) then
    Result := -Result;
end;

function ArcTan(X: Extended): Extended;
begin
  Result := AngleOfPoint(1, X);
end;
