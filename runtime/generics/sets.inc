{ The sets: THashSet is a TSlotTable of items, and TSortedSet a TBalancedTree of them. }

constructor TCustomSet<T>.Create(Collection: TEnumerable<T>);
begin
  Create;
  AddRange(Collection);
end;

destructor TCustomSet<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TCustomSet<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Value, Action);
end;

function TCustomSet<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := GetEnumerator;
end;

{ Tells whether every item was new. }
function TCustomSet<T>.AddRange(constref Values: array of T): Boolean;
var
  At: SizeInt;
begin
  Result := True;
  for At := 0 to High(Values) do
    Result := Add(Values[At]) and Result;
end;

function TCustomSet<T>.AddRange(const Values: IEnumerable<T>): Boolean;
var
  Value: T;
begin
  Result := True;
  for Value in Values do
    Result := Add(Value) and Result;
end;

function TCustomSet<T>.AddRange(Values: TEnumerable<T>): Boolean;
begin
  Result := AddRange(Values.ToArray);
end;

procedure TCustomSet<T>.UnionWith(Other: TCustomSet<T>);
begin
  AddRange(Other);
end;

procedure TCustomSet<T>.IntersectWith(Other: TCustomSet<T>);
var
  Value: T;
begin
  for Value in ToArray do
    if not Other.Contains(Value) then
      Remove(Value);
end;

procedure TCustomSet<T>.ExceptWith(Other: TCustomSet<T>);
var
  Value: T;
begin
  for Value in Other.ToArray do
    Remove(Value);
end;

procedure TCustomSet<T>.SymmetricExceptWith(Other: TCustomSet<T>);
var
  Values: TArray<T>;
  At, Shared: SizeInt;
begin
  Values := Other.ToArray;
  Shared := 0;
  for At := 0 to High(Values) do
    if not Add(Values[At]) then
    begin
      Values[Shared] := Values[At];
      Inc(Shared);
    end;
  for At := 0 to Shared - 1 do
    Remove(Values[At]);
end;

constructor THashSet<T>.Create;
begin
  Create(TEqualityComparer<T>.Default);
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FTable.Start(SizeOf(T), IEquality(Comparer));
end;

function THashSet<T>.GetEnumerator: TCustomSetEnumerator;
begin
  Result := TSlotEnumerator<T>.Create(@FTable, 0);
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FTable.Count;
end;

function THashSet<T>.GetCapacity: SizeInt;
begin
  Result := FTable.Capacity;
end;

procedure THashSet<T>.SetCapacity(Wanted: SizeInt);
begin
  FTable.Capacity := Wanted;
end;

procedure THashSet<T>.TrimExcess;
begin
  Capacity := Count + 1;
end;

function THashSet<T>.Add(constref Value: T): Boolean;
var
  Hash: LongWord;
begin
  Result := FTable.Find(Value, Hash) = nil;
  if not Result then
    Exit;
  FTable.MakeRoom;
  PT(FTable.Occupy(Hash))^ := Value;
  Notify(Value, cnAdded);
end;

function THashSet<T>.TakeOut(Entry: PT; Action: TCollectionNotification): T;
begin
  if Entry = nil then
    Exit(Default(T));
  Result := Entry^;
  Finalize(Entry^);
  FTable.Vacate(Entry);
  Notify(Result, Action);
end;

function THashSet<T>.Remove(constref Value: T): Boolean;
var
  Place: Pointer;
begin
  Place := FTable.Find(Value);
  Result := Place <> nil;
  TakeOut(Place, cnRemoved);
end;

function THashSet<T>.Extract(constref Value: T): T;
begin
  Result := TakeOut(FTable.Find(Value), cnExtracted);
end;

function THashSet<T>.Contains(constref Value: T): Boolean;
begin
  Result := FTable.Find(Value) <> nil;
end;

procedure THashSet<T>.Discard(Entry: Pointer; Notifies: Boolean);
begin
  if Notifies then
    Notify(PT(Entry)^, cnRemoved)
  else
    Finalize(PT(Entry)^);
end;

procedure THashSet<T>.Clear;
begin
  FTable.Clear(Discard);
end;

constructor TSortedSet<T>.Create;
begin
  Create(TComparer<T>.Default);
end;

