{ TFPHashList: an array of items, threaded into chains by the hashes of their names. A search passes over nil items. }

function HashOfName(const Name: ShortString): LongWord;
var
  Index: LongInt;
begin
  Result := 0;
  for Index := 1 to Length(Name) do
    Result := LongWord(Result * 31) xor Ord(Name[Index]);
end;

constructor TFPHashList.Create;
begin
  SetHashCapacity(1);
end;

class procedure TFPHashList.Error(const Message: string; Data: PtrInt);
begin
  raise EListError.CreateFmt(Message, [Data]);
end;

procedure TFPHashList.RaiseIndexError(Index: LongInt);
begin
  Error(SListIndexError, Index);
end;

function TFPHashList.ItemAt(Index: LongInt): PHashItem;
begin
  if (Index < 0) or (Index >= FCount) then
    RaiseIndexError(Index);
  Result := @FItems[Index];
end;

function TFPHashList.NameOf(const Item: THashItem): PShortString;
begin
  Result := PShortString(@FNames[Item.StrIndex]);
end;

function TFPHashList.Get(Index: LongInt): Pointer;
begin
  Result := ItemAt(Index)^.Data;
end;

procedure TFPHashList.Put(Index: LongInt; Item: Pointer);
begin
  ItemAt(Index)^.Data := Item;
end;

function TFPHashList.NameOfIndex(Index: LongInt): ShortString;
begin
  Result := NameOf(ItemAt(Index)^)^;
end;

function TFPHashList.HashOfIndex(Index: LongInt): LongWord;
begin
  Result := ItemAt(Index)^.HashValue;
end;

function TFPHashList.GetList: PHashItemList;
begin
  Result := Pointer(FItems);
end;

function TFPHashList.GetStrs: PChar;
begin
  Result := Pointer(FNames);
end;

function TFPHashList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

procedure TFPHashList.SetCapacity(NewCapacity: LongInt);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxHashListSize) then
    Error(SListCapacityError, NewCapacity);
  SetLength(FItems, NewCapacity);
  if NewCapacity div MaxItemsPerHash > Length(FChains) then
    SetHashCapacity(NewCapacity div MaxItemsPerHash);
end;

function TFPHashList.Expand: TFPHashList;
begin
  Result := Self;
  if FCount < Capacity then
    Exit;
  if FCount < 128 then
    Capacity := FCount + FCount div 2 + 16
  else
    Capacity := FCount + FCount div 4 + 16;
end;

procedure TFPHashList.SetCount(NewCount: LongInt);
begin
  if (NewCount < 0) or (NewCount > MaxHashListSize) then
    Error(SListCountError, NewCount);
  if NewCount > Capacity then
    Capacity := NewCount;
  while FCount < NewCount do
    Add('', nil);
  while FCount > NewCount do
    Delete(FCount - 1);
end;

procedure TFPHashList.SetStrCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < FNamesUsed then
    Error(SListCapacityError, NewCapacity);
  SetLength(FNames, NewCapacity);
end;

procedure TFPHashList.StrExpand(Needed: LongInt);
begin
  if FNamesUsed + Needed > Length(FNames) then
    SetStrCapacity(Length(FNames) + Length(FNames) div 256 * 64 + 64 + Needed);
end;

function TFPHashList.AddStr(const Name: ShortString): LongInt;
begin
  StrExpand(Length(Name) + 1);
  Result := FNamesUsed;
  Move(Name, FNames[Result], Length(Name) + 1);
  Inc(FNamesUsed, Length(Name) + 1);
end;

procedure TFPHashList.AddToHashTable(Index: LongInt);
var
  Chain: LongWord;
begin
  Chain := FItems[Index].HashValue mod LongWord(Length(FChains));
  FItems[Index].NextIndex := FChains[Chain];
  FChains[Chain] := Index;
end;

procedure TFPHashList.SetHashCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < 1 then
    Error(SListCapacityError, NewCapacity);
  SetLength(FChains, NewCapacity);
  ReHash;
end;

procedure TFPHashList.ReHash;
var
  Index: LongInt;
begin
  FillDWord(FChains[0], Length(FChains), High(LongWord));
  for Index := 0 to FCount - 1 do
    AddToHashTable(Index);
end;

procedure TFPHashList.Clear;
begin
  FCount := 0;
  FItems := nil;
  FNamesUsed := 0;
  FNames := nil;
  SetHashCapacity(1);
end;

function TFPHashList.Add(const Name: ShortString; Item: Pointer): LongInt;
begin
  Expand;
  Result := FCount;
  FItems[Result].HashValue := HashOfName(Name);
  FItems[Result].StrIndex := AddStr(Name);
  FItems[Result].Data := Item;
  AddToHashTable(Result);
  Inc(FCount);
end;

