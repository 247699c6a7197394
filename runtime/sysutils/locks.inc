{ The locks for readers and writers. A writer that waits keeps new readers out, so that they cannot starve it. }

constructor TSimpleRWSync.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TSimpleRWSync.BeginRead;
begin
  EnterCriticalSection(FSection);
end;

procedure TSimpleRWSync.EndRead;
begin
  LeaveCriticalSection(FSection);
end;

function TSimpleRWSync.BeginWrite: Boolean;
begin
  BeginRead;
  Result := True;
end;

procedure TSimpleRWSync.EndWrite;
begin
  EndRead;
end;

constructor TMultiReadExclusiveWriteSynchronizer.Create;
begin
  InitCriticalSection(FSection);
end;

{ Negative if this thread is not reading. }
function TMultiReadExclusiveWriteSynchronizer.OwnReader: SizeInt;
begin
  Result := FReaderCount - 1;
  while (Result >= 0) and (FReaders[Result].Id <> GetCurrentThreadId) do
    Dec(Result);
end;

procedure TMultiReadExclusiveWriteSynchronizer.Await;
begin
  Inc(FSleepers);
  AwaitChange(FSection, FChanges);
  Dec(FSleepers);
end;

procedure TMultiReadExclusiveWriteSynchronizer.AnnounceAndLeave;
begin
  if FSleepers > 0 then
    AnnounceChange(FChanges);
  LeaveCriticalSection(FSection);
end;

procedure TMultiReadExclusiveWriteSynchronizer.Refuse(const Why: AnsiString);
begin
  LeaveCriticalSection(FSection);
  raise TMREWException.Create(Why);
end;

procedure TMultiReadExclusiveWriteSynchronizer.BeginRead;
var
  Own: SizeInt;
begin
  EnterCriticalSection(FSection);
  Own := OwnReader;
  if Own < 0 then
  begin
    while (FWriter <> GetCurrentThreadId) and ((FWriter <> 0) or (FWaitingWriters > 0)) do
      Await;
    Own := FReaderCount;
    if Own = Length(FReaders) then
      SetLength(FReaders, 2 * Own + 1);
    Inc(FReaderCount);
    FReaders[Own].Id := GetCurrentThreadId;
    FReaders[Own].Depth := 0;
  end;
  Inc(FReaders[Own].Depth);
  LeaveCriticalSection(FSection);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndRead;
var
  Own: SizeInt;
begin
  EnterCriticalSection(FSection);
  Own := OwnReader;
  if Own < 0 then
    Refuse('EndRead called before BeginRead');
  Dec(FReaders[Own].Depth);
  if FReaders[Own].Depth = 0 then
  begin
    Dec(FReaderCount);
    FReaders[Own] := FReaders[FReaderCount];
  end;
  AnnounceAndLeave;
end;

function TMultiReadExclusiveWriteSynchronizer.BeginWrite: Boolean;
var
  IsReading: Boolean;
  Revision: LongWord;
begin
  EnterCriticalSection(FSection);
  Revision := FRevision;
  if FWriter <> GetCurrentThreadId then
  begin
    IsReading := OwnReader >= 0;
    if IsReading and FIsUpgrading then
      Refuse('Deadlock detected');
    FIsUpgrading := FIsUpgrading or IsReading;
    Inc(FWaitingWriters);
    while (FWriter <> 0) or (FReaderCount > Ord(IsReading)) do
      Await;
    Dec(FWaitingWriters);
    FIsUpgrading := False;
    FWriter := GetCurrentThreadId;
  end;
  Inc(FWriteDepth);
  Result := FRevision = Revision;
  LeaveCriticalSection(FSection);
end;

procedure TMultiReadExclusiveWriteSynchronizer.EndWrite;
begin
  EnterCriticalSection(FSection);
  if FWriter <> GetCurrentThreadId then
    Refuse('EndWrite called before BeginWrite');
  Dec(FWriteDepth);
  if FWriteDepth = 0 then
  begin
    FWriter := 0;
    Inc(FRevision);
  end;
  AnnounceAndLeave;
end;
