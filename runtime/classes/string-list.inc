{ TStringList: a growing array of strings, each with an object, which tells of its changes. }

destructor TStringList.Destroy;
begin
  DropFrom(0);
  Capacity := 0;
  inherited Destroy;
end;

procedure TStringList.Changing;
begin
  if (FUpdateCount = 0) and Assigned(FOnChanging) then
    FOnChanging(Self);
end;

procedure TStringList.Changed;
begin
  if FUpdateCount > 0 then
    Exit;
  if Assigned(FOnChange) then
    FOnChange(Self);
  if FObservers <> nil then
    FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStringList.SetUpdateState(IsUpdating: Boolean);
begin
  if IsUpdating then
    Changing
  else
    Changed;
end;

procedure TStringList.CheckIndex(Index: LongInt);
begin
  CheckBounds(Index, FCount, EStringListError);
end;

function TStringList.Get(Index: LongInt): string;
begin
  CheckIndex(Index);
  Result := FItems[Index].FString;
end;

procedure TStringList.Put(Index: LongInt; const S: string);
begin
  if Sorted then
    Error(SSortedListError, 0);
  CheckIndex(Index);
  Changing;
  FItems[Index].FString := S;
  Changed;
end;

function TStringList.GetObject(Index: LongInt): TObject;
begin
  CheckIndex(Index);
  Result := FItems[Index].FObject;
end;

procedure TStringList.PutObject(Index: LongInt; Item: TObject);
begin
  CheckIndex(Index);
  Changing;
  FItems[Index].FObject := Item;
  Changed;
end;

function TStringList.GetCount: LongInt;
begin
  Result := FCount;
end;

function TStringList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

procedure TStringList.DropFrom(First: LongInt);
var
  Index: LongInt;
begin
  for Index := First to FCount - 1 do
  begin
    FItems[Index].FString := '';
    if FOwnsObjects then
      FreeAndNil(FItems[Index].FObject);
  end;
  FCount := First;
end;

procedure TStringList.SetCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < 0 then
    Error(SListCapacityError, NewCapacity);
  if NewCapacity < FCount then
    DropFrom(NewCapacity);
  SetLength(FItems, NewCapacity);
end;

procedure TStringList.InsertItem(Index: LongInt; const S: string);
begin
  InsertItem(Index, S, nil);
end;

{ Items move as bytes, so their strings keep their counts; the spare ones hold nothing. }
procedure TStringList.InsertItem(Index: LongInt; const S: string; Item: TObject);
begin
  Changing;
  if FCount = Length(FItems) then
    if FCount = 0 then
      Capacity := 4
    else if FCount < 256 then
      Capacity := 4 * FCount
    else
      Capacity := FCount + FCount div 4;
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(TStringItem));
  FillChar(FItems[Index], SizeOf(TStringItem), 0);
  FItems[Index].FString := S;
  FItems[Index].FObject := Item;
  Inc(FCount);
  Changed;
end;

procedure TStringList.Insert(Index: LongInt; const S: string);
begin
  if FSortStyle = sslAuto then
    Error(SSortedListError, 0);
  CheckBounds(Index, FCount + 1, EStringListError);
  InsertItem(Index, S);
end;

function TStringList.Add(const S: string): LongInt;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Delete(Index: LongInt);
begin
  CheckIndex(Index);
  Changing;
  FItems[Index].FString := '';
  if FOwnsObjects then
    FreeAndNil(FItems[Index].FObject);
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(TStringItem));
  FillChar(FItems[FCount], SizeOf(TStringItem), 0);
  Changed;
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then
    Exit;
  Changing;
  DropFrom(0);
  Capacity := 0;
  Changed;
end;
