{ Critical sections and events. Neither enters the kernel unless a thread must wait. }

const
  Unlocked = 0;
  Locked = 1;
  LockedWithWaiters = 2;

threadvar
  { 0 in the main thread. }
  StartedThreadId: TThreadID;

function GetCurrentThreadId: TThreadID;
begin
  Result := StartedThreadId;
  if Result = 0 then
    Result := MainThreadId;
end;

procedure InitCriticalSection(out Section: TRTLCriticalSection);
begin
  Section.Lock := Unlocked;
  Section.Depth := 0;
  Section.Owner := 0;
end;

{ A section holds no resource. }
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
begin
  if (Section.Owner <> GetCurrentThreadId) and (AtomicCompareSwap32(@Section.Lock, Locked, Unlocked) <> Unlocked) then
    Exit(0);
  Section.Owner := GetCurrentThreadId;
  Inc(Section.Depth);
  Result := 1;
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  if TryEnterCriticalSection(Section) <> 0 then
    Exit;
  while AtomicSwap32(@Section.Lock, LockedWithWaiters) <> Unlocked do
    OsWait(@Section.Lock, LockedWithWaiters, -1);
  Section.Owner := GetCurrentThreadId;
  Section.Depth := 1;
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  Dec(Section.Depth);
  if Section.Depth > 0 then
    Exit;
  Section.Owner := 0;
  if AtomicSwap32(@Section.Lock, Unlocked) = LockedWithWaiters then
    OsWake(@Section.Lock, 1);
end;

{ For the runtime's own data: a program that starts no thread takes no lock. }
procedure Acquire(var Section: TRTLCriticalSection); inline;
begin
  if IsMultiThread then
    EnterCriticalSection(Section);
end;

procedure Relinquish(var Section: TRTLCriticalSection); inline;
begin
  if IsMultiThread then
    LeaveCriticalSection(Section);
end;

function RTLEventCreate: PRTLEvent;
begin
  New(Result);
  Result^.IsSet := 0;
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
  Dispose(Event);
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  AtomicSwap32(@Event^.IsSet, 1);
  OsWake(@Event^.IsSet, 1);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  AtomicSwap32(@Event^.IsSet, 0);
end;

{ The one waiter that is let through resets the event. }
procedure RTLEventWaitFor(Event: PRTLEvent; Milliseconds: LongInt);
begin
  while (AtomicSwap32(@Event^.IsSet, 0) = 0) and OsWait(@Event^.IsSet, 0, Milliseconds) do;
end;
