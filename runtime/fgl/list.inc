{ A list of values, of interfaces or of objects. }

{$ifdef OF_OBJECTS}
constructor TSomeList.Create(Owns: Boolean);
begin
  inherited Create(SizeOf(T));
  FFreeObjects := Owns;
end;

procedure TSomeList.Deref(Item: Pointer);
begin
  if FFreeObjects then
    PT(Item)^.Free;
end;
{$else}
constructor TSomeList.Create;
begin
  inherited Create(SizeOf(T));
end;

class function TSomeList.ItemIsManaged: Boolean;
begin
  Result := IsManagedType(T);
end;

procedure TSomeList.Deref(Item: Pointer);
begin
  Finalize(PT(Item)^);
end;
{$endif}

procedure TSomeList.CopyItem(Source, Target: Pointer);
begin
  PT(Target)^ := PT(Source)^;
end;

function TSomeList.Get(Index: LongInt): T;
begin
  Result := PT(inherited Get(Index))^;
end;

procedure TSomeList.Put(Index: LongInt; const Item: T);
begin
  inherited Put(Index, @Item);
end;

function TSomeList.GetFirst: T;
begin
  if FCount > 0 then
    Result := Get(0)
  else
    Result := Default(T);
end;

procedure TSomeList.SetFirst(const Item: T);
begin
  Put(0, Item);
end;

function TSomeList.GetLast: T;
begin
  if FCount > 0 then
    Result := Get(FCount - 1)
  else
    Result := Default(T);
end;

procedure TSomeList.SetLast(const Item: T);
begin
  Put(FCount - 1, Item);
end;

function TSomeList.GetList: PTypeList;
begin
  Result := PTypeList(@FList);
end;

function TSomeList.ItemPtrCompare(A, B: Pointer): LongInt;
begin
  Result := FOnCompare(PT(A)^, PT(B)^);
end;

function TSomeList.Add(const Item: T): LongInt;
begin
  Result := inherited Add(@Item);
end;

procedure TSomeList.AddList(Source: TSomeList);
begin
  inherited AddList(Source);
end;

procedure TSomeList.Assign(Source: TSomeList);
begin
  inherited Assign(Source);
end;

procedure TSomeList.Insert(Index: LongInt; const Item: T);
begin
  PT(inherited Insert(Index))^ := Item;
end;

function TSomeList.Remove(const Item: T): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TSomeList.Extract(const Item: T): T;
var
  Index: LongInt;
begin
  Index := IndexOf(Item);
  Finalize(Result);
  ExtractAt(Index, @Result);
end;

procedure TSomeList.Sort(Compare: TCompareFunc);
begin
  FOnCompare := Compare;
  inherited Sort(@ItemPtrCompare);
end;

function TSomeList.IndexOf(const Item: T): LongInt;
begin
  Result := 0;
  while (Result < FCount) and not (PT(FList)[Result] = Item) do
    Inc(Result);
  if Result = FCount then
    Result := -1;
end;

function TSomeList.GetEnumerator: TFPGListEnumeratorSpec;
begin
  Result := TFPGListEnumeratorSpec.Create(Self);
end;
