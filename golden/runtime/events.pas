{ expect: target=x86_64-linux }
program Events;
{ Two threads take turns through events; a wait can time out; a critical section can be entered again by its owner only. }
{$mode objfpc}{$H+}
uses cthreads;
var
  Ping, Pong: PRTLEvent;
  Section: TRTLCriticalSection;

function Answer(Parameter: Pointer): PtrInt;
var
  I: Integer;
begin
  for I := 1 to 3 do
  begin
    RTLEventWaitFor(Ping);
    WriteLn('pong ', I);
    Flush(Output);
    RTLEventSetEvent(Pong);
  end;
  Result := TryEnterCriticalSection(Section);
end;

var
  Id: TThreadID;
  I: Integer;
begin
  Ping := RTLEventCreate;
  Pong := RTLEventCreate;
  InitCriticalSection(Section);
  EnterCriticalSection(Section);
  Id := BeginThread(@Answer);
  for I := 1 to 3 do
  begin
    WriteLn('ping ', I);
    Flush(Output);
    RTLEventSetEvent(Ping);
    RTLEventWaitFor(Pong);
  end;
  WriteLn('other ', WaitForThreadTerminate(Id, 0), ' owner ', TryEnterCriticalSection(Section));
  RTLEventWaitFor(Ping, 1);
  WriteLn('timed out');
  RTLEventDestroy(Ping);
  RTLEventDestroy(Pong);
end.
