{ A map to values, to interfaces or to objects. }

constructor TSomeMap.Create;
begin
  inherited Create(SizeOf(TKey), SizeOf(TData));
  {$ifdef OF_OBJECTS}
  FFreeObjects := True;
  {$endif}
end;

{$ifdef OF_OBJECTS}
constructor TSomeMap.Create(Owns: Boolean);
begin
  Create;
  FFreeObjects := Owns;
end;
{$endif}

class function TSomeMap.ItemIsManaged: Boolean;
begin
  Result := IsManagedType(TKey) or IsManagedType(TData);
end;

procedure TSomeMap.CopyItem(Source, Target: Pointer);
begin
  CopyKey(Source, Target);
  CopyData(Source + SizeOf(TKey), Target + SizeOf(TKey));
end;

procedure TSomeMap.CopyKey(Source, Target: Pointer);
begin
  PKey(Target)^ := PKey(Source)^;
end;

procedure TSomeMap.CopyData(Source, Target: Pointer);
begin
  {$ifdef OF_OBJECTS}
  if FFreeObjects and (TData(Target^) <> TData(Source^)) then
    TData(Target^).Free;
  {$endif}
  TData(Target^) := TData(Source^);
end;

procedure TSomeMap.Deref(Item: Pointer);
begin
  Finalize(PKey(Item)^);
  Item := Item + SizeOf(TKey);
  {$ifdef OF_OBJECTS}
  if FFreeObjects then
    FreeAndNil(Item^);
  {$else}
  Finalize(TData(Item^));
  {$endif}
end;

function TSomeMap.KeyCompare(A, B: Pointer): LongInt;
begin
  if PKey(A)^ < PKey(B)^ then
    Result := -1
  else if PKey(A)^ > PKey(B)^ then
    Result := 1
  else
    Result := 0;
end;

function TSomeMap.KeyCustomCompare(A, B: Pointer): LongInt;
begin
  Result := FOnKeyCompare(PKey(A)^, PKey(B)^);
end;

function TSomeMap.DataCustomCompare(A, B: Pointer): LongInt;
begin
  Result := FOnDataCompare(TData(A^), TData(B^));
end;

procedure TSomeMap.SetOnKeyCompare(Compare: TKeyCompareFunc);
begin
  FOnKeyCompare := Compare;
  OnKeyPtrCompare := @KeyCompare;
  if Assigned(Compare) then
    OnKeyPtrCompare := @KeyCustomCompare;
end;

procedure TSomeMap.SetOnDataCompare(Compare: TDataCompareFunc);
begin
  FOnDataCompare := Compare;
  OnDataPtrCompare := nil;
  if Assigned(Compare) then
    OnDataPtrCompare := @DataCustomCompare
  else if (ItemKindOf(TData) = ikString) and (UnitSizeOf(TData) = 1) then
    OnDataPtrCompare := @CompareStringData;
end;

procedure TSomeMap.InitOnPtrCompare;
begin
  OnKeyCompare := nil;
  OnDataCompare := nil;
end;

function TSomeMap.GetKey(Index: LongInt): TKey;
begin
  Result := PKey(inherited GetKey(Index))^;
end;

procedure TSomeMap.PutKey(Index: LongInt; const Key: TKey);
begin
  inherited PutKey(Index, @Key);
end;

function TSomeMap.GetData(Index: LongInt): TData;
begin
  Result := TData((inherited GetData(Index))^);
end;

procedure TSomeMap.PutData(Index: LongInt; const NewData: TData);
begin
  inherited PutData(Index, @NewData);
end;

function TSomeMap.GetKeyData(const Key: TKey): TData;
begin
  Result := TData((inherited GetKeyData(@Key))^);
end;

procedure TSomeMap.PutKeyData(const Key: TKey; const NewData: TData);
begin
  inherited PutKeyData(@Key, @NewData);
end;

function TSomeMap.Add(const Key: TKey): LongInt;
begin
  Result := inherited Add(@Key);
end;

function TSomeMap.Add(const Key: TKey; const NewData: TData): LongInt;
begin
  Result := inherited Add(@Key, @NewData);
end;

procedure TSomeMap.AddOrSetData(const Key: TKey; const NewData: TData);
begin
  PutKeyData(Key, NewData);
end;

procedure TSomeMap.InsertKey(Index: LongInt; const Key: TKey);
begin
  inherited InsertKey(Index, @Key);
end;

procedure TSomeMap.InsertKeyData(Index: LongInt; const Key: TKey; const NewData: TData);
begin
  inherited InsertKeyData(Index, @Key, @NewData);
end;

function TSomeMap.Remove(const Key: TKey): LongInt;
begin
  Result := inherited Remove(@Key);
end;

function TSomeMap.Find(const Key: TKey; out Index: LongInt): Boolean;
begin
  Result := inherited Find(@Key, Index);
end;

function TSomeMap.TryGetData(const Key: TKey; out Found: TData): Boolean;
var
  Index: LongInt;
begin
  Index := IndexOf(Key);
  Result := Index >= 0;
  if Result then
    Found := GetData(Index)
  else
    Found := Default(TData);
end;

function TSomeMap.IndexOf(const Key: TKey): LongInt;
begin
  Result := inherited IndexOf(@Key);
end;

function TSomeMap.IndexOfData(const Wanted: TData): LongInt;
begin
  Result := inherited IndexOfData(@Wanted);
end;
