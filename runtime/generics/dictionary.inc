{ TDictionary and TObjectDictionary: a TSlotTable whose entries are pairs. }

constructor TSlotEnumerator<T>.Create(Table: PSlotTable; Offset: SizeInt);
begin
  FTable := Table;
  FOffset := Offset;
end;

function TSlotEnumerator<T>.DoMoveNext: Boolean;
begin
  Result := FTable.Next(FIndex) <> nil;
end;

function TSlotEnumerator<T>.DoGetCurrent: T;
begin
  Result := T(Pointer(FTable.EntryAt(FIndex - 1) + FOffset)^);
end;

constructor TSlotCollection<T>.Create(Table: PSlotTable; Offset: SizeInt);
begin
  FTable := Table;
  FOffset := Offset;
end;

function TSlotCollection<T>.GetCount: SizeInt;
begin
  Result := FTable.Count;
end;

function TSlotCollection<T>.GetEnumerator: TSlotEnumerator<T>;
begin
  Result := TSlotEnumerator<T>.Create(FTable, FOffset);
end;

function TSlotCollection<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := GetEnumerator;
end;

constructor TDictionary<TKey, TValue>.Create;
begin
  Create(0);
end;

constructor TDictionary<TKey, TValue>.Create(Room: SizeInt);
begin
  Create(Room, TEqualityComparer<TKey>.Default);
end;

constructor TDictionary<TKey, TValue>.Create(const Comparer: IEqualityComparer<TKey>);
begin
  Create(0, Comparer);
end;

constructor TDictionary<TKey, TValue>.Create(Room: SizeInt; const Comparer: IEqualityComparer<TKey>);
begin
  FEqualityComparer := Comparer;
  if Comparer = nil then
    FEqualityComparer := TEqualityComparer<TKey>.Default;
  FTable.Start(SizeOf(TDictionaryPair), IEquality(FEqualityComparer));
  Capacity := Room;
end;

constructor TDictionary<TKey, TValue>.Create(Collection: TEnumerable<TDictionaryPair>);
begin
  Create(Collection, TEqualityComparer<TKey>.Default);
end;

constructor TDictionary<TKey, TValue>.Create(Collection: TEnumerable<TDictionaryPair>;
  const Comparer: IEqualityComparer<TKey>);
var
  Pair: TDictionaryPair;
begin
  Create(Comparer);
  for Pair in Collection do
    Add(Pair);
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  Clear;
  FKeys.Free;
  FValues.Free;
  inherited Destroy;
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

procedure TDictionary<TKey, TValue>.PairNotify(constref Pair: TDictionaryPair; Action: TCollectionNotification);
begin
  KeyNotify(Pair.Key, Action);
  ValueNotify(Pair.Value, Action);
end;

procedure TDictionary<TKey, TValue>.SetValue(var Value: TValue; constref NewValue: TValue);
var
  Old: TValue;
begin
  Old := Value;
  Value := NewValue;
  ValueNotify(Old, cnRemoved);
  ValueNotify(NewValue, cnAdded);
end;

procedure TDictionary<TKey, TValue>.AddNew(Hash: LongWord; constref Key: TKey; constref Value: TValue);
var
  Entry: PDictionaryPair;
begin
  Entry := FTable.Occupy(Hash);
  Entry.Key := Key;
  Entry.Value := Value;
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
end;

function TDictionary<TKey, TValue>.TryAdd(constref Key: TKey; constref Value: TValue): Boolean;
var
  Hash: LongWord;
begin
  FTable.MakeRoom;
  Result := FTable.Find(Key, Hash) = nil;
  if Result then
    AddNew(Hash, Key, Value);
end;

procedure TDictionary<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue);
begin
  if not TryAdd(Key, Value) then
    RaiseListError('Duplicates not allowed in dictionary');
end;

