{ The life of a TThread. Its thread exists from the constructor on, and waits there to be started. }

procedure TThread.Run;
var
  FreesItself: Boolean;
begin
  ThreadObject^ := Self;
  EnterCriticalSection(ThreadsLock);
  while not FIsStarted do
    AwaitChange(ThreadsLock, FChanges);
  LeaveCriticalSection(ThreadsLock);
  try
    if not FTerminated then
      Execute;
  except
    FFatalException := TObject(AcquireExceptionObject);
  end;
  FreesItself := FFreeOnTerminate;
  DoTerminate;
  EnterCriticalSection(ThreadsLock);
  { A constructor that called Start may still be at work. }
  while FreesItself and not FIsConstructed do
    AwaitChange(ThreadsLock, FChanges);
  { Unless the constructor failed, and its caller destroys the object. }
  FreesItself := FreesItself and not FIsBeingDestroyed;
  FFinished := True;
  LeaveCriticalSection(ThreadsLock);
  if FreesItself then
    Free;
end;

function RunThreadObject(Thread: Pointer): PtrInt;
begin
  TThread(Thread).Run;
  Result := 0;
end;

constructor TThread.Create(CreateSuspended: Boolean; const StackSize: SizeUInt);
begin
  FSuspended := CreateSuspended;
  if BeginThread(@RunThreadObject, Self, FThreadID, StackSize) = 0 then
    raise EThread.Create('Failed to create new thread');
end;

procedure TThread.AfterConstruction;
begin
  EnterCriticalSection(ThreadsLock);
  FIsConstructed := True;
  FIsStarted := FIsStarted or not FSuspended;
  AnnounceChange(FChanges);
  LeaveCriticalSection(ThreadsLock);
end;

{ Ends the thread for Destroy, which another thread has called. }
procedure TThread.Stop;
begin
  EnterCriticalSection(ThreadsLock);
  FIsConstructed := True;
  FIsBeingDestroyed := True;
  FFreeOnTerminate := False;
  LeaveCriticalSection(ThreadsLock);
  Terminate;
  Start;
  WaitFor;
end;

destructor TThread.Destroy;
begin
  if (FThreadID <> 0) and not FExternalThread and not FIsAwaited then
    if FThreadID <> GetCurrentThreadId then
      Stop
    else if not FFinished then
      raise EThreadDestroyCalled.Create('A thread cannot destroy itself except by setting FreeOnTerminate and leaving!');
  RemoveQueuedEvents(Self);
  FFatalException.Free;
end;

procedure TThread.Start;
begin
  EnterCriticalSection(ThreadsLock);
  FIsStarted := True;
  FSuspended := False;
  AnnounceChange(FChanges);
  LeaveCriticalSection(ThreadsLock);
end;

procedure TThread.Resume;
begin
  Start;
end;

procedure TThread.Suspend;
begin
  if FThreadID = GetCurrentThreadId then
  begin
    EnterCriticalSection(ThreadsLock);
    FSuspended := not FIsBeingDestroyed;
    while FSuspended do
      AwaitChange(ThreadsLock, FChanges);
    LeaveCriticalSection(ThreadsLock);
  end
  else if not FSuspended then
    raise EThread.Create('Suspending one thread from inside another one is unsupported (because it is unsafe and ' +
      'deadlock prone) by *nix and posix operating systems');
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if Value then
    Suspend
  else if FSuspended then
    Start;
end;

procedure TThread.Terminate;
begin
  FTerminated := True;
  TerminatedSet;
end;

procedure TThread.TerminatedSet;
begin
end;

procedure TThread.CallOnTerminate;
begin
  if Assigned(FOnTerminate) then
    FOnTerminate(Self);
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then
    Synchronize(@CallOnTerminate);
end;

function TThread.WaitFor: LongInt;
var
  Id: TThreadID;
  FreesItself: Boolean;
begin
  Id := FThreadID;
  FreesItself := FFreeOnTerminate;
  if IsMainThread then
    ServeUntilEnded(Id);
  WaitForThreadTerminate(Id, 0);
  if FreesItself then
    Exit(0);
  FIsAwaited := FFinished;
  Result := FReturnValue;
end;

function TThread.GetPriority: TThreadPriority;
begin
  Result := TThreadPriority(Ord(tpNormal) + ThreadGetPriority(FThreadID));
end;

procedure TThread.SetPriority(Value: TThreadPriority);
begin
  ThreadSetPriority(FThreadID, Ord(Value) - Ord(tpNormal));
end;
