program Sum;

function SumTo(Last: Byte): Integer;
var
  I, Total: Integer;
begin
  if Last < 0 then
    Exit(0);
  for I := 1 to Last do
    Total := Total + I;
  Exit(Total);
  WriteLn('done');
end;

begin
  WriteLn(SumTo(10));
end.
