{ Condition variables, and the events that are made of them. }

function DeadlineAfter(Milliseconds: Int64): Int64;
begin
  Result := OsSteadyClock + Milliseconds * 1000000;
end;

function AwaitChange(var Section: TRTLCriticalSection; var Changes: LongInt; Deadline: Int64): Boolean;
var
  Seen: LongInt;
  Milliseconds: Int64;
begin
  Milliseconds := -1;
  if Deadline <> NoDeadline then
  begin
    Milliseconds := (Deadline - OsSteadyClock + 999999) div 1000000;
    if Milliseconds <= 0 then
      Exit(False);
  end;
  { A change that is announced once the section is left makes the count differ, so OsWait cannot sleep through it. }
  Seen := Changes;
  LeaveCriticalSection(Section);
  Result := OsWait(@Changes, Seen, Milliseconds);
  EnterCriticalSection(Section);
end;

procedure AnnounceChange(var Changes: LongInt);
begin
  AtomicAdd32(@Changes, 1);
  OsWake(@Changes, High(LongInt));
end;

type
  PBasicEvent = ^TBasicEvent;
  TBasicEvent = record
    Section: TRTLCriticalSection;
    Changes, Waiters: LongInt;
    IsManual, IsSet, IsDestroyed: Boolean;
  end;

function BasicEventCreate(Attributes: Pointer; IsManual, IsSet: Boolean; const Name: AnsiString): PEventState;
begin
  Result := AllocMem(SizeOf(TBasicEvent));
  PBasicEvent(Result)^.IsManual := IsManual;
  PBasicEvent(Result)^.IsSet := IsSet;
end;

procedure BasicEventDestroy(Event: PEventState);
begin
  with PBasicEvent(Event)^ do
  begin
    EnterCriticalSection(Section);
    IsDestroyed := True;
    AnnounceChange(Changes);
    while Waiters > 0 do
      AwaitChange(Section, Changes);
    LeaveCriticalSection(Section);
  end;
  FreeMem(Event);
end;

procedure BasicEventSetEvent(Event: PEventState);
begin
  with PBasicEvent(Event)^ do
  begin
    EnterCriticalSection(Section);
    IsSet := True;
    if Waiters > 0 then
      AnnounceChange(Changes);
    LeaveCriticalSection(Section);
  end;
end;

procedure BasicEventResetEvent(Event: PEventState);
begin
  with PBasicEvent(Event)^ do
  begin
    EnterCriticalSection(Section);
    IsSet := False;
    LeaveCriticalSection(Section);
  end;
end;

function BasicEventWaitFor(Milliseconds: LongWord; Event: PEventState): LongInt;
const
  Signalled = 0;
  TimedOut = 1;
  Abandoned = 2;
var
  Deadline: Int64;
begin
  Deadline := NoDeadline;
  if Milliseconds <> High(LongWord) then
    Deadline := DeadlineAfter(Milliseconds);
  with PBasicEvent(Event)^ do
  begin
    EnterCriticalSection(Section);
    Inc(Waiters);
    while not IsSet and not IsDestroyed and AwaitChange(Section, Changes, Deadline) do;
    Dec(Waiters);
    if IsSet then
      Result := Signalled
    else if IsDestroyed then
      Result := Abandoned
    else
      Result := TimedOut;
    IsSet := IsSet and IsManual;
    if IsDestroyed then
      AnnounceChange(Changes);
    LeaveCriticalSection(Section);
  end;
end;
