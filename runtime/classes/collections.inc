{ TCollection, which owns its items, and TCollectionItem. An item joins and leaves by setting its Collection. }

constructor TCollectionItem.Create(Holder: TCollection);
begin
  SetCollection(Holder);
end;

destructor TCollectionItem.Destroy;
begin
  SetCollection(nil);
  inherited Destroy;
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then
    Exit;
  if FCollection <> nil then
    FCollection.Dismiss(Self);
  if Value <> nil then
    Value.Admit(Self);
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.FUpdateCount > 0) then
    Exit;
  if AllItems then
    FCollection.Update(nil)
  else
    FCollection.Update(Self);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetDisplayName: string;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetDisplayName(const Value: string);
begin
  Changed(False);
end;

{ From the end, where new items are, and where Clear starts. }
function TCollectionItem.GetIndex: LongInt;
begin
  if FCollection = nil then
    Exit(-1);
  Result := FCollection.FItems.IndexOfItem(Self, TFPList.TDirection.FromEnd);
end;

procedure TCollectionItem.SetIndex(Value: LongInt);
var
  Old: LongInt;
begin
  Old := GetIndex;
  if (Old < 0) or (Old = Value) then
    Exit;
  FCollection.FItems.Move(Old, Value);
  Changed(True);
end;

function TCollectionItem.GetNamePath: string;
begin
  if FCollection = nil then
    Exit(ClassName);
  Result := FCollection.GetNamePath + '[' + IntToStr(Index) + ']';
end;

constructor TCollectionEnumerator.Create(Collection: TCollection);
begin
  FCollection := Collection;
  FIndex := -1;
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := FCollection.Items[FIndex];
end;

function TCollectionEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FCollection.Count;
end;

constructor TCollection.Create(ClassOfItems: TCollectionItemClass);
begin
  FItemClass := ClassOfItems;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  { Nobody is told to update what is going. }
  FUpdateCount := 1;
  if FItems <> nil then
    FreeItems;
  FItems.Free;
  inherited Destroy;
end;

{ An item of another class stays outside. }
procedure TCollection.Admit(Item: TCollectionItem);
begin
  if not (Item is FItemClass) then
    Exit;
  FItems.Add(Item);
  Item.FCollection := Self;
  Item.FID := FNextID;
  Inc(FNextID);
  SetItemName(Item);
  Notify(Item, cnAdded);
  Changed;
end;

procedure TCollection.Dismiss(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Delete(Item.Index);
  Item.FCollection := nil;
  Changed;
end;

procedure TCollection.FreeItems;
begin
  while Count > 0 do
    TObject(FItems.Last).Free;
end;

function TCollection.GetCount: LongInt;
begin
  Result := FItems.Count;
end;

function TCollection.GetItem(Index: LongInt): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: LongInt; Value: TCollectionItem);
begin
  GetItem(Index).Assign(Value);
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

function TCollection.Insert(Index: LongInt): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

procedure TCollection.Delete(Index: LongInt);
var
  Item: TCollectionItem;
begin
  Item := GetItem(Index);
  Notify(Item, cnDeleting);
  Item.Free;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  try
    FreeItems;
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Assign(Source: TPersistent);
var
  Index: LongInt;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  BeginUpdate;
  try
    Clear;
    for Index := 0 to TCollection(Source).Count - 1 do
      Add.Assign(TCollection(Source).Items[Index]);
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Exchange(const A, B: LongInt);
begin
  FItems.Exchange(A, B);
  if FUpdateCount = 0 then
    FPONotifyObservers(Self, ooChange, nil);
end;

procedure TCollection.Move(const From, Target: LongInt);
begin
  GetItem(From).Index := Target;
end;

procedure TCollection.Sort(const Compare: TCollectionSortCompare);
begin
  BeginUpdate;
  try
    FItems.Sort(TListSortCompare(Compare));
  finally
    EndUpdate;
  end;
end;

function TCollection.FindItemID(ID: LongInt): TCollectionItem;
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    if Items[Index].ID = ID then
      Exit(Items[Index]);
  Result := nil;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(Self);
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  if FUpdateCount > 0 then
    Dec(FUpdateCount);
  Changed;
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then
    Update(nil);
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
  FPONotifyObservers(Self, ooChange, Item);
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
const
  Operations: array[TCollectionNotification] of TFPObservedOperation = (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  if FUpdateCount = 0 then
    FPONotifyObservers(Self, Operations[Action], Item);
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.GetPropName: string;
begin
  if (FPropName = '') and (GetOwner <> nil) then
    SetPropName;
  Result := FPropName;
end;

{ The name of the owner's first published property that holds this collection. }
procedure TCollection.SetPropName;
var
  Holder: TPersistent;
  Infos: PPropList;
  Index: LongInt;
begin
  FPropName := '';
  Holder := GetOwner;
  if (Holder = nil) or (Holder.ClassInfo = nil) then
    Exit;
  Infos := nil;
  try
    for Index := 0 to GetPropList(Holder, Infos) - 1 do
      if (Infos^[Index]^.PropType^.Kind = tkClass) and IsReadableProp(Infos^[Index]) and
        (GetObjectProp(Holder, Infos^[Index]) = Self) then
      begin
        FPropName := Infos^[Index]^.Name;
        Exit;
      end;
  finally
    FreeMem(Infos);
  end;
end;

function TCollection.GetNamePath: string;
begin
  if (PathOfOwner(Self) = '') or (PropName = '') then
    Exit(ClassName);
  Result := PathOfOwner(Self) + '.' + PropName;
end;

{ For a designer, which shows each item under its name and the attributes that a descendant adds. }

procedure TCollection.SetItemName(Item: TCollectionItem);
begin
end;

function TCollection.GetAttrCount: LongInt;
begin
  Result := 0;
end;

function TCollection.GetAttr(Index: LongInt): string;
begin
  Result := '';
end;

function TCollection.GetItemAttr(Index, ItemIndex: LongInt): string;
begin
  Result := Items[ItemIndex].DisplayName;
end;

constructor TOwnedCollection.Create(Holder: TPersistent; ClassOfItems: TCollectionItemClass);
begin
  FOwner := Holder;
  inherited Create(ClassOfItems);
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;
