{ The queue of methods that the main thread calls for the others. }

type
  PQueuedCall = ^TQueuedCall;
  TQueuedCall = record
    Next: PQueuedCall;
    Method: TThreadMethod;
    Thread: TThread;
    Caller: TThreadID;
    { Then the record is on the stack of the caller, which waits for the fields below. }
    IsAwaited: Boolean;
    IsDone: Boolean;
    Changes: LongInt;
    Raised: TObject;
  end;

var
  { Guards the queue, and the state of every TThread. }
  ThreadsLock: TRTLCriticalSection;
  FirstCall, LastCall: PQueuedCall;
  { The objects that stand for threads which no TThread started. }
  ExternalThreads: array of TThread;
  { Nil until either holds something, so that no other program links them. }
  ReleaseThreadState: TProcedure;

function IsMainThread: Boolean;
begin
  Result := GetCurrentThreadId = MainThreadID;
end;

{ Nil for either matches any. A call that is awaited stays. }
procedure DropCalls(Thread: TThread; Method: TThreadMethod);
var
  Link: ^PQueuedCall;
  Call: PQueuedCall;
begin
  EnterCriticalSection(ThreadsLock);
  Link := @FirstCall;
  LastCall := nil;
  while Link^ <> nil do
  begin
    Call := Link^;
    if not Call^.IsAwaited and ((Thread = nil) or (Call^.Thread = Thread) or (Call^.Caller = Thread.ThreadID)) and
      (not Assigned(Method) or CompareMem(@Method, @Call^.Method, SizeOf(TMethod))) then
    begin
      Link^ := Call^.Next;
      Dispose(Call);
    end
    else
    begin
      Link := @Call^.Next;
      LastCall := Call;
    end;
  end;
  LeaveCriticalSection(ThreadsLock);
end;

procedure FreeCallsAndExternalThreads;
var
  Thread: TThread;
begin
  DropCalls(nil, nil);
  EnterCriticalSection(ThreadsLock);
  for Thread in ExternalThreads do
    if not IsThreadRunning(Thread.ThreadID) then
      Thread.Free;
  ExternalThreads := nil;
  ThreadObject^ := nil;
  LeaveCriticalSection(ThreadsLock);
end;

procedure Enqueue(Call: PQueuedCall; Thread: TThread; Method: TThreadMethod; IsAwaited: Boolean);
begin
  Call^ := Default(TQueuedCall);
  Call^.Method := Method;
  Call^.Thread := Thread;
  Call^.Caller := GetCurrentThreadId;
  Call^.IsAwaited := IsAwaited;
  EnterCriticalSection(ThreadsLock);
  ReleaseThreadState := @FreeCallsAndExternalThreads;
  if FirstCall = nil then
    FirstCall := Call
  else
    LastCall^.Next := Call;
  LastCall := Call;
  AnnounceChange(ThreadNews);
  LeaveCriticalSection(ThreadsLock);
  if Assigned(WakeMainThread) then
    WakeMainThread(Thread);
end;

function Dequeued(Milliseconds: LongInt): PQueuedCall;
var
  Deadline: Int64;
begin
  EnterCriticalSection(ThreadsLock);
  if Milliseconds > 0 then
  begin
    Deadline := DeadlineAfter(Milliseconds);
    while (FirstCall = nil) and AwaitChange(ThreadsLock, ThreadNews, Deadline) do;
  end;
  Result := FirstCall;
  if Result <> nil then
    FirstCall := Result^.Next;
  LeaveCriticalSection(ThreadsLock);
end;

{ An exception goes to the thread that waits for the call, if one does. }
procedure Perform(Call: PQueuedCall);
var
  Method: TThreadMethod;
begin
  Method := Call^.Method;
  if not Call^.IsAwaited then
  begin
    Dispose(Call);
    Method();
    Exit;
  end;
  try
    Method();
  except
    Call^.Raised := TObject(AcquireExceptionObject);
  end;
  EnterCriticalSection(ThreadsLock);
  Call^.IsDone := True;
  AnnounceChange(Call^.Changes);
  LeaveCriticalSection(ThreadsLock);
end;

function CheckSynchronize(Milliseconds: LongInt): Boolean;
var
  Call: PQueuedCall;
begin
  if not IsMultiThread then
    Exit(False);
  if not IsMainThread then
    raise EThread.Create('CheckSynchronize called from non-main thread "$' + IntToHex(GetCurrentThreadId, 1) + '"');
  Call := Dequeued(Milliseconds);
  Result := Call <> nil;
  while Call <> nil do
  begin
    Perform(Call);
    Call := Dequeued(0);
  end;
end;

{ The thread may need the main one before it can end. }
procedure ServeUntilEnded(Id: TThreadID);
var
  Seen: LongInt;
  IsRunning: Boolean;
begin
  if not IsThreadRunning(Id) then
    Exit;
  repeat
    Seen := InterlockedExchangeAdd(ThreadNews, 0);
    IsRunning := IsThreadRunning(Id);
    CheckSynchronize;
    if IsRunning then
      OsWait(@ThreadNews, Seen, -1);
  until not IsRunning;
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
var
  Call: TQueuedCall;
begin
  if IsMainThread then
  begin
    Method();
    Exit;
  end;
  try
    Enqueue(@Call, Thread, Method, True);
  finally
    { Even if WakeMainThread raises, the queue points into this frame. }
    EnterCriticalSection(ThreadsLock);
    while not Call.IsDone do
      AwaitChange(ThreadsLock, Call.Changes);
    LeaveCriticalSection(ThreadsLock);
  end;
  if Call.Raised <> nil then
    raise Call.Raised;
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
begin
  if IsMultiThread then
    Enqueue(New(PQueuedCall), Thread, Method, False)
  else
    Method();
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  if IsMainThread then
    Method()
  else
    ForceQueue(Thread, Method);
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  Synchronize(Self, Method);
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  Queue(Self, Method);
end;

procedure TThread.ForceQueue(Method: TThreadMethod);
begin
  ForceQueue(Self, Method);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread; Method: TThreadMethod);
begin
  if (Thread <> nil) or Assigned(Method) then
    DropCalls(Thread, Method);
end;

class procedure TThread.RemoveQueuedEvents(Method: TThreadMethod);
begin
  RemoveQueuedEvents(nil, Method);
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread);
begin
  RemoveQueuedEvents(Thread, nil);
end;
