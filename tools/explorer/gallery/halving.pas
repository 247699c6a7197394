program Halving;
var
  n: LongInt;
begin
  for n := 1 to 3 do
    WriteLn(n div 2)
end.
