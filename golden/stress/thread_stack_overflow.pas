{ expect: oracle=spec exit=202 target=x86_64-linux }
program ThreadStackOverflow;
{ Every thread has a guard and a stack for the handler. }
{$mode objfpc}{$H+}
uses cthreads;
function Dive(Parameter: Pointer): PtrInt;
var
  Frame: array[0..99] of PtrInt;
begin
  Frame[0] := PtrInt(Parameter);
  Result := Dive(@Frame) + Frame[0];
end;
begin
  Write('before');
  WaitForThreadTerminate(BeginThread(@Dive), 0);
end.
