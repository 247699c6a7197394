{ TList: a growing array of pointers. }

constructor TListEnumerator.Create(List: TList);
begin
  FList := List;
  FIndex := -1;
end;

function TListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FIndex];
end;

function TListEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;

destructor TList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TList.Get(Index: LongInt): Pointer;
begin
  CheckIndex(Index, FCount, EListError);
  Result := FItems[Index];
end;

procedure TList.Put(Index: LongInt; Item: Pointer);
begin
  CheckIndex(Index, FCount, EListError);
  FItems[Index] := Item;
end;

function TList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

procedure TList.SetCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < FCount then
    raise EListError.CreateFmt('List capacity (%d) exceeded.', [NewCapacity]);
  SetLength(FItems, NewCapacity);
end;

procedure TList.SetCount(NewCount: LongInt);
var
  Index: LongInt;
begin
  if NewCount < 0 then
    raise EListError.CreateFmt('List count (%d) out of bounds.', [NewCount]);
  if NewCount > Capacity then
    Capacity := NewCount + FCount;
  for Index := FCount to NewCount - 1 do
    FItems[Index] := nil;
  FCount := NewCount;
end;

function TList.Add(Item: Pointer): LongInt;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TList.Insert(Index: LongInt; Item: Pointer);
begin
  CheckIndex(Index, FCount + 1, EListError);
  Count := FCount + 1;
  System.Move(FItems[Index], FItems[Index + 1], (FCount - 1 - Index) * SizeOf(Pointer));
  FItems[Index] := Item;
end;

procedure TList.Delete(Index: LongInt);
begin
  CheckIndex(Index, FCount, EListError);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
end;

function TList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

procedure TList.Clear;
begin
  FCount := 0;
  FItems := nil;
end;

procedure TList.Pack;
var
  Index, Kept: LongInt;
begin
  Kept := 0;
  for Index := 0 to FCount - 1 do
  begin
    FItems[Kept] := FItems[Index];
    Inc(Kept, Ord(FItems[Index] <> nil));
  end;
  FCount := Kept;
end;

procedure TList.Assign(Source: TList);
begin
  FItems := Copy(Source.FItems);
  FCount := Source.FCount;
end;

procedure TList.Exchange(A, B: LongInt);
var
  Held: Pointer;
begin
  Held := Get(A);
  FItems[A] := Get(B);
  FItems[B] := Held;
end;

procedure TList.Move(From, Target: LongInt);
begin
  CheckIndex(From, FCount, EListError);
  CheckIndex(Target, FCount, EListError);
  MoveByIndex(From, Target, @Exchange);
end;

procedure TList.Sort(Compare: TListSortCompare);

  function Order(A, B: LongInt): LongInt;
  begin
    Result := Compare(FItems[A], FItems[B]);
  end;

begin
  SortByIndex(FCount, @Order, @Exchange);
end;

function TList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to Count - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TList.First: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[0];
end;

function TList.Last: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := TListEnumerator.Create(Self);
end;
