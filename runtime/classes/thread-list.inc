{ TThreadList: a list behind a lock. }

constructor TThreadList.Create;
begin
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  LockList.Free;
  UnlockList;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      raise EListError.Create('Duplicates not allowed in this list ($0' + IntToHex(PtrUInt(Item), 1) + ')');
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;
