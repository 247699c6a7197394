program Mistakes;
var total, mean: LongInt;
begin
  total := 25;
  mean := total / 4;
  WriteLn(totl);
end.
