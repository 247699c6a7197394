{ TList or TFPList: a growing array of pointers. }

constructor TSomeEnumerator.Create(List: TSomeList);
begin
  FList := List;
  FIndex := -1;
end;

function TSomeEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FIndex];
end;

function TSomeEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FList.Count;
end;

destructor TSomeList.Destroy;
begin
  Clear;
  {$ifdef NOTIFIES}
  FPONotifyObservers(Self, ooFree, nil);
  {$endif}
  inherited Destroy;
end;

function TSomeList.Get(Index: LongInt): Pointer;
begin
  CheckBounds(Index, FCount, EListError);
  Result := FItems[Index];
end;

class procedure TSomeList.Error(const Message: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

procedure TSomeList.Put(Index: LongInt; Item: Pointer);
var
  Old: Pointer;
begin
  Old := Get(Index);
  FItems[Index] := Item;
  if Old <> nil then
    Notify(Old, lnDeleted);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

function TSomeList.GetList: PPointerList;
begin
  Result := Pointer(FItems);
end;

function TSomeList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

procedure TSomeList.SetCapacity(NewCapacity: LongInt);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    raise EListError.CreateFmt(SListCapacityError, [NewCapacity]);
  SetLength(FItems, NewCapacity);
end;

function TSomeList.Expand: TSomeList;
begin
  Result := Self;
  if FCount < Length(FItems) then
    Exit;
  if FCount > 128 then
    Capacity := FCount + FCount div 4
  else if FCount > 8 then
    Capacity := FCount + 16
  else
    Capacity := FCount + 4;
end;

procedure TSomeList.SetCount(NewCount: LongInt);
var
  Index: LongInt;
begin
  {$ifdef NOTIFIES}
  while FCount > NewCount do
    Delete(FCount - 1);
  {$endif}
  if (NewCount < 0) or (NewCount > MaxListSize) then
    raise EListError.CreateFmt(SListCountError, [NewCount]);
  if NewCount > Capacity then
    Capacity := NewCount;
  for Index := FCount to NewCount - 1 do
    FItems[Index] := nil;
  FCount := NewCount;
end;

function TSomeList.Add(Item: Pointer): LongInt;
begin
  Result := FCount;
  Insert(FCount, Item);
end;

procedure TSomeList.Insert(Index: LongInt; Item: Pointer);
begin
  CheckBounds(Index, FCount + 1, EListError);
  Expand;
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(Pointer));
  FItems[Index] := Item;
  Inc(FCount);
  if Item <> nil then
    Notify(Item, lnAdded);
end;

function TSomeList.TakeOut(Index: LongInt): Pointer;
begin
  Result := Get(Index);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
  if (Capacity > 256) and (FCount < Capacity div 4) then
    Capacity := Capacity div 2;
end;

procedure TSomeList.Delete(Index: LongInt);
var
  Item: Pointer;
begin
  Item := TakeOut(Index);
  if Item <> nil then
    Notify(Item, lnDeleted);
end;

function TSomeList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TSomeList.Extract(Item: Pointer): Pointer;
var
  Index: LongInt;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(nil);
  Result := TakeOut(Index);
  Notify(Result, lnExtracted);
end;

procedure TSomeList.Clear;
begin
  Count := 0;
  {$ifndef NOTIFIES}
  Capacity := 0;
  {$endif}
end;

procedure TSomeList.Pack;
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

procedure TSomeList.Swap(A, B: LongInt);
var
  Held: Pointer;
begin
  Held := Get(A);
  FItems[A] := Get(B);
  FItems[B] := Held;
end;

procedure TSomeList.Exchange(A, B: LongInt);
begin
  Swap(A, B);
  {$ifdef NOTIFIES}
  FPONotifyObservers(Self, ooChange, nil);
  {$endif}
end;

procedure TSomeList.Move(From, Target: LongInt);
var
  Index: LongInt;
begin
  CheckBounds(From, FCount, EListError);
  CheckBounds(Target, FCount, EListError);
  for Index := From to Target - 1 do
    Swap(Index, Index + 1);
  for Index := From downto Target + 1 do
    Swap(Index, Index - 1);
end;

procedure TSomeList.Sort(Compare: TListSortCompare);
begin
  SortPointers(Pointer(FItems), 0, FCount - 1, Compare);
end;

function TSomeList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to Count - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TSomeList.First: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[0];
end;

function TSomeList.Last: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FItems[FCount - 1];
end;

function TSomeList.GetEnumerator: TSomeEnumerator;
begin
  Result := TSomeEnumerator.Create(Self);
end;
