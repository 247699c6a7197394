program Threads;
{$mode objfpc}
uses cthreads, BaseUnix;
threadvar mine: LongInt;
procedure Caught(signal: LongInt); cdecl;
begin
  WriteLn(signal);
end;
function Run(p: Pointer): PtrInt;
begin
  mine := 2;
  Result := 0;
end;
procedure Nest(level: LongInt; done: Boolean);
  procedure Inner;
    procedure Innermost;
    begin
      if done then fpKill(fpGetPid, SIGUSR1);
    end;
  begin
    if level < 2 then Nest(level + 1, True) else Innermost;
  end;
begin
  Inner;
end;
begin
  mine := 1;
  WaitForThreadTerminate(BeginThread(@Run), 0);
  fpSignal(SIGUSR1, @Caught);
  Nest(1, False);
end.
