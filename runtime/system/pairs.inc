{ Arithmetic on a number held as the sum of two Doubles, which gives about 100 bits. }

type
  TPair = record
    { Head is the sum, rounded to a Double. }
    Head, Tail: Double;
  end;

procedure ExactSum(A, B: Double; out Sum: TPair); inline;
var
  Head, FromB: Double;
begin
  Head := A + B;
  FromB := Head - A;
  Sum.Head := Head;
  Sum.Tail := (A - (Head - FromB)) + (B - FromB);
end;

{ The first 26 bits, so that products of halves are exact. }
function UpperHalf(X: Double): Double; inline;
var
  Spread: Double;
begin
  Spread := X * 134217728.0 + X;
  Result := Spread - (Spread - X);
end;

{ What rounding took from A * B. }
function ProductError(A, B: Double): Double; inline;
var
  UpperA, UpperB: Double;
begin
  UpperA := UpperHalf(A);
  UpperB := UpperHalf(B);
  Result := UpperA * UpperB - A * B + UpperA * (B - UpperB) + (A - UpperA) * UpperB + (A - UpperA) * (B - UpperB);
end;

procedure PairAdd(var X: TPair; Head, Tail: Double);
var
  Sum: TPair;
begin
  ExactSum(X.Head, Head, Sum);
  ExactSum(Sum.Head, Sum.Tail + X.Tail + Tail, X);
end;

{ X := X + A * B }
procedure PairAddProduct(var X: TPair; A, B: Double);
begin
  PairAdd(X, A * B, 0);
  PairAdd(X, ProductError(A, B), 0);
end;

{ X := X * Factor + Addend }
procedure PairMultiplyAdd(var X: TPair; const Factor: TPair; Addend: Double);
var
  Sum: TPair;
  Error: Double;
begin
  Error := ProductError(X.Head, Factor.Head) + X.Head * Factor.Tail + X.Tail * Factor.Head;
  ExactSum(X.Head * Factor.Head, Addend, Sum);
  ExactSum(Sum.Head, Sum.Tail + Error, X);
end;

procedure PairDivide(var X: TPair; Head, Tail: Double);
var
  Quotient, Rest: Double;
begin
  Quotient := X.Head / Head;
  Rest := X.Head - Quotient * Head - ProductError(Quotient, Head) + X.Tail - Quotient * Tail;
  ExactSum(Quotient, Rest / Head, X);
end;

procedure PairSet(out X: TPair; Head, Tail: Double); inline;
begin
  X.Head := Head;
  X.Tail := Tail;
end;

{ X, which is ordinary, as Pair times two to the result, where the magnitude of Pair is from 1 up to 2. }
function SplitExtended(X: Extended; out Pair: TPair): LongInt;
var
  Mantissa: QWord;
  Lowest: Double;
begin
  Mantissa := TExtendedParts(X).Mantissa;
  Result := Normalise(Mantissa, TExtendedParts(X).Head);
  Lowest := PowerOfTwo(-63) * (1 - 2 * Ord(IsNegative(X)));
  ExactSum(Int64(Mantissa shr 11) * Lowest * 2048, Int64(Mantissa and 2047) * Lowest, Pair);
end;

procedure PairScale(var X: TPair; Factor: Double); inline;
begin
  PairSet(X, X.Head * Factor, X.Tail * Factor);
end;

{ X is finite, and far from too large for a Double. }
procedure PairOf(X: Extended; out Pair: TPair);
var
  Power: LongInt;
begin
  PairSet(Pair, 0, 0);
  if TExtendedParts(X).Mantissa = 0 then
    Exit;
  Power := SplitExtended(X, Pair);
  PairScale(Pair, PowerOfTwo(Larger(Power, -400)));
end;

function PairRounded(const X: TPair): Extended;
begin
  Result := Extended(X.Head) + X.Tail;
end;
