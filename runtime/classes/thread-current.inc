{ TThread's class methods for the thread that calls them. }

type
  TExternalThread = class(TThread)
  protected
    procedure Execute; override;
  public
    constructor Create;
  end;

constructor TExternalThread.Create;
begin
  FExternalThread := True;
  FThreadID := GetCurrentThreadId;
end;

procedure TExternalThread.Execute;
begin
end;

class function TThread.GetCurrentThread: TThread;
begin
  Result := TThread(ThreadObject^);
  if Result <> nil then
    Exit;
  Result := TExternalThread.Create;
  ThreadObject^ := Result;
  EnterCriticalSection(ThreadsLock);
  Insert(Result, ExternalThreads, Length(ExternalThreads));
  ReleaseThreadState := @FreeCallsAndExternalThreads;
  LeaveCriticalSection(ThreadsLock);
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := CurrentThread.FTerminated;
end;

class procedure TThread.SetReturnValue(Value: LongInt);
begin
  CurrentThread.FReturnValue := Value;
end;

class procedure TThread.Sleep(Milliseconds: LongWord);
begin
  SysUtils.Sleep(Milliseconds);
end;

class procedure TThread.SpinWait(Iterations: LongWord);
var
  Round: LongWord;
begin
  for Round := 1 to Iterations do
    ReadBarrier;
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := SysUtils.GetTickCount;
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;

class procedure TThread.NameThreadForDebugging(const Name: AnsiString; Id: TThreadID);
begin
  SetThreadDebugName(Id, Name);
end;

class procedure TThread.GetSystemTimes(out Times: TSystemTimes);
begin
  Times := Default(TSystemTimes);
end;

class function TThread.GetProcessorCount: LongWord;
begin
  Result := GetCPUCount;
end;

class function TThread.GetIsSingleProcessor: Boolean;
begin
  Result := GetCPUCount = 1;
end;
