program Workers;
{$mode objfpc}{$H+}
uses cthreads;
threadvar
  steps: LongInt;
  name: string;

function Work(count: Pointer): PtrInt;
var i: LongInt;
begin
  name := 'worker';
  for i := 1 to PtrInt(count) do
  begin
    steps := steps + 1;
    name := name + '!';
    ThreadSwitch;
  end;
  Result := steps;
end;

var first, second: TThreadID;
begin
  steps := 100;
  first := BeginThread(@Work, Pointer(3));
  second := BeginThread(@Work, Pointer(5));
  WaitForThreadTerminate(first, 0);
  WaitForThreadTerminate(second, 0);
  WriteLn('the main thread still has ', steps);
end.
