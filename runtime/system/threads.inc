{ Starting, ending and waiting for threads. A thread's id is the address of its TThread. }

type
  PThread = ^TThread;
  TThread = record
    Routine: TThreadFunc;
    Parameter: Pointer;
    OsThread: Int64;
    Status: LongWord;
  end;

procedure EndThread(Status: LongWord);
begin
  if StartedThreadId = 0 then
    Halt(LongInt(Status));
  PThread(StartedThreadId)^.Status := Status;
  RunToEnd(@ProgramReleaseThreadvars);
  CommitDraft;
  HeapFree(Draft.Bytes);
  AtomicAdd32(@RunningThreads, -1);
  OsEndThread;
end;

procedure RunThread(Thread: PThread);
begin
  StartedThreadId := TThreadID(Thread);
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
  New(Thread);
  Thread^.Routine := Routine;
  Thread^.Parameter := Parameter;
  Id := TThreadID(Thread);
  AtomicAdd32(@RunningThreads, 1);
  if StackSize = 0 then
    StackSize := DefaultStackSize;
  Thread^.OsThread := OsStartThread(Pointer(@RunThread), Thread, Int64(StackSize));
  if Thread^.OsThread = 0 then
  begin
    AtomicAdd32(@RunningThreads, -1);
    Dispose(Thread);
    Id := 0;
  end;
  Result := Id;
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

{ As in fpc on Linux, the time limit is ignored, and the wait is what frees the thread. }
function WaitForThreadTerminate(Id: TThreadID; Milliseconds: LongInt): LongWord;
begin
  if (Id <= MainThreadId) or (Id = StartedThreadId) then
    Exit(0);
  OsJoinThread(PThread(Id)^.OsThread);
  Result := PThread(Id)^.Status;
  Dispose(PThread(Id));
end;

function CloseThread(Id: TThreadID): LongWord;
begin
  Result := 0;
end;

procedure ThreadSwitch;
begin
  OsYield;
end;
