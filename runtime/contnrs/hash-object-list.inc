{ TFPHashObjectList: a TFPHashList of objects, which it may own; and TFPHashObject. }

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPHashList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPHashObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

function TFPHashObjectList.GetCount: LongInt;
begin
  Result := FList.Count;
end;

procedure TFPHashObjectList.SetCount(NewCount: LongInt);
begin
  FList.Count := NewCount;
end;

function TFPHashObjectList.GetItem(Index: LongInt): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPHashObjectList.SetItem(Index: LongInt; Item: TObject);
begin
  if FOwnsObjects and (Items[Index] <> Item) then
    Items[Index].Free;
  FList[Index] := Item;
end;

function TFPHashObjectList.GetCapacity: LongInt;
begin
  Result := FList.Capacity;
end;

procedure TFPHashObjectList.SetCapacity(NewCapacity: LongInt);
begin
  FList.Capacity := NewCapacity;
end;

procedure TFPHashObjectList.Clear;
var
  Index: LongInt;
begin
  if FOwnsObjects then
    for Index := 0 to Count - 1 do
      Items[Index].Free;
  FList.Clear;
end;

function TFPHashObjectList.Add(const Name: ShortString; Item: TObject): LongInt;
begin
  Result := FList.Add(Name, Item);
end;

function TFPHashObjectList.Rename(const OldName, NewName: ShortString): LongInt;
begin
  Result := FList.Rename(OldName, NewName);
end;

procedure TFPHashObjectList.Delete(Index: LongInt);
begin
  if FOwnsObjects then
    Items[Index].Free;
  FList.Delete(Index);
end;

function TFPHashObjectList.Remove(Item: TObject): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

function TFPHashObjectList.Expand: TFPHashObjectList;
begin
  FList.Expand;
  Result := Self;
end;

procedure TFPHashObjectList.Pack;
begin
  FList.Pack;
end;

function TFPHashObjectList.NameOfIndex(Index: LongInt): ShortString;
begin
  Result := FList.NameOfIndex(Index);
end;

function TFPHashObjectList.HashOfIndex(Index: LongInt): LongWord;
begin
  Result := FList.HashOfIndex(Index);
end;

function TFPHashObjectList.GetNextCollision(Index: LongInt): LongInt;
begin
  Result := FList.GetNextCollision(Index);
end;

function TFPHashObjectList.IndexOf(Item: TObject): LongInt;
begin
  Result := FList.IndexOf(Item);
end;

function TFPHashObjectList.Find(const Name: ShortString): TObject;
begin
  Result := TObject(FList.Find(Name));
end;

function TFPHashObjectList.FindIndexOf(const Name: ShortString): LongInt;
begin
  Result := FList.FindIndexOf(Name);
end;

function TFPHashObjectList.FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
begin
  Result := FList.FindWithHash(Name, Hash);
end;

function TFPHashObjectList.FindInstanceOf(Wanted: TClass; Exact: Boolean; StartAt: LongInt): LongInt;
begin
  for Result := StartAt to Count - 1 do
    if IsInstance(Items[Result], Wanted, Exact) then
      Exit;
  Result := -1;
end;

procedure TFPHashObjectList.ShowStatistics;
begin
  FList.ShowStatistics;
end;

procedure TFPHashObjectList.ForEachCall(Visit: TObjectListCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListCallback(Visit), Arg);
end;

procedure TFPHashObjectList.ForEachCall(Visit: TObjectListStaticCallback; Arg: Pointer);
begin
  FList.ForEachCall(TListStaticCallback(Visit), Arg);
end;

constructor TFPHashObject.CreateNotOwned;
begin
  FOwner := nil;
end;

constructor TFPHashObject.Create(Owner: TFPHashObjectList; const NewName: ShortString);
begin
  ChangeOwnerAndName(Owner, NewName);
end;

function TFPHashObject.GetName: ShortString;
begin
  Result := FName;
end;

function TFPHashObject.GetHash: LongWord;
begin
  Result := High(LongWord);
  if FOwner <> nil then
    Result := HashOfName(FName);
end;

procedure TFPHashObject.ChangeOwner(Owner: TFPHashObjectList);
begin
  ChangeOwnerAndName(Owner, FName);
end;

{ The object also stays in the list that it was in. }
procedure TFPHashObject.ChangeOwnerAndName(Owner: TFPHashObjectList; const NewName: ShortString);
begin
  FOwner := Owner;
  FName := NewName;
  Owner.Add(NewName, Self);
end;

procedure TFPHashObject.Rename(const NewName: ShortString);
begin
  if FOwner.Rename(FName, NewName) >= 0 then
    FName := NewName;
end;
