{ TFPObjectList: a TFPList of objects. One that it owns is freed while it is still in the list. }

constructor TFPObjectList.Create;
begin
  Create(True);
end;

constructor TFPObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

function TFPObjectList.GetCount: LongInt;
begin
  Result := FList.Count;
end;

procedure TFPObjectList.SetCount(NewCount: LongInt);
begin
  FList.Count := NewCount;
end;

function TFPObjectList.GetItem(Index: LongInt): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPObjectList.SetItem(Index: LongInt; Item: TObject);
begin
  if FOwnsObjects and (Items[Index] <> Item) then
    Items[Index].Free;
  FList[Index] := Item;
end;

function TFPObjectList.GetCapacity: LongInt;
begin
  Result := FList.Capacity;
end;

procedure TFPObjectList.SetCapacity(NewCapacity: LongInt);
begin
  FList.Capacity := NewCapacity;
end;

procedure TFPObjectList.Clear;
var
  Index: LongInt;
begin
  if FOwnsObjects then
    for Index := Count - 1 downto 0 do
      Items[Index].Free;
  FList.Clear;
end;

function TFPObjectList.Add(Item: TObject): LongInt;
begin
  Result := FList.Add(Item);
end;

procedure TFPObjectList.Insert(Index: LongInt; Item: TObject);
begin
  FList.Insert(Index, Item);
end;

procedure TFPObjectList.Assign(Source: TFPObjectList);
begin
  if Source = Self then
    Exit;
  Clear;
  FList.AddList(Source.FList);
end;

procedure TFPObjectList.Delete(Index: LongInt);
begin
  if FOwnsObjects then
    Items[Index].Free;
  FList.Delete(Index);
end;

function TFPObjectList.Remove(Item: TObject): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

function TFPObjectList.Expand: TFPObjectList;
begin
  FList.Expand;
  Result := Self;
end;

procedure TFPObjectList.Pack;
begin
  FList.Pack;
end;

procedure TFPObjectList.Exchange(A, B: LongInt);
begin
  FList.Exchange(A, B);
end;

procedure TFPObjectList.Move(From, Target: LongInt);
begin
  FList.Move(From, Target);
end;

procedure TFPObjectList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

function TFPObjectList.IndexOf(Item: TObject): LongInt;
begin
  Result := FList.IndexOf(Item);
end;

function TFPObjectList.FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
begin
  for Result := StartAt to Count - 1 do
    if IsInstance(Items[Result], Wanted, Exact) then
      Exit;
  Result := -1;
end;

function TFPObjectList.First: TObject;
begin
  Result := TObject(FList.First);
end;

function TFPObjectList.Last: TObject;
begin
  Result := TObject(FList.Last);
end;

procedure TFPObjectList.ForEachCall(Visit: TObjectListCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListCallback(Visit), Arg);
end;

procedure TFPObjectList.ForEachCall(Visit: TObjectListStaticCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListStaticCallback(Visit), Arg);
end;