procedure TFPHashList.Unlink(Index: LongInt);
var
  Link: PLongInt;
begin
  Link := @FChains[ItemAt(Index)^.HashValue mod LongWord(Length(FChains))];
  while Link^ <> Index do
    Link := @FItems[Link^].NextIndex;
  Link^ := FItems[Index].NextIndex;
end;

function TFPHashList.Rename(const OldName, NewName: ShortString): LongInt;
begin
  Result := FindIndexOf(OldName);
  if Result < 0 then
    Exit;
  Unlink(Result);
  FItems[Result].HashValue := HashOfName(NewName);
  FItems[Result].StrIndex := AddStr(NewName);
  AddToHashTable(Result);
end;

procedure TFPHashList.Delete(Index: LongInt);
begin
  Unlink(Index);
  Dec(FCount);
  Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(THashItem));
  if Index < FCount then
    ReHash;
  if (Capacity > 256) and (FCount < Capacity div 4) then
    Capacity := Capacity div 2;
end;

function TFPHashList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
begin
  Result := nil;
  if Remove(Item) >= 0 then
    Result := Item;
end;

{ Drops the nil items, and the names that are no longer in use. }
procedure TFPHashList.Pack;
var
  OldNames: array of Char;
  Index, Kept: LongInt;
begin
  OldNames := FNames;
  FNames := nil;
  FNamesUsed := 0;
  Kept := 0;
  for Index := 0 to FCount - 1 do
    if FItems[Index].Data <> nil then
    begin
      FItems[Kept] := FItems[Index];
      FItems[Kept].StrIndex := AddStr(PShortString(@OldNames[FItems[Index].StrIndex])^);
      Inc(Kept);
    end;
  FCount := Kept;
  ReHash;
  Capacity := Kept;
  SetStrCapacity(FNamesUsed);
end;

function TFPHashList.GetNextCollision(Index: LongInt): LongInt;
begin
  if (Index < 0) or (Index >= FCount) then
    Exit(-1);
  Result := Index;
  repeat
    Result := FItems[Result].NextIndex;
  until (Result < 0) or (FItems[Result].Data <> nil);
end;

function TFPHashList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result].Data = Item then
      Exit;
  Result := -1;
end;

function TFPHashList.Search(const Name: ShortString; Hash: LongWord): LongInt;
begin
  Result := FChains[Hash mod LongWord(Length(FChains))];
  while Result >= 0 do
    with FItems[Result] do
    begin
      if (HashValue = Hash) and (Data <> nil) and (NameOf(FItems[Result])^ = Name) then
        Exit;
      Result := NextIndex;
    end;
end;

function TFPHashList.FindIndexOf(const Name: ShortString): LongInt;
begin
  Result := Search(Name, HashOfName(Name));
end;

function TFPHashList.FindWithHash(const Name: ShortString; Hash: LongWord): Pointer;
var
  Index: LongInt;
begin
  Index := Search(Name, Hash);
  Result := nil;
  if Index >= 0 then
    Result := FItems[Index].Data;
end;

function TFPHashList.Find(const Name: ShortString): Pointer;
begin
  Result := FindWithHash(Name, HashOfName(Name));
end;

procedure TFPHashList.ShowStatistics;
var
  Head, Index, Chained: LongInt;
  Sum, Squares, Deviation: Double;
begin
  Sum := 0;
  Squares := 0;
  for Head in FChains do
  begin
    Chained := 0;
    Index := Head;
    while Index >= 0 do
    begin
      Inc(Chained, Ord(FItems[Index].Data <> nil));
      Index := FItems[Index].NextIndex;
    end;
    Sum := Sum + Chained;
    Squares := Squares + Sqr(Int64(Chained));
  end;
  Deviation := 0;
  if Length(FChains) > 1 then
    Deviation := Sqrt((Squares - Sqr(Sum) / Length(FChains)) / High(FChains));
  WriteLn('HashSize   : ', Length(FChains));
  WriteLn('HashMean   : ', Sum / Length(FChains):1:4);
  WriteLn('HashStdDev : ', Deviation:1:4);
  WriteLn('ListSize   : ', FCount, '/', Capacity);
  WriteLn('StringSize : ', FNamesUsed, '/', Length(FNames));
end;

procedure TFPHashList.ForEachCall(Visit: TListCallback; Arg: Pointer);
var
  Index: LongInt;
begin
  for Index := 0 to FCount - 1 do
    if (Index < FCount) and (FItems[Index].Data <> nil) then
      Visit(FItems[Index].Data, Arg);
end;

procedure TFPHashList.ForEachCall(Visit: TListStaticCallback; Arg: Pointer);
var
  Index: LongInt;
begin
  for Index := 0 to FCount - 1 do
    if (Index < FCount) and (FItems[Index].Data <> nil) then
      Visit(FItems[Index].Data, Arg);
end;
