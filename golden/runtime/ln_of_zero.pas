{ expect: exit=208 }
program LnOfZero;
{ Ln(0) is a division by zero. }
{$mode objfpc}{$H+}
var
  X: Double;
begin
  Write('before');
  X := 0;
  WriteLn(Ln(X));
end.
