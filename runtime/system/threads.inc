{ Starting, ending and waiting for threads. Ids count up and are never used again, so a thread can be forgotten as
  soon as nothing is left to say of it: to wait for an unknown one gives status 0. }

type
  PThread = ^TThread;
  PThreadLink = ^PThread;
  TThread = record
    Id: TThreadID;
    { In its bucket. }
    Next: PThread;
    Routine: TThreadFunc;
    Parameter: Pointer;
    OsThread: Int64;
    HasEnded: Boolean;
    Status: LongWord;
  end;

var
  { Guards all that is below, and the records. }
  ThreadLock: TRTLCriticalSection;
  { By id: those that run, and those that ended with a status other than 0 which nobody has asked for. }
  KnownThreads: array[Byte] of PThread;
  StartedThreads: TThreadID;
  { A thread cannot free the stack that it stands on, so the next one to end does. }
  LastToEnd: Int64;
  { Set before any thread starts. }
  ClearThreadVariants: TProcedure;

procedure ClearVariantsWith(Routine: Pointer);
begin
  ClearThreadVariants := TProcedure(Routine);
end;

{ A link to nil if the thread is unknown. }
function LinkToThread(Id: TThreadID): PThreadLink;
begin
  Result := @KnownThreads[Byte(Id)];
  while (Result^ <> nil) and (Result^^.Id <> Id) do
    Result := @Result^^.Next;
end;

procedure ForgetThread(Thread: PThread);
begin
  LinkToThread(Thread^.Id)^ := Thread^.Next;
  Dispose(Thread);
end;

procedure RecordEnd(Status: LongWord);
var
  Thread: PThread;
begin
  EnterCriticalSection(ThreadLock);
  Thread := LinkToThread(StartedThreadId)^;
  if LastToEnd <> 0 then
    OsJoinThread(LastToEnd);
  LastToEnd := Thread^.OsThread;
  Thread^.HasEnded := True;
  Thread^.Status := Status;
  if Status = 0 then
    ForgetThread(Thread);
  AtomicAdd32(@RunningThreads, -1);
  LeaveCriticalSection(ThreadLock);
  AnnounceChange(ThreadNews);
end;

procedure EndThread(Status: LongWord);
begin
  if StartedThreadId = 0 then
    Halt(LongInt(Status));
  if Assigned(ClearThreadVariants) then
    RunToEnd(ClearThreadVariants);
  RunToEnd(@ProgramReleaseThreadvars);
  CommitDraft;
  HeapFree(Draft.Bytes);
  RecordEnd(Status);
  OsEndThread;
end;

procedure RunThread(Thread: PThread);
begin
  StartedThreadId := Thread^.Id;
  InheritRealControl;
  try
    EndThread(LongWord(Thread^.Routine(Thread^.Parameter)));
  except
    EndUnhandled(HandledObject);
  end;
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer; out Id: TThreadID; StackSize: SizeUInt): TThreadID;
var
  Thread: PThread;
begin
  IsMultiThread := True;
  if StackSize = 0 then
    StackSize := DefaultStackSize;
  Thread := AllocMem(SizeOf(TThread));
  Thread^.Routine := Routine;
  Thread^.Parameter := Parameter;
  EnterCriticalSection(ThreadLock);
  Inc(StartedThreads);
  Result := MainThreadId + StartedThreads;
  Id := Result;
  Thread^.Id := Result;
  Thread^.Next := KnownThreads[Byte(Result)];
  KnownThreads[Byte(Result)] := Thread;
  AtomicAdd32(@RunningThreads, 1);
  Thread^.OsThread := OsStartThread(Pointer(@RunThread), Thread, Int64(StackSize));
  if Thread^.OsThread = 0 then
  begin
    AtomicAdd32(@RunningThreads, -1);
    ForgetThread(Thread);
    Id := 0;
    Result := 0;
  end;
  LeaveCriticalSection(ThreadLock);
end;

function BeginThread(Routine: TThreadFunc; Parameter: Pointer): TThreadID;
var
  Id: TThreadID;
begin
  Result := BeginThread(Routine, Parameter, Id);
end;

{ Attributes and Flags are for Windows. }
function BeginThread(Attributes: Pointer; StackSize: SizeUInt; Routine: TThreadFunc; Parameter: Pointer;
  Flags: LongWord; out Id: TThreadID): TThreadID;
begin
  Result := BeginThread(Routine, Parameter, Id, StackSize);
end;

{ As in fpc on Linux, the time limit is ignored. }
function WaitForThreadTerminate(Id: TThreadID; Milliseconds: LongInt): LongWord;
var
  Thread: PThread;
begin
  Result := 0;
  if Id = StartedThreadId then
    Exit;
  EnterCriticalSection(ThreadLock);
  Thread := LinkToThread(Id)^;
  while (Thread <> nil) and not Thread^.HasEnded do
  begin
    AwaitChange(ThreadLock, ThreadNews);
    Thread := LinkToThread(Id)^;
  end;
  if Thread <> nil then
  begin
    Result := Thread^.Status;
    ForgetThread(Thread);
  end;
  LeaveCriticalSection(ThreadLock);
end;

function CloseThread(Id: TThreadID): LongWord;
begin
  Result := 0;
end;

procedure ThreadSwitch;
begin
  OsYield;
end;
