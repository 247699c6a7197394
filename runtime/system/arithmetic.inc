{ Overflow checks, squares, and the whole and fractional parts of a real. }

function CheckedAdd(A, B: Int64): Int64; inline;
begin
  Result := A + B;
  if (A xor Result) and (B xor Result) < 0 then
    RaiseError(ErrorOverflow);
end;

function CheckedSub(A, B: Int64): Int64; inline;
begin
  Result := A - B;
  if (A xor B) and (A xor Result) < 0 then
    RaiseError(ErrorOverflow);
end;

function CheckedMul(A, B: Int64): Int64;
begin
  Result := A * B;
  if ((A = LongInt(A)) and (B = LongInt(B))) or (B = 0) then
    Exit;
  if ((B = -1) and (A = Low(Int64))) or (Result div B <> A) then
    RaiseError(ErrorOverflow);
end;

function CheckedAddUnsigned(A, B: QWord): QWord; inline;
begin
  Result := A + B;
  if Result < A then
    RaiseError(ErrorOverflow);
end;

function CheckedSubUnsigned(A, B: QWord): QWord; inline;
begin
  Result := A - B;
  if A < B then
    RaiseError(ErrorOverflow);
end;

function CheckedMulUnsigned(A, B: QWord): QWord;
begin
  Result := A * B;
  if ((A or B) shr 32 <> 0) and (B <> 0) and (Result div B <> A) then
    RaiseError(ErrorOverflow);
end;

function Sqr(X: LongInt): LongInt; inline;
begin
  Result := X * X;
end;

function Sqr(X: Int64): Int64; inline;
begin
  Result := X * X;
end;

function Sqr(X: QWord): QWord; inline;
begin
  Result := X * X;
end;

function Int(X: Extended): Extended;
var
  Power: LongInt;
begin
  Result := X;
  Power := TExtendedParts(X).Head and SpecialField - ExtendedBias;
  if Power < 0 then
    Result := ExtendedFrom(0, TExtendedParts(X).Head and SignInHead)
  else if Power < 63 then
    Result := ExtendedFrom(TExtendedParts(X).Mantissa shr (63 - Power) shl (63 - Power), TExtendedParts(X).Head);
end;

function Frac(X: Extended): Extended;
begin
  Result := X - Int(X);
end;
