{ Stacks and queues. One that is empty gives nil. }

constructor TOrderedList.Create;
begin
  FList := TList.Create;
  FArrivals := TFPList.Create;
end;

destructor TOrderedList.Destroy;
begin
  FArrivals.Free;
  FList.Free;
  inherited Destroy;
end;

function TOrderedList.GetList: TList;
var
  Older, Index: LongInt;
begin
  Result := FList;
  if FArrivals.Count = 0 then
    Exit;
  Older := FList.Count;
  FList.Count := Count;
  Move(FList.List^[0], FList.List^[FArrivals.Count], Older * SizeOf(Pointer));
  for Index := 0 to FArrivals.Count - 1 do
    FList.List^[Index] := FArrivals[FArrivals.Count - 1 - Index];
  FArrivals.Count := 0;
end;

function TOrderedList.Count: LongInt;
begin
  Result := FList.Count + FArrivals.Count;
end;

function TOrderedList.AtLeast(Wanted: LongInt): Boolean;
begin
  Result := Count >= Wanted;
end;

function TOrderedList.PeekItem: Pointer;
begin
  if FList.Count > 0 then
    Result := FList.Last
  else
    Result := List.Last;
end;

function TOrderedList.PopItem: Pointer;
begin
  if FList.Count = 0 then
    GetList;
  Result := FList.Last;
  if FList.Count > 0 then
    FList.Delete(FList.Count - 1);
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := nil;
  if AtLeast(1) then
    Result := PopItem;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := nil;
  if AtLeast(1) then
    Result := PeekItem;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  FList.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  FArrivals.Add(Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;
