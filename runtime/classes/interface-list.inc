{ TInterfaceList: a list that keeps its items alive, and that threads may share. }

constructor TInterfaceList.Create;
begin
  InitCriticalSection(FLock);
  FHandles := TFPList.Create;
end;

destructor TInterfaceList.Destroy;
begin
  if FHandles <> nil then
    Clear;
  FHandles.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FLock);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FLock);
end;

function TInterfaceList.Get(Index: LongInt): IUnknown;
begin
  Lock;
  try
    Result := IUnknown(FHandles[Index]);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Put(Index: LongInt; Item: IUnknown);
begin
  Lock;
  try
    FHandles.CheckIndex(Index);
    IUnknown(FHandles.FItems[Index]) := Item;
  finally
    Unlock;
  end;
end;

function TInterfaceList.GetCount: LongInt;
begin
  Result := FHandles.Count;
end;

procedure TInterfaceList.SetCount(NewCount: LongInt);
var
  Index: LongInt;
begin
  Lock;
  try
    if NewCount >= 0 then
      for Index := NewCount to Count - 1 do
        if Index < Count then
          Put(Index, nil);
    FHandles.Count := NewCount;
  finally
    Unlock;
  end;
end;

function TInterfaceList.GetCapacity: LongInt;
begin
  Lock;
  try
    Result := FHandles.Capacity;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.SetCapacity(NewCapacity: LongInt);
begin
  Lock;
  try
    FHandles.Capacity := NewCapacity;
  finally
    Unlock;
  end;
end;

function TInterfaceList.Expand: TInterfaceList;
begin
  Lock;
  try
    FHandles.Expand;
    Result := Self;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Insert(Index: LongInt; Item: IUnknown);
begin
  Lock;
  try
    FHandles.Insert(Index, nil);
    Put(Index, Item);
  finally
    Unlock;
  end;
end;

function TInterfaceList.Add(Item: IUnknown): LongInt;
begin
  Lock;
  try
    Result := Count;
    Insert(Result, Item);
  finally
    Unlock;
  end;
end;

{ The item is released last, since its destructor may use the list. }
procedure TInterfaceList.Delete(Index: LongInt);
var
  Deleted: IUnknown;
begin
  Lock;
  try
    Pointer(Deleted) := FHandles.TakeOut(Index);
  finally
    Unlock;
  end;
end;

function TInterfaceList.Remove(Item: IUnknown): LongInt;
begin
  Lock;
  try
    Result := IndexOf(Item);
    if Result >= 0 then
      Delete(Result);
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Clear;
begin
  Lock;
  try
    Count := 0;
    Capacity := 0;
  finally
    Unlock;
  end;
end;

procedure TInterfaceList.Exchange(A, B: LongInt);
begin
  Lock;
  try
    FHandles.Exchange(A, B);
  finally
    Unlock;
  end;
end;

function TInterfaceList.IndexOf(const Item: IUnknown): LongInt;
begin
  Lock;
  try
    Result := FHandles.IndexOf(Pointer(Item));
  finally
    Unlock;
  end;
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Lock;
  try
    Result := Get(Count - 1);
  finally
    Unlock;
  end;
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create(Self);
end;

constructor TInterfaceListEnumerator.Create(List: TInterfaceList);
begin
  FList := List;
  FIndex := -1;
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := FList[FIndex];
end;

function TInterfaceListEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;
