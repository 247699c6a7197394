{ TAVLTreeMap and TAVLTree: a TBalancedTree whose nodes hold pairs. }

constructor TTreeEnumerator<T>.Create(Tree: PBalancedTree; Offset: SizeInt);
begin
  FTree := Tree;
  FOffset := Offset;
end;

function TTreeEnumerator<T>.DoMoveNext: Boolean;
begin
  if FNode = nil then
    FNode := Outermost(FTree.Root, False)
  else
    FNode := Neighbour(FNode, True);
  Result := FNode <> nil;
end;

function TTreeEnumerator<T>.DoGetCurrent: T;
begin
  if FOffset = 0 then
    Result := T(Pointer(@FNode)^)
  else
    Result := T(Pointer(PByte(FNode) + FOffset)^);
end;

constructor TTreeCollection<T>.Create(Tree: PBalancedTree; Offset: SizeInt);
begin
  FTree := Tree;
  FOffset := Offset;
end;

function TTreeCollection<T>.GetCount: SizeInt;
begin
  Result := FTree.Count;
end;

function TTreeCollection<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TTreeEnumerator<T>.Create(FTree, FOffset);
end;

function TAVLTreeMap<TKey, TValue>.TNode.Successor: PNode;
begin
  Result := Neighbour(Pointer(@Self), True);
end;

function TAVLTreeMap<TKey, TValue>.TNode.Precessor: PNode;
begin
  Result := Neighbour(Pointer(@Self), False);
end;

function TAVLTreeMap<TKey, TValue>.TNode.TreeDepth: LongInt;
begin
  Result := 0;
  if Balance < 0 then
    Result := Right.TreeDepth + 1
  else if Left <> nil then
    Result := Left.TreeDepth + 1;
end;

constructor TAVLTreeMap<TKey, TValue>.Create;
begin
  Create(TComparer<TKey>.Default);
end;

constructor TAVLTreeMap<TKey, TValue>.Create(const Comparer: IComparer<TKey>);
begin
  FTree.Order := IOrder(Comparer);
  FTree.KeyOffset := PtrUInt(@PNode(nil).Data);
  FNodes := TNodeCollection.Create(@FTree, 0);
  FKeys := TKeyCollection.Create(@FTree, FTree.KeyOffset);
  FValues := TValueCollection.Create(@FTree, PtrUInt(@PNode(nil).Data.Value));
end;

destructor TAVLTreeMap<TKey, TValue>.Destroy;
begin
  Clear;
  FNodes.Free;
  FKeys.Free;
  FValues.Free;
  inherited Destroy;
end;

