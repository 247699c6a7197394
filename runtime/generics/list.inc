{ TList. Its comparer finds items as well as sorting them. }

{$define TSomeList := TList}{$define TSomeOwner := TObjectList}{$define Append := Add}
{$I common-methods.inc}

constructor TList<T>.Create;
begin
  Create(TComparer<T>.Default);
end;

constructor TList<T>.Create(const Comparer: IComparer<T>);
begin
  InitializeList;
  FComparer := Comparer;
  if Comparer = nil then
    FComparer := TComparer<T>.Default;
end;

constructor TObjectList<T>.Create(const Comparer: IComparer<T>; Owns: Boolean);
begin
  inherited Create(Comparer);
  FOwnsObjects := Owns;
end;

procedure TList<T>.InitializeList;
begin
end;

function TList<T>.GetItem(Index: SizeInt): T;
begin
  CheckIndex(Index, FLength);
  Result := FItems[Index];
end;

procedure TList<T>.SetItem(Index: SizeInt; const Value: T);
begin
  CheckIndex(Index, FLength);
  Notify(FItems[Index], cnRemoved);
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

procedure TList<T>.SetCapacity(Wanted: SizeInt);
begin
  if Wanted < FLength then
    Count := Wanted;
  SetLength(FItems, Wanted);
end;

procedure TList<T>.SetCount(Wanted: SizeInt);
begin
  if Wanted < FLength then
    DeleteRange(Wanted, FLength - Wanted);
  if Wanted > Capacity then
    Capacity := Wanted;
  FLength := Wanted;
end;

procedure TList<T>.Clear;
begin
  Capacity := 0;
end;

function TList<T>.Add(constref Value: T): SizeInt;
begin
  Result := PrepareAddingItem;
  FItems[Result] := Value;
  Notify(Value, cnAdded);
end;

procedure TList<T>.AddRange(constref Values: array of T);
begin
  InsertRange(FLength, Values);
end;

procedure TList<T>.AddRange(const Values: IEnumerable<T>);
var
  Value: T;
begin
  for Value in Values do
    Add(Value);
end;

{ From a copy, since Values may be the list itself. }
procedure TList<T>.AddRange(Values: TEnumerable<T>);
var
  Value: T;
begin
  for Value in Values.ToArray do
    Add(Value);
end;

procedure TList<T>.InternalInsert(Index: SizeInt; constref Value: T);
var
  Before: SizeInt;
begin
  Before := PrepareAddingItem;
  OpenGap(Pointer(FItems), SizeOf(T), Before, Index, 1);
  FItems[Index] := Value;
  Notify(Value, cnAdded);
end;

procedure TList<T>.Insert(Index: SizeInt; constref Value: T);
begin
  CheckIndex(Index, FLength + 1);
  InternalInsert(Index, Value);
end;

procedure TList<T>.InsertRange(Index: SizeInt; constref Values: array of T);
var
  Before, At: SizeInt;
begin
  CheckIndex(Index, FLength + 1);
  Before := PrepareAddingRange(Length(Values));
  OpenGap(Pointer(FItems), SizeOf(T), Before, Index, Length(Values));
  for At := 0 to High(Values) do
    FItems[Index + At] := Values[At];
  for At := 0 to High(Values) do
    Notify(Values[At], cnAdded);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: IEnumerable<T>);
var
  Value: T;
begin
  CheckIndex(Index, FLength + 1);
  for Value in Values do
  begin
    Insert(Index, Value);
    Inc(Index);
  end;
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: TEnumerable<T>);
var
  Value: T;
begin
  CheckIndex(Index, FLength + 1);
  for Value in Values.ToArray do
  begin
    Insert(Index, Value);
    Inc(Index);
  end;
end;

function TList<T>.Remove(constref Value: T): SizeInt;
begin
  Result := IndexOf(Value);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList<T>.Delete(Index: SizeInt);
begin
  DoRemove(Index, cnRemoved);
end;

procedure TList<T>.DeleteRange(Index, Size: SizeInt);
var
  Gone: TArray<T>;
  At: SizeInt;
begin
  if Size = 0 then
    Exit;
  CheckRange(Index, Size, FLength);
  SetLength(Gone, Size);
  System.Move(FItems[Index], Gone[0], Size * SizeOf(T));
  CloseGap(Pointer(FItems), SizeOf(T), FLength, Index, Size);
  Dec(FLength, Size);
  for At := 0 to Size - 1 do
    Notify(Gone[At], cnRemoved);
end;

function TList<T>.Extract(constref Value: T): T;
var
  Index: SizeInt;
begin
  Index := IndexOf(Value);
  if Index < 0 then
    Result := Default(T)
  else
    Result := ExtractIndex(Index);
end;

function TList<T>.ExtractIndex(const Index: SizeInt): T;
begin
  Result := DoRemove(Index, cnExtracted);
end;

procedure TList<T>.Exchange(A, B: SizeInt);
begin
  CheckIndex(A, FLength);
  CheckIndex(B, FLength);
  SwapItems(@FItems[A], @FItems[B], SizeOf(T));
end;

procedure TList<T>.Move(From, Target: SizeInt);
begin
  MoveItem(Pointer(FItems), SizeOf(T), FLength, From, Target);
end;

procedure TList<T>.Reverse;
var
  Index: SizeInt;
begin
  for Index := 0 to FLength div 2 - 1 do
    SwapItems(@FItems[Index], @FItems[FLength - 1 - Index], SizeOf(T));
end;

procedure TList<T>.Sort;
begin
  Sort(FComparer);
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);
begin
  SortItems(Pointer(FItems), SizeOf(T), 0, FLength - 1, IOrder(Comparer));
end;

function TList<T>.First: T;
begin
  Result := Items[0];
end;

function TList<T>.Last: T;
begin
  Result := Items[FLength - 1];
end;

function TList<T>.Contains(constref Value: T): Boolean;
begin
  Result := IndexOf(Value) >= 0;
end;

function TList<T>.IndexOf(constref Value: T): SizeInt;
begin
  Result := 0;
  while (Result < FLength) and (FComparer.Compare(Value, FItems[Result]) <> 0) do
    Inc(Result);
  if Result = FLength then
    Result := -1;
end;

function TList<T>.LastIndexOf(constref Value: T): SizeInt;
begin
  Result := FLength - 1;
  while (Result >= 0) and (FComparer.Compare(Value, FItems[Result]) <> 0) do
    Dec(Result);
end;

function TList<T>.BinarySearch(constref Value: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Value, Index, FComparer);
end;

function TList<T>.BinarySearch(constref Value: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
begin
  Index := BisectItems(Pointer(FItems), SizeOf(T), 0, FLength - 1, Value, IOrder(Comparer)).FoundIndex;
  Result := Index >= 0;
end;
