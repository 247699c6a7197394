{ Powers and logarithms for Math, with the spare bits that make Power(16, 0.5) and Log10(1000) come out whole. }

{ Value * 2^Power, where 2^Power may itself be out of range. }
function Scaled(Value: Double; Power: LongInt): Double;
begin
  Result := Value * PowerOfTwo(Power div 2) * PowerOfTwo(Power - Power div 2);
end;

{ Ln of a positive finite number, improved by one step of Newton's method. }
procedure LnAsPair(X: Double; out Logarithm: TPair);
var
  Rest, Error, Factor: TPair;
begin
  PairSet(Logarithm, Ln(X), 0);
  PairSet(Rest, -Logarithm.Head, 0);
  PairSet(Factor, Scaled(X, Reduce(Rest, LnTwo)), 0);
  FactorialSeries(Rest, 0, 1, Error);
  PairMultiplyAdd(Error, Factor, -1);
  PairAdd(Logarithm, Error.Head, Error.Tail);
end;

function LnRatio(X, Base: Double): Double;
var
  Above, Below: TPair;
begin
  LnAsPair(X, Above);
  LnAsPair(Base, Below);
  PairDivide(Above, Below.Head, Below.Tail);
  Result := Above.Head;
end;

function RealPower(Base, Exponent: Double): Double;
var
  Product, Factor, Sum: TPair;
  Power: LongInt;
begin
  LnAsPair(Base, Product);
  if not (Abs(Product.Head * Exponent) < 700) then
    Exit(Exp(Product.Head * Exponent));
  PairSet(Factor, Exponent, 0);
  PairMultiplyAdd(Product, Factor, 0);
  Power := Reduce(Product, LnTwo);
  FactorialSeries(Product, 0, 1, Sum);
  Result := Scaled(Sum.Head, Power);
end;