procedure TAVLTreeMap<TKey, TValue>.KeyNotify(constref Key: TKey; Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TAVLTreeMap<TKey, TValue>.ValueNotify(constref Value: TValue; Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

procedure TAVLTreeMap<TKey, TValue>.PairNotify(constref Pair: TTreePair; Action: TCollectionNotification);
begin
  KeyNotify(Pair.Key, Action);
  ValueNotify(Pair.Value, Action);
end;

function TAVLTreeMap<TKey, TValue>.NewNode: PNode;
begin
  Result := AllocMem(SizeOf(TNode));
  Initialize(Result^);
end;

procedure TAVLTreeMap<TKey, TValue>.DisposeNode(Node: PNode);
begin
  Dispose(Node);
end;

function TAVLTreeMap<TKey, TValue>.AddNode(Node: PNode): Boolean;
begin
  Result := (FDuplicates = dupAccept) or not ContainsKey(Node.Key) or AcceptsDuplicate(FDuplicates);
  if not Result then
    Exit;
  FTree.Link(Pointer(Node));
  PairNotify(Node.Data, cnAdded);
end;

{ A duplicate that is ignored gives the node that has its key. }
function TAVLTreeMap<TKey, TValue>.Add(constref Key: TKey; constref Value: TValue): PNode;
begin
  if ContainsKey(Key, Result) and not AcceptsDuplicate(FDuplicates) then
    Exit;
  Result := NewNode;
  Result.Key := Key;
  Result.Value := Value;
  FTree.Link(Pointer(Result));
  PairNotify(Result.Data, cnAdded);
end;

function TAVLTreeMap<TKey, TValue>.Add(constref Pair: TTreePair): PNode;
begin
  Result := Add(Pair.Key, Pair.Value);
end;

function TAVLTreeMap<TKey, TValue>.TakeOut(Node: PNode; Action: TCollectionNotification; Disposes: Boolean): TTreePair;
begin
  if Node = nil then
    Exit(Default(TTreePair));
  Result := Node.Data;
  FTree.Unlink(Pointer(Node));
  if Disposes then
    Dispose(Node);
  PairNotify(Result, Action);
end;

procedure TAVLTreeMap<TKey, TValue>.Delete(Node: PNode; Disposes: Boolean);
begin
  TakeOut(Node, cnRemoved, Disposes);
end;

function TAVLTreeMap<TKey, TValue>.Remove(constref Key: TKey; Disposes: Boolean): Boolean;
var
  Node: PNode;
begin
  Result := ContainsKey(Key, Node);
  Delete(Node, Disposes);
end;

function TAVLTreeMap<TKey, TValue>.ExtractPair(constref Key: TKey; Disposes: Boolean): TTreePair;
begin
  Result := TakeOut(Find(Key), cnExtracted, Disposes);
end;

function TAVLTreeMap<TKey, TValue>.ExtractPair(constref Node: PNode; Disposes: Boolean): TTreePair;
begin
  Result := TakeOut(Node, cnExtracted, Disposes);
end;

procedure TAVLTreeMap<TKey, TValue>.Clear(Disposes: Boolean);
var
  Rest: PTreeLinks;
  Node: PNode;
begin
  Rest := FTree.Root;
  FTree.Root := nil;
  while Rest <> nil do
  begin
    Node := NextToFree(Rest);
    PairNotify(Node.Data, cnRemoved);
    if Disposes then
      Dispose(Node);
  end;
  FTree.Count := 0;
end;

function TAVLTreeMap<TKey, TValue>.GetRoot: PNode;
begin
  Result := Pointer(FTree.Root);
end;

function TAVLTreeMap<TKey, TValue>.Find(constref Key: TKey): PNode;
begin
  Result := FTree.Find(Key);
end;

function TAVLTreeMap<TKey, TValue>.FindLowest: PNode;
begin
  Result := Outermost(FTree.Root, False);
end;

function TAVLTreeMap<TKey, TValue>.FindHighest: PNode;
begin
  Result := Outermost(FTree.Root, True);
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey): Boolean;
begin
  Result := Find(Key) <> nil;
end;

function TAVLTreeMap<TKey, TValue>.ContainsKey(constref Key: TKey; out Node: PNode): Boolean;
begin
  Node := Find(Key);
  Result := Node <> nil;
end;

function TAVLTreeMap<TKey, TValue>.Require(constref Key: TKey): PNode;
begin
  if not ContainsKey(Key, Result) then
    raise EAVLTree.Create('Dictionary key does not exist');
end;

function TAVLTreeMap<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := Require(Key).Value;
end;

procedure TAVLTreeMap<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
var
  Node: PNode;
  Old: TValue;
begin
  Node := Require(Key);
  Old := Node.Value;
  Node.Value := Value;
  ValueNotify(Old, cnRemoved);
  ValueNotify(Value, cnAdded);
end;

function TAVLTreeMap<TKey, TValue>.GetEnumerator: TPairEnumerator;
begin
  Result := TPairEnumerator.Create(@FTree, FTree.KeyOffset);
end;

function TAVLTree<T>.Add(constref Value: T): PNode;
begin
  Result := inherited Add(Value, EmptyRecord);
end;
