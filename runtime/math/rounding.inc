{ Rounding and dividing. }

function Floor64(X: Float): Int64;
begin
  Result := Trunc(X) - Ord(Frac(X) < 0);
end;

function Floor(X: Float): LongInt;
begin
  Result := Floor64(X);
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(X) + Ord(Frac(X) > 0);
end;

function Ceil(X: Float): LongInt;
begin
  Result := Ceil64(X);
end;

operator mod (A, B: Float): Float;
begin
  Result := FMod(A, B);
  { 7.7 mod 1.1 would be a hair below 1.1, since neither is exact. }
  if SameValue(Abs(Result), Abs(B)) then
    Result := 0;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: LongWord; var Quotient, Remainder: LongWord);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend, Divisor: LongInt; var Quotient, Remainder: LongInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;
