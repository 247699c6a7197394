{ Where ISO's arithmetic is not fpc's usual. }

function Modulo(Dividend, Divisor: Int64): Int64;
begin
  if Divisor < 0 then
    RaiseError(ErrorDivisionByZero);
  Result := Dividend mod Divisor;
  if Result < 0 then
    Inc(Result, Divisor);
end;

{ The fraction is exact, where adding a half would round. }
function Round(X: Double): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Trunc(2 * (X - Result)));
end;

function Round(X: Extended): Int64;
begin
  Result := Trunc(X);
  Inc(Result, Trunc(2 * (X - Result)));
end;
