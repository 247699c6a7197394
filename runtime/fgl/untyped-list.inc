{ TFPSList: a growing array of items of one size. }

class procedure TFPSList.Error(const Message: ShortString; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

procedure TFPSList.RaiseIndexError(Index: LongInt);
begin
  Error(SListIndexError, Index);
end;

procedure TFPSList.CheckIndex(Index: LongInt);
begin
  if LongWord(Index) >= LongWord(FCount) then
    RaiseIndexError(Index);
end;

function TFPSList.InternalGet(Index: LongInt): Pointer;
begin
  Result := FList + Index * FItemSize;
end;

function TFPSList.Get(Index: LongInt): Pointer;
begin
  CheckIndex(Index);
  Result := InternalGet(Index);
end;

constructor TFPSList.Create(Size: LongInt);
begin
  FItemSize := Size;
end;

destructor TFPSList.Destroy;
begin
  Clear;
  FreeMem(FList);
  inherited Destroy;
end;

class function TFPSList.ItemIsManaged: Boolean;
begin
  Result := False;
end;

procedure TFPSList.CopyItem(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FItemSize);
end;

procedure TFPSList.CopyItems(Source, Target: Pointer; Size: LongInt);
begin
  System.Move(Source^, Target^, Size * FItemSize);
end;

procedure TFPSList.Deref(Item: Pointer);
begin
end;

procedure TFPSList.Deref(FromIndex, ToIndex: LongInt);
var
  Index: LongInt;
begin
  for Index := FromIndex to ToIndex do
    Deref(InternalGet(Index));
end;

procedure TFPSList.InternalPut(Index: LongInt; Item: Pointer);
begin
  CopyItem(Item, InternalGet(Index));
end;

procedure TFPSList.Put(Index: LongInt; Item: Pointer);
begin
  { Letting go of an item that is put in its own place could free it. }
  if CompareByte(Get(Index)^, Item^, FItemSize) <> 0 then
    Deref(InternalGet(Index));
  InternalPut(Index, Item);
end;

function TFPSList.GetFirst: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := FList;
end;

procedure TFPSList.SetFirst(const Item: Pointer);
begin
  Put(0, Item);
end;

function TFPSList.GetLast: Pointer;
begin
  Result := nil;
  if FCount > 0 then
    Result := InternalGet(FCount - 1);
end;

procedure TFPSList.SetLast(const Item: Pointer);
begin
  Put(FCount - 1, Item);
end;

procedure TFPSList.SetCapacity(NewCapacity: LongInt);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) or (Int64(NewCapacity + 1) * FItemSize > High(SizeInt)) then
    Error(SListCapacityError, NewCapacity);
  ReallocMem(FList, (NewCapacity + 1) * FItemSize);
  if NewCapacity > FCapacity then
    FillChar(InternalGet(FCapacity)^, (NewCapacity - FCapacity) * FItemSize, 0);
  FCapacity := NewCapacity;
end;

function TFPSList.Expand: TFPSList;
begin
  Result := Self;
  if FCount < FCapacity then
    Exit;
  case FCount of
    0..3: Capacity := FCount + 4;
    4..8: Capacity := FCount + 8;
    9..127: Capacity := FCount + 16;
  else
    Capacity := FCount + 16 + FCount div 4;
  end;
end;

procedure TFPSList.SetCount(NewCount: LongInt);
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error(SListCountError, NewCount);
  if NewCount > FCapacity then
    Capacity := NewCount;
  Deref(NewCount, FCount - 1);
  if NewCount < FCount then
    FillChar(InternalGet(NewCount)^, (FCount - NewCount) * FItemSize, 0);
  FCount := NewCount;
end;

procedure TFPSList.Clear;
begin
  if FList = nil then
    Exit;
  Count := 0;
  Capacity := 0;
end;

function TFPSList.Add(Item: Pointer): LongInt;
begin
  Result := FCount;
  CopyItem(Item, Insert(FCount));
end;

procedure TFPSList.CheckItemSize(Source: TFPSList);
begin
  if Source.FItemSize <> FItemSize then
    Error(SListItemSizeError, 0);
end;

procedure TFPSList.AddList(Source: TFPSList);
var
  Index: LongInt;
begin
  CheckItemSize(Source);
  if Source.FCount = 0 then
    Exit;
  Capacity := FCapacity + Source.FCount;
  if ItemIsManaged then
    for Index := 0 to Source.FCount - 1 do
      Add(Source.InternalGet(Index))
  else
  begin
    CopyItems(Source.FList, InternalGet(FCount), Source.FCount);
    Inc(FCount, Source.FCount);
  end;
end;

procedure TFPSList.Assign(Source: TFPSList);
begin
  CheckItemSize(Source);
  if Source = Self then
    Exit;
  Clear;
  AddList(Source);
end;

{ Gives the new item, which is all zeros. }
function TFPSList.Insert(Index: LongInt): Pointer;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Expand;
  Result := InternalGet(Index);
  if Index < FCount then
  begin
    System.Move(Result^, InternalGet(Index + 1)^, (FCount - Index) * FItemSize);
    FillChar(Result^, FItemSize, 0);
  end;
  Inc(FCount);
