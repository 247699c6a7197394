{ expect: target=x86_64-linux }
{ A thread starts with the masks of the one that started it. }
{$mode objfpc}
uses cthreads, Math;
var
  Zero: Double;

function Divide(Unused: Pointer): PtrInt;
begin
  WriteLn(exZeroDivide in GetExceptionMask, ' ', 1 / Zero > 0);
  Flush(Output);
  Result := 0;
end;

begin
  SetExceptionMask(GetExceptionMask + [exZeroDivide]);
  WaitForThreadTerminate(BeginThread(@Divide), 0);
end.
