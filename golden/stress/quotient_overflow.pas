{ expect: exit=200 }
program QuotientOverflow;
{ The one quotient that does not fit. }
{$mode objfpc}{$H+}
var
  A, B: Int64;
begin
  Write('before');
  A := Low(Int64);
  B := ParamCount - 1;
  WriteLn(A div B);
end.
