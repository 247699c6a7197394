{ TCustomList and its enumerator. A notification comes when the change is made. }

function TCustomList<T>.GetCount: SizeInt;
begin
  Result := FLength - FLow;
end;

function TCustomList<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TCustomList<T>.TrimExcess;
begin
  Capacity := Count;
end;

{ Counts one more item, and gives its index. }
function TCustomList<T>.PrepareAddingItem: SizeInt;
begin
  if FLength = Length(FItems) then
    SetLength(FItems, GrownCapacity(FLength, FLength + 1));
  Result := FLength;
  Inc(FLength);
end;

function TCustomList<T>.PrepareAddingRange(Added: SizeInt): SizeInt;
begin
  if FLength + Added > Length(FItems) then
    SetLength(FItems, GrownCapacity(Length(FItems), FLength + Added));
  Result := FLength;
  Inc(FLength, Added);
end;

procedure TCustomList<T>.Notify(constref Value: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Value, Action);
end;

function TCustomList<T>.DoRemove(Index: SizeInt; Action: TCollectionNotification): T;
begin
  CheckIndex(Index, FLength);
  Result := FItems[Index];
  Finalize(FItems[Index]);
  CloseGap(Pointer(FItems), SizeOf(T), FLength, Index, 1);
  Dec(FLength);
  Notify(Result, Action);
end;

function TCustomList<T>.ToArray: TArray<T>;
begin
  Result := Copy(TArray<T>(FItems), FLow, FLength - FLow);
end;

function TCustomList<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TCustomListEnumerator<T>.Create(Self);
end;

constructor TCustomListEnumerator<T>.Create(List: TCustomList<T>);
begin
  FList := List;
  FIndex := List.FSlid + List.FLow - 1;
end;

function TCustomListEnumerator<T>.DoMoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex - FList.FSlid < FList.FLength;
end;

function TCustomListEnumerator<T>.GetCurrent: T;
begin
  Result := FList.FItems[FIndex - FList.FSlid];
end;

function TCustomListEnumerator<T>.DoGetCurrent: T;
begin
  Result := GetCurrent;
end;