constructor TSortedSet<T>.Create(const Comparer: IComparer<T>);
begin
  FTree.Order := IOrder(Comparer);
  FTree.KeyOffset := PtrUInt(@PNode(nil).Item);
end;

function TSortedSet<T>.GetEnumerator: TCustomSetEnumerator;
begin
  Result := TTreeEnumerator<T>.Create(@FTree, FTree.KeyOffset);
end;

function TSortedSet<T>.GetCount: SizeInt;
begin
  Result := FTree.Count;
end;

function TSortedSet<T>.GetCapacity: SizeInt;
begin
  Result := FTree.Count;
end;

{ A tree has no room to spare. }
procedure TSortedSet<T>.SetCapacity(Wanted: SizeInt);
begin
end;

procedure TSortedSet<T>.TrimExcess;
begin
end;

function TSortedSet<T>.NodeOf(constref Value: T): PNode;
begin
  Result := FTree.Find(Value);
end;

procedure TSortedSet<T>.Link(Node: PNode);
begin
  FTree.Link(@Node.Links);
end;

procedure TSortedSet<T>.Unlink(Node: PNode);
begin
  FTree.Unlink(@Node.Links);
end;

function TSortedSet<T>.Add(constref Value: T): Boolean;
var
  Node: PNode;
begin
  Result := NodeOf(Value) = nil;
  if not Result then
    Exit;
  New(Node);
  Node.Item := Value;
  Link(Node);
  Notify(Value, cnAdded);
end;

function TSortedSet<T>.TakeOut(Node: PNode; Action: TCollectionNotification): T;
begin
  if Node = nil then
    Exit(Default(T));
  Result := Node.Item;
  Unlink(Node);
  Dispose(Node);
  Notify(Result, Action);
end;

function TSortedSet<T>.Remove(constref Value: T): Boolean;
var
  Place: Pointer;
begin
  Place := NodeOf(Value);
  Result := Place <> nil;
  TakeOut(Place, cnRemoved);
end;

function TSortedSet<T>.Extract(constref Value: T): T;
begin
  Result := TakeOut(NodeOf(Value), cnExtracted);
end;

function TSortedSet<T>.Contains(constref Value: T): Boolean;
begin
  Result := NodeOf(Value) <> nil;
end;

procedure TSortedSet<T>.Clear;
var
  Rest: PTreeLinks;
  Node: PNode;
begin
  Rest := FTree.Root;
  FTree.Root := nil;
  while Rest <> nil do
  begin
    Node := NextToFree(Rest);
    Notify(Node.Item, cnRemoved);
    Dispose(Node);
  end;
  FTree.Count := 0;
end;

constructor TSortedHashSet<T>.Create;
begin
  Create(TComparer<T>.Default, TEqualityComparer<T>.Default);
end;

constructor TSortedHashSet<T>.Create(const Equality: IEqualityComparer<T>);
begin
  Create(TComparer<T>.Default, Equality);
end;

{ Items are equal if the comparer says so, which no hash can be known to follow. So the tree finds them. }
constructor TSortedHashSet<T>.Create(const Comparer: IComparer<T>);
begin
  inherited Create(Comparer);
end;

constructor TSortedHashSet<T>.Create(const Comparer: IComparer<T>; const Equality: IEqualityComparer<T>);
begin
  inherited Create(Comparer);
  FNodes := TDictionary<T, PNode>.Create(Equality);
end;

destructor TSortedHashSet<T>.Destroy;
begin
  inherited Destroy;
  FNodes.Free;
end;

function TSortedHashSet<T>.NodeOf(constref Value: T): PNode;
begin
  if FNodes = nil then
    Result := inherited NodeOf(Value)
  else
    FNodes.TryGetValue(Value, Result);
end;

procedure TSortedHashSet<T>.Link(Node: PNode);
begin
  inherited Link(Node);
  if FNodes <> nil then
    FNodes.Add(Node.Item, Node);
end;

procedure TSortedHashSet<T>.Unlink(Node: PNode);
begin
  inherited Unlink(Node);
  if FNodes <> nil then
    FNodes.Remove(Node.Item);
end;

procedure TSortedHashSet<T>.Clear;
begin
  if FNodes <> nil then
    FNodes.Clear;
  inherited Clear;
end;
