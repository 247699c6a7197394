{ The less usual routines for threads, and what TThread needs to know of them. }

threadvar
  OwnThreadObject: Pointer;

function ThreadObject: PPointer;
begin
  Result := @OwnThreadObject;
end;

function IsThreadRunning(Id: TThreadID): Boolean;
var
  Thread: PThread;
begin
  EnterCriticalSection(ThreadLock);
  Thread := LinkToThread(Id)^;
  Result := (Thread <> nil) and not Thread^.HasEnded;
  LeaveCriticalSection(ThreadLock);
end;

function SuspendThread(Id: TThreadID): LongWord;
begin
  Result := High(LongWord);
end;

function ResumeThread(Id: TThreadID): LongWord;
begin
  Result := High(LongWord);
end;

function ThreadSetPriority(Id: TThreadID; Priority: LongInt): Boolean;
begin
  Result := False;
end;

function ThreadGetPriority(Id: TThreadID): LongInt;
begin
  Result := 0;
end;

procedure SetThreadDebugName(Id: TThreadID; const Name: AnsiString);
begin
end;

procedure FlushThread;
begin
  FlushStandardFiles;
end;
