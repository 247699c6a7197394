{ TFPCustomHashTable: separate chaining, in a table whose size changes only when the program says so. }

const
  DefaultTableSize = 196613;
  { Primes that lie about midway between powers of two. }
  TableSizes: array[0..21] of LongWord = (
    53, 97, 193, 389, 769, 1543, 3079, 6151, 12289, 24593, 49157, 98317, 196613, 393241, 786433, 1572869, 3145739,
    6291469, 12582917, 25165843, 50331653, 100663319);

{ Sedgewick's hash, whose multiplier changes with each character. }
function RSHash(const S: string; const TableSize: LongWord): LongWord;
var
  Multiplier: LongWord;
  Index: SizeInt;
begin
  Result := 0;
  Multiplier := 63689;
  for Index := 1 to Length(S) do
  begin
    Result := Result * Multiplier + Ord(S[Index]);
    Multiplier := Multiplier * 378551;
  end;
  Result := (Result and $7FFFFFFF) mod TableSize;
end;

constructor THTCustomNode.CreateWith(const NewKey: string);
begin
  FKey := NewKey;
end;

function THTCustomNode.HasKey(const Wanted: string): Boolean;
begin
  Result := FKey = Wanted;
end;

destructor THTOwnedObjectNode.Destroy;
begin
  Data.Free;
  inherited Destroy;
end;

function IndexOfKey(Nodes: TFPObjectList; const Key: string): LongInt;
begin
  if Nodes <> nil then
    for Result := 0 to Nodes.Count - 1 do
      if THTCustomNode(Nodes[Result]).HasKey(Key) then
        Exit;
  Result := -1;
end;

constructor TFPCustomHashTable.Create;
begin
  CreateWith(DefaultTableSize, @RSHash);
end;

constructor TFPCustomHashTable.CreateWith(Size: LongWord; Hash: THashFunction);
begin
  FChains := TFPObjectList.Create;
  FHashFunction := Hash;
  HashTableSize := Size;
end;

destructor TFPCustomHashTable.Destroy;
begin
  FChains.Free;
  inherited Destroy;
end;

function TFPCustomHashTable.Chain(const Index: LongWord): TFPObjectList;
begin
  Result := TFPObjectList(FChains[Index]);
end;

function TFPCustomHashTable.ChainLength(const Index: LongWord): LongWord;
begin
  Result := 0;
  if Chain(Index) <> nil then
    Result := Chain(Index).Count;
end;

{ Makes the chain if the key's slot has none. }
function TFPCustomHashTable.ChainFor(const Key: string): TFPObjectList;
var
  Slot: LongWord;
begin
  Slot := FHashFunction(Key, FHashTableSize);
  if Chain(Slot) = nil then
    FChains[Slot] := TFPObjectList.Create;
  Result := Chain(Slot);
end;

{ The node at or after a place in the table, or nil. The place moves past it. }
function TFPCustomHashTable.NextNode(var Slot, Position: LongInt): THTCustomNode;
begin
  while (Slot < FChains.Count) and ((Chain(Slot) = nil) or (Position >= Chain(Slot).Count)) do
  begin
    Inc(Slot);
    Position := 0;
  end;
  if Slot >= FChains.Count then
    Exit(nil);
  Result := THTCustomNode(Chain(Slot)[Position]);
  Inc(Position);
end;

function TFPCustomHashTable.Find(const Key: string): THTCustomNode;
var
  Nodes: TFPObjectList;
  Index: LongInt;
begin
  Nodes := Chain(FHashFunction(Key, FHashTableSize));
  Index := IndexOfKey(Nodes, Key);
  Result := nil;
  if Index >= 0 then
    Result := THTCustomNode(Nodes[Index]);
end;

function TFPCustomHashTable.FindOrCreateNew(const Key: string): THTCustomNode;
begin
  Result := Find(Key);
  if Result <> nil then
    Exit;
  Result := CreateNewNode(Key);
  FindChainForAdd(Key).Add(Result);
end;

{ Counts the node that the caller is about to add. }
function TFPCustomHashTable.FindChainForAdd(const Key: string): TFPObjectList;
begin
  Result := ChainFor(Key);
  if IndexOfKey(Result, Key) >= 0 then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
  Inc(FCount);
end;

procedure TFPCustomHashTable.Delete(const Key: string);
var
  Nodes: TFPObjectList;
  Index: LongInt;
begin
  Nodes := Chain(FHashFunction(Key, FHashTableSize));
  Index := IndexOfKey(Nodes, Key);
  if Index < 0 then
    Exit;
  Nodes.Delete(Index);
  Dec(FCount);
end;

procedure TFPCustomHashTable.Clear;
var
  Slot: LongInt;
begin
  for Slot := 0 to FChains.Count - 1 do
    if Chain(Slot) <> nil then
      Chain(Slot).Clear;
  FCount := 0;
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := FCount = 0;
end;

procedure TFPCustomHashTable.SetHashFunction(Hash: THashFunction);
begin
  if not IsEmpty then
    raise Exception.Create('Hash table not empty.');
  FHashFunction := Hash;
end;

procedure TFPCustomHashTable.SetHashTableSize(Wanted: LongWord);
var
  Size: LongWord;
begin
  for Size in TableSizes do
    if Size >= Wanted then
      Break;
  if Size <> FHashTableSize then
    ChangeTableSize(Size);
end;

{ AddNode copies each node into the new table. }
procedure TFPCustomHashTable.ChangeTableSize(const NewSize: LongWord);
var
  Old, Nodes: TFPObjectList;
  Slot, Position: LongInt;
begin
  Old := FChains;
  FChains := TFPObjectList.Create;
  FChains.Count := NewSize;
  FHashTableSize := NewSize;
  FCount := 0;
  for Slot := 0 to Old.Count - 1 do
  begin
    Nodes := TFPObjectList(Old[Slot]);
    if Nodes <> nil then
      for Position := 0 to Nodes.Count - 1 do
        AddNode(THTCustomNode(Nodes[Position]));
  end;
  Old.Free;
end;

function TFPCustomHashTable.GetDensity: LongWord;
var
  Slot: LongInt;
begin
  Result := 0;
  for Slot := 0 to FChains.Count - 1 do
    Inc(Result, Ord(Chain(Slot) <> nil));
end;

function TFPCustomHashTable.GetVoidSlots: LongWord;
begin
  Result := FHashTableSize - Density;
end;

function TFPCustomHashTable.GetNumberOfCollisions: LongWord;
begin
  Result := FCount - Density;
end;

function TFPCustomHashTable.GetLoadFactor: Double;
begin
  Result := FCount / FHashTableSize;
end;

function TFPCustomHashTable.GetAvgChainLen: Double;
begin
  Result := FCount / Density;
end;

function TFPCustomHashTable.GetMaxChainLength: LongWord;
var
  Slot: LongInt;
begin
  Result := 0;
  for Slot := 0 to FChains.Count - 1 do
    if ChainLength(Slot) > Result then
      Result := ChainLength(Slot);
end;