end;

procedure TFPSList.Insert(Index: LongInt; Item: Pointer);
begin
  CopyItem(Item, Insert(Index));
end;

{ Takes out some items that FCount has stopped counting. }
procedure TFPSList.CloseGap(Index, Size: LongInt);
begin
  System.Move(InternalGet(Index + Size)^, InternalGet(Index)^, (FCount - Index) * FItemSize);
  FillChar(InternalGet(FCount)^, Size * FItemSize, 0);
  if (FCapacity > 256) and (FCount < FCapacity div 4) then
    Capacity := FCapacity div 2;
end;

procedure TFPSList.DeleteRange(FromIndex, ToIndex: LongInt);
begin
  CheckIndex(FromIndex);
  CheckIndex(ToIndex);
  if FromIndex > ToIndex then
    Exit;
  Dec(FCount, ToIndex - FromIndex + 1);
  Deref(FromIndex, ToIndex);
  CloseGap(FromIndex, ToIndex - FromIndex + 1);
end;

procedure TFPSList.Delete(Index: LongInt);
begin
  DeleteRange(Index, Index);
end;

function TFPSList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

{ Target takes over what the item holds. }
procedure TFPSList.ExtractAt(Index: LongInt; Target: Pointer);
begin
  if Index < 0 then
  begin
    FillChar(Target^, FItemSize, 0);
    Exit;
  end;
  System.Move(InternalGet(Index)^, Target^, FItemSize);
  FillChar(InternalGet(Index)^, FItemSize, 0);
  Delete(Index);
end;

procedure TFPSList.Extract(Item, Target: Pointer);
begin
  ExtractAt(IndexOf(Item), Target);
end;

{ Drops the items that are all zeros. }
procedure TFPSList.Pack;
var
  Index, Kept: LongInt;
begin
  if FCount = 0 then
    Exit;
  FillChar(InternalGet(FCapacity)^, FItemSize, 0);
  Kept := 0;
  for Index := 0 to FCount - 1 do
    if CompareByte(InternalGet(Index)^, InternalGet(FCapacity)^, FItemSize) = 0 then
      Deref(InternalGet(Index))
    else
    begin
      System.Move(InternalGet(Index)^, InternalGet(Kept)^, FItemSize);
      Inc(Kept);
    end;
  FillChar(InternalGet(Kept)^, (FCount - Kept) * FItemSize, 0);
  FCount := Kept;
end;

procedure TFPSList.InternalExchange(A, B: LongInt);
begin
  System.Move(InternalGet(A)^, InternalGet(FCapacity)^, FItemSize);
  System.Move(InternalGet(B)^, InternalGet(A)^, FItemSize);
  System.Move(InternalGet(FCapacity)^, InternalGet(B)^, FItemSize);
end;

procedure TFPSList.Exchange(A, B: LongInt);
begin
  CheckIndex(A);
  CheckIndex(B);
  InternalExchange(A, B);
end;

procedure TFPSList.Move(From, Target: LongInt);
begin
  CheckIndex(From);
  CheckIndex(Target);
  System.Move(InternalGet(From)^, InternalGet(FCapacity)^, FItemSize);
  if From < Target then
    System.Move(InternalGet(From + 1)^, InternalGet(From)^, (Target - From) * FItemSize)
  else
    System.Move(InternalGet(Target)^, InternalGet(Target + 1)^, (From - Target) * FItemSize);
  System.Move(InternalGet(FCapacity)^, InternalGet(Target)^, FItemSize);
end;

{ Hoare's partition around the middle item, which is followed as it moves. The shorter part goes first, to bound the recursion. }
procedure TFPSList.QuickSort(Low, High: LongInt; Compare: TFPSListCompareFunc);
var
  Left, Right, Pivot: LongInt;
begin
  while Low < High do
  begin
    Pivot := (Low + High) div 2;
    Left := Low;
    Right := High;
    while Left <= Right do
    begin
      while Compare(InternalGet(Pivot), InternalGet(Left)) > 0 do
        Inc(Left);
      while Compare(InternalGet(Pivot), InternalGet(Right)) < 0 do
        Dec(Right);
      if Left > Right then
        Break;
      InternalExchange(Left, Right);
      if (Pivot = Left) or (Pivot = Right) then
        Pivot := Left + Right - Pivot;
      Inc(Left);
      Dec(Right);
    end;
    if Right - Low < High - Left then
    begin
      QuickSort(Low, Right, Compare);
      Low := Left;
    end
    else
    begin
      QuickSort(Left, High, Compare);
      High := Right;
    end;
  end;
end;

procedure TFPSList.Sort(Compare: TFPSListCompareFunc);
begin
  QuickSort(0, FCount - 1, Compare);
end;

function TFPSList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if CompareByte(InternalGet(Result)^, Item^, FItemSize) = 0 then
      Exit;
  Result := -1;
end;
