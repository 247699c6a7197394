{ TSortedList and TThreadList. }

procedure TSortedList<T>.InitializeList;
begin
  FSortStyle := cssAuto;
end;

function TSortedList<T>.GetSorted: Boolean;
begin
  Result := FSortStyle <> cssNone;
end;

procedure TSortedList<T>.SetSorted(Wanted: Boolean);
begin
  if Wanted then
    SortStyle := cssAuto
  else
    SortStyle := cssNone;
end;

procedure TSortedList<T>.SetSortStyle(Style: TCollectionSortStyle);
begin
  if (Style = cssAuto) and (FSortStyle <> cssAuto) then
    Sort;
  FSortStyle := Style;
end;

procedure TSortedList<T>.CheckUnsorted;
begin
  if FSortStyle = cssAuto then
    raise EListError.Create(SSortedListError);
end;

function TSortedList<T>.Add(constref Value: T): SizeInt;
var
  Place: TBinarySearchResult;
begin
  if FSortStyle <> cssAuto then
    Exit(inherited Add(Value));
  Place := BisectItems(Pointer(FItems), SizeOf(T), 0, FLength - 1, Value, IOrder(FComparer));
  Result := Place.CandidateIndex + Ord((FLength = 0) or (Place.CompareResult < 0));
  if (Place.FoundIndex < 0) or AcceptsDuplicate(FDuplicates) then
    InternalInsert(Result, Value);
end;

procedure TSortedList<T>.Insert(Index: SizeInt; constref Value: T);
begin
  CheckUnsorted;
  inherited Insert(Index, Value);
end;

procedure TSortedList<T>.InsertRange(Index: SizeInt; constref Values: array of T);
var
  At: SizeInt;
begin
  if FSortStyle <> cssAuto then
    inherited InsertRange(Index, Values)
  else
    for At := 0 to High(Values) do
      Add(Values[At]);
end;

procedure TSortedList<T>.Exchange(A, B: SizeInt);
begin
  CheckUnsorted;
  inherited Exchange(A, B);
end;

procedure TSortedList<T>.Move(From, Target: SizeInt);
begin
  CheckUnsorted;
  inherited Move(From, Target);
end;

function TSortedList<T>.ConsistencyCheck(Raises: Boolean): Boolean;
var
  Index: SizeInt;
begin
  Result := True;
  if Sorted then
    for Index := 1 to FLength - 1 do
      Result := Result and (FComparer.Compare(FItems[Index - 1], FItems[Index]) <= 0);
  if Raises and not Result then
    raise EListError.Create('Collection inconsistency');
end;

constructor TThreadList<T>.Create;
begin
  InitCriticalSection(FLock);
  FList := TList<T>.Create;
end;

destructor TThreadList<T>.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

function TThreadList<T>.LockList: TList<T>;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList<T>.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList<T>.Add(constref Value: T);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or not FList.Contains(Value) then
      FList.Add(Value)
    else if FDuplicates = dupError then
      raise EArgumentException.Create('Duplicates not allowed in dictionary');
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Remove(constref Value: T);
begin
  try
    LockList.Remove(Value);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Clear;
begin
  try
    LockList.Clear;
  finally
    UnlockList;
  end;
end;
