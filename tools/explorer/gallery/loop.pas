program Loops;
{$modeswitch result}
function Square(x: LongInt): LongInt;
begin
  Result := x * x;
end;

function Sum(n, scale: LongInt): LongInt;
var i, unused: LongInt;
begin
  Result := 0;
  for i := 1 to n do
  begin
    unused := i * 7;
    if i mod 3 = 0 then Continue;
    Result := Result + i * Square(scale) + Square(4);
  end;
end;

var n: LongInt;
begin
  if Eof then n := 10 else ReadLn(n);
  WriteLn(Sum(n, n + 1), ' ', Sum(n + 1, n));
end.
