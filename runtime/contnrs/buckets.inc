{ Bucket lists: a fixed number of arrays of pairs, each in the order in which its pairs were added. }

destructor TCustomBucketList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TCustomBucketList.Error(Message: string; Args: array of const);
begin
  raise EListError.CreateFmt(Message, Args);
end;

function TCustomBucketList.GetBucketCount: LongInt;
begin
  Result := Length(FBuckets);
end;

procedure TCustomBucketList.SetBucketCount(NewCount: LongInt);
begin
  SetLength(FBuckets, NewCount);
end;

function TCustomBucketList.FindItem(Item: Pointer; out Bucket, Index: LongInt): Boolean;
begin
  Bucket := BucketFor(Item);
  Index := FBuckets[Bucket].Count - 1;
  while (Index >= 0) and (FBuckets[Bucket].Items[Index].Item <> Item) do
    Dec(Index);
  Result := Index >= 0;
end;

procedure TCustomBucketList.GetBucketItem(Item: Pointer; out Bucket, Index: LongInt);
begin
  if not FindItem(Item, Bucket, Index) then
    Error('No item in list for %p', [Item]);
end;

function TCustomBucketList.AddItem(Bucket: LongInt; Item, Data: Pointer): Pointer;
var
  Pairs: PBucket;
begin
  Pairs := @FBuckets[Bucket];
  if Pairs^.Count = Length(Pairs^.Items) then
    SetLength(Pairs^.Items, Pairs^.Count + Pairs^.Count div 2 + 8);
  Pairs^.Items[Pairs^.Count].Item := Item;
  Pairs^.Items[Pairs^.Count].Data := Data;
  Inc(Pairs^.Count);
  Result := Data;
end;

function TCustomBucketList.DeleteItem(Bucket, Index: LongInt): Pointer;
begin
  with FBuckets[Bucket] do
  begin
    Result := Items[Index].Data;
    Dec(Count);
    Move(Items[Index + 1], Items[Index], (Count - Index) * SizeOf(TBucketItem));
  end;
end;

function TCustomBucketList.GetData(Item: Pointer): Pointer;
var
  Bucket, Index: LongInt;
begin
  GetBucketItem(Item, Bucket, Index);
  Result := FBuckets[Bucket].Items[Index].Data;
end;

procedure TCustomBucketList.SetData(Item: Pointer; const NewData: Pointer);
var
  Bucket, Index: LongInt;
begin
  GetBucketItem(Item, Bucket, Index);
  FBuckets[Bucket].Items[Index].Data := NewData;
end;

procedure TCustomBucketList.Clear;
var
  Bucket, Index: LongInt;
begin
  for Bucket := 0 to High(FBuckets) do
    for Index := FBuckets[Bucket].Count - 1 downto 0 do
      DeleteItem(Bucket, Index);
end;

function TCustomBucketList.Add(Item, Data: Pointer): Pointer;
var
  Bucket, Index: LongInt;
begin
  if FindItem(Item, Bucket, Index) then
    Error('Item already exists in list: %p', [Item]);
  Result := AddItem(Bucket, Item, Data);
end;

procedure AddPair(List, Item, Data: Pointer; out Continue: Boolean);
begin
  TCustomBucketList(List).Add(Item, Data);
  Continue := True;
end;

procedure TCustomBucketList.Assign(Source: TCustomBucketList);
begin
  if Source = Self then
    Exit;
  Clear;
  BucketCount := Source.BucketCount;
  Source.ForEach(@AddPair, Self);
end;

function TCustomBucketList.Remove(Item: Pointer): Pointer;
var
  Bucket, Index: LongInt;
begin
  Result := nil;
  if FindItem(Item, Bucket, Index) then
    Result := DeleteItem(Bucket, Index);
end;

function TCustomBucketList.Exists(Item: Pointer): Boolean;
var
  Bucket, Index: LongInt;
begin
  Result := FindItem(Item, Bucket, Index);
end;

function TCustomBucketList.Find(Item: Pointer; out Data: Pointer): Boolean;
var
  Bucket, Index: LongInt;
begin
  Result := FindItem(Item, Bucket, Index);
  if Result then
    Data := FBuckets[Bucket].Items[Index].Data;
end;

{ Tells whether Visit went on to the end. }
function TCustomBucketList.ForEach(Visit: TBucketProc; Info: Pointer): Boolean;
var
  Bucket, Index: LongInt;
begin
  Result := True;
  for Bucket := 0 to High(FBuckets) do
  begin
    Index := 0;
    while Result and (Index < FBuckets[Bucket].Count) do
    begin
      with FBuckets[Bucket].Items[Index] do
        Visit(Info, Item, Data, Result);
      Inc(Index);
    end;
  end;
end;

procedure CallMethod(Method, Item, Data: Pointer; out Continue: Boolean);
begin
  TBucketProcObject(Method^)(Item, Data, Continue);
end;

function TCustomBucketList.ForEach(Visit: TBucketProcObject): Boolean;
begin
  Result := ForEach(@CallMethod, @Visit);
end;

constructor TBucketList.Create(Size: TBucketListSizes);
begin
  BucketCount := 2 shl Ord(Size);
end;

function TBucketList.BucketFor(Item: Pointer): LongInt;
begin
  Result := PtrUInt(Item) shr 2 and (BucketCount - 1);
end;

function TObjectBucketList.GetData(Item: TObject): TObject;
begin
  Result := TObject(inherited GetData(Item));
end;

procedure TObjectBucketList.SetData(Item: TObject; const NewData: TObject);
begin
  inherited SetData(Item, NewData);
end;

function TObjectBucketList.Add(Item, NewData: TObject): TObject;
begin
  Result := TObject(inherited Add(Item, NewData));
end;

function TObjectBucketList.Remove(Item: TObject): TObject;
begin
  Result := TObject(inherited Remove(Item));
end;