procedure TDictionary<TKey, TValue>.Add(constref Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(constref Key: TKey; constref Value: TValue);
var
  Entry: PDictionaryPair;
  Hash: LongWord;
begin
  Entry := FTable.Find(Key, Hash);
  if Entry <> nil then
    SetValue(Entry.Value, Value)
  else
  begin
    FTable.MakeRoom;
    AddNew(Hash, Key, Value);
  end;
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := PDictionaryPair(FTable.Require(Key, 'Dictionary key does not exist')).Value;
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
begin
  SetValue(PDictionaryPair(FTable.Require(Key, 'Item not found')).Value, Value);
end;

function TDictionary<TKey, TValue>.TakeOut(Entry: PDictionaryPair; Action: TCollectionNotification): TDictionaryPair;
begin
  if Entry = nil then
    Exit(Default(TDictionaryPair));
  Result := Entry^;
  Finalize(Entry^);
  FTable.Vacate(Entry);
  PairNotify(Result, Action);
end;

procedure TDictionary<TKey, TValue>.Remove(constref Key: TKey);
begin
  TakeOut(FTable.Find(Key), cnRemoved);
end;

function TDictionary<TKey, TValue>.ExtractPair(constref Key: TKey): TDictionaryPair;
begin
  Result := TakeOut(FTable.Find(Key), cnExtracted);
end;

procedure TDictionary<TKey, TValue>.Discard(Entry: Pointer; Notifies: Boolean);
begin
  if Notifies then
    PairNotify(PDictionaryPair(Entry)^, cnRemoved)
  else
    Finalize(PDictionaryPair(Entry)^);
end;

procedure TDictionary<TKey, TValue>.Clear;
begin
  FTable.Clear(Discard);
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  Capacity := Count + 1;
end;

function TDictionary<TKey, TValue>.TryGetValue(constref Key: TKey; out Value: TValue): Boolean;
var
  Entry: PDictionaryPair;
begin
  Entry := FTable.Find(Key);
  Result := Entry <> nil;
  if Result then
    Value := Entry.Value
  else
    Value := Default(TValue);
end;

function TDictionary<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := FTable.Find(Key) <> nil;
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue): Boolean;
begin
  Result := ContainsValue(Value, TEqualityComparer<TValue>.Default);
end;

function TDictionary<TKey, TValue>.ContainsValue(constref Value: TValue;
  const Comparer: IEqualityComparer<TValue>): Boolean;
var
  Entry: PDictionaryPair;
  Index: SizeInt;
begin
  Index := 0;
  repeat
    Entry := FTable.Next(Index);
  until (Entry = nil) or Comparer.Equals(Value, Entry.Value);
  Result := Entry <> nil;
end;

function TDictionary<TKey, TValue>.GetEnumerator: TPairEnumerator;
begin
  Result := TPairEnumerator.Create(@FTable, 0);
end;

function TDictionary<TKey, TValue>.DoGetEnumerator: TEnumerator<TDictionaryPair>;
begin
  Result := GetEnumerator;
end;

function TDictionary<TKey, TValue>.GetKeys: TKeyCollection;
begin
  if FKeys = nil then
    FKeys := TKeyCollection.Create(@FTable, 0);
  Result := FKeys;
end;

function TDictionary<TKey, TValue>.GetValues: TValueCollection;
begin
  if FValues = nil then
    FValues := TValueCollection.Create(@FTable, PtrUInt(@PDictionaryPair(nil).Value));
  Result := FValues;
end;

function TDictionary<TKey, TValue>.GetCount: SizeInt;
begin
  Result := FTable.Count;
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := FTable.Capacity;
end;

procedure TDictionary<TKey, TValue>.SetCapacity(Wanted: SizeInt);
begin
  FTable.Capacity := Wanted;
end;

function TDictionary<TKey, TValue>.GetLoadFactor: Single;
begin
  Result := FTable.Count / FTable.Capacity;
end;

function TDictionary<TKey, TValue>.GetMaxLoadFactor: Single;
begin
  Result := FTable.MaxLoad;
end;

procedure TDictionary<TKey, TValue>.SetMaxLoadFactor(Load: Single);
begin
  FTable.MaxLoad := Load;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; Room: SizeInt);
begin
  Create(Ownerships, Room, TEqualityComparer<TKey>.Default);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  Create(Ownerships, 0, Comparer);
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships; Room: SizeInt;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(Room, Comparer);
  FOwnerships := Ownerships;
end;

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    PObject(@Key)^.Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    PObject(@Value)^.Free;
end;
