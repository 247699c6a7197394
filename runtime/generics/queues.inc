{ TQueue and TStack. }

{$define TSomeList := TQueue}{$define TSomeOwner := TObjectQueue}{$define Append := Enqueue}
{$I common-methods.inc}
{$define TSomeList := TStack}{$define TSomeOwner := TObjectStack}{$define Append := Push}
{$I common-methods.inc}

{ Takes back the room of the items that have left. }
procedure TQueue<T>.SlideDown;
begin
  CloseGap(Pointer(FItems), SizeOf(T), FLength, 0, FLow);
  Dec(FLength, FLow);
  Inc(FSlid, FLow);
  FLow := 0;
end;

procedure TQueue<T>.SetCapacity(Wanted: SizeInt);
begin
  if Wanted < Count then
    RaiseOutOfRange;
  SlideDown;
  SetLength(FItems, Wanted);
end;

procedure TQueue<T>.Enqueue(constref Value: T);
var
  Index: SizeInt;
begin
  if (FLength = Capacity) and (FLow > FLength div 2) then
    SlideDown;
  Index := PrepareAddingItem;
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

function TQueue<T>.DoRemove(Index: SizeInt; Action: TCollectionNotification): T;
begin
  CheckIndex(Index, FLength);
  Result := FItems[Index];
  FItems[Index] := Default(T);
  Inc(FLow);
  Notify(Result, Action);
end;

function TQueue<T>.Dequeue: T;
begin
  Result := DoRemove(FLow, cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := DoRemove(FLow, cnExtracted);
end;

function TQueue<T>.Peek: T;
begin
  CheckIndex(FLow, FLength);
  Result := FItems[FLow];
end;

procedure TQueue<T>.Clear;
begin
  while FLow < FLength do
    Dequeue;
end;

procedure TObjectQueue<T>.Dequeue;
begin
  inherited Dequeue;
end;

procedure TStack<T>.SetCapacity(Wanted: SizeInt);
begin
  if Wanted < FLength then
    Wanted := FLength;
  SetLength(FItems, Wanted);
end;

procedure TStack<T>.Push(constref Value: T);
var
  Index: SizeInt;
begin
  Index := PrepareAddingItem;
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

function TStack<T>.Pop: T;
begin
  Result := DoRemove(FLength - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := DoRemove(FLength - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  CheckIndex(FLength - 1, FLength);
  Result := FItems[FLength - 1];
end;

procedure TStack<T>.Clear;
begin
  while FLength > 0 do
    Pop;
end;

function TObjectStack<T>.Pop: T;
begin
  Result := inherited Pop;
end;
