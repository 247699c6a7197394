{ A hash table of pointers, strings or objects. A key that it lacks has nil, or the empty string. }

{$ifdef OF_OBJECTS}
constructor TSomeTable.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

constructor TSomeTable.CreateWith(Size: LongWord; Hash: THashFunction; FreeObjects: Boolean);
begin
  inherited CreateWith(Size, Hash);
  FOwnsObjects := FreeObjects;
end;
{$endif}

function TSomeTable.CreateNewNode(const Key: string): THTCustomNode;
begin
  {$ifdef OF_OBJECTS}
  if FOwnsObjects then
    Exit(THTOwnedObjectNode.CreateWith(Key));
  {$endif}
  Result := TSomeNode.CreateWith(Key);
end;

{ The node is about to be freed, so it gives up its data. }
procedure TSomeTable.AddNode(Node: THTCustomNode);
begin
  Add(Node.Key, TSomeNode(Node).Data);
  TSomeNode(Node).Data := Default(TSomeData);
end;

procedure TSomeTable.Add(const Key: string; ItemIn);
var
  Nodes: TFPObjectList;
begin
  Nodes := FindChainForAdd(Key);
  TSomeNode(Nodes[Nodes.Add(CreateNewNode(Key))]).Data := Item;
end;

procedure TSomeTable.SetData(const Key: string; {$ifndef OF_OBJECTS} const {$endif} Item: TSomeData);
begin
  TSomeNode(FindOrCreateNew(Key)).Data := Item;
end;

function TSomeTable.DataOf(Node: THTCustomNode): TSomeData;
begin
  Result := Default(TSomeData);
  if Node <> nil then
    Result := TSomeNode(Node).Data;
end;

function TSomeTable.GetData(const Key: string): TSomeData;
begin
  Result := DataOf(Find(Key));
end;

{ Gives the node at which Visit chose to stop, if any. }
function TSomeTable.ForEachCall(Visit: TSomeMethod): TSomeNode;
var
  Slot, Position: LongInt;
  GoesOn: Boolean;
begin
  Slot := 0;
  Position := 0;
  GoesOn := True;
  repeat
    Result := TSomeNode(NextNode(Slot, Position));
    if Result <> nil then
      Visit(Result.Data, Result.Key, GoesOn);
  until (Result = nil) or not GoesOn;
end;

function TSomeTable.Iterate(Visit: TSomeMethod): TSomeData;
begin
  Result := DataOf(ForEachCall(Visit));
end;

procedure TSomeTable.CallBack(Item: TSomeData; const Key: string; var Continue: Boolean);
begin
  FCallback(Item, Key, Continue);
end;

function TSomeTable.Iterate(Visit: TSomeCallback): TSomeData;
var
  Outer: TSomeCallback;
begin
  Outer := FCallback;
  FCallback := Visit;
  try
    Result := Iterate(@CallBack);
  finally
    FCallback := Outer;
  end;
end;
