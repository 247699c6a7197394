{ What TList has and TFPList lacks, and the other way round. }

procedure TList.Notify(Item: Pointer; Action: TListNotification);
const
  Operations: array[TListNotification] of TFPObservedOperation = (ooAddItem, ooDeleteItem, ooDeleteItem);
begin
  if FObservers <> nil then
    FPONotifyObservers(Self, Operations[Action], Item);
end;

procedure TList.FPOAttachObserver(Observer: TObject);
begin
  AttachObserver(FObservers, Observer);
end;

procedure TList.FPODetachObserver(Observer: TObject);
begin
  DetachObserver(FObservers, Observer);
end;

procedure TList.FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
begin
  NotifyObservers(FObservers, Sender, Operation, Data);
end;

{ As in fpc, this is there only for descendants to override, and is never called. }
procedure TList.Grow;
begin
end;

function TList.GetCount: LongInt;
begin
  Result := FCount;
end;

procedure TFPList.Notify(Item: Pointer; Action: TListNotification);
begin
end;

procedure TFPList.RaiseIndexError(Index: LongInt);
begin
  RefuseIndex(Index, EListError);
end;

procedure TFPList.CheckIndex(Index: LongInt);
begin
  CheckBounds(Index, FCount, EListError);
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): LongInt;
begin
  if Direction = FromBeginning then
    Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FItems[Result] <> Item) do
    Dec(Result);
end;

procedure TFPList.ForEachCall(Action: TListCallback; Argument: Pointer);
var
  Index: LongInt;
begin
  for Index := 0 to FCount - 1 do
    if Items[Index] <> nil then
      Action(Items[Index], Argument);
end;

procedure TFPList.ForEachCall(Action: TListStaticCallback; Argument: Pointer);
var
  Index: LongInt;
begin
  for Index := 0 to FCount - 1 do
    if Items[Index] <> nil then
      Action(Items[Index], Argument);
end;
