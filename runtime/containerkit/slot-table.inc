{ TSlotTable: linear probing in a power of two of slots, of which one at least is free. Free slots are all zeros. }

const
  { Set in the hash of every slot that is in use. }
  Occupied = $80000000;
  FewestSlots = 8;
  { More than keys with good hashes come to by chance. }
  LongestProbe = 1024;

procedure TSlotTable.Start(EntrySize: SizeInt; const Equality: IEquality);
begin
  { Only an entry whose size is a multiple of 8 can need to be aligned that far. }
  FEntryOffset := 4 + 4 * Ord(EntrySize mod 8 = 0);
  FSlotSize := Align(FEntryOffset + EntrySize, 4);
  FEquality := Equality;
  FMaxLoad := 0.75;
end;

function TSlotTable.SlotAt(Index: SizeInt): PLongWord;
begin
  Result := PLongWord(FSlots + (Index and (FCapacity - 1)) * FSlotSize);
end;

{ How far the first free slot is from the one that a hash names. }
function TSlotTable.ProbesFor(Hash: LongWord): SizeInt;
begin
  Result := 0;
  while SlotAt(Hash + Result)^ <> 0 do
    Inc(Result);
end;

procedure TSlotTable.Resize(NewCapacity: SizeInt);
var
  Old, Slot: PByte;
  Left: SizeInt;
begin
  if (NewCapacity < 0) or (NewCapacity > High(SizeInt) div FSlotSize) then
    OutOfMemoryError;
  Old := FSlots;
  FSlots := AllocMem(NewCapacity * FSlotSize);
  FCapacity := NewCapacity;
  SetThreshold;
  Slot := Old;
  Left := FCount;
  while Left > 0 do
  begin
    if PLongWord(Slot)^ <> 0 then
    begin
      Move(Slot^, SlotAt(PLongWord(Slot)^ + ProbesFor(PLongWord(Slot)^))^, FSlotSize);
      Dec(Left);
    end;
    Inc(Slot, FSlotSize);
  end;
  FreeMem(Old);
end;

procedure TSlotTable.SetThreshold;
begin
  FThreshold := Round(FCapacity * FMaxLoad);
  if FThreshold >= FCapacity then
    FThreshold := FCapacity - 1;
end;

procedure TSlotTable.SetCapacity(Wanted: SizeInt);
var
  Slots: SizeInt;
begin
  if Wanted < FCount then
    RaiseOutOfRange;
  if Wanted = 0 then
  begin
    Release;
    Exit;
  end;
  Slots := FewestSlots;
  while (Slots > 0) and ((Slots < Wanted) or (Slots = FCount)) do
    Slots := Slots shl 1;
  if Slots <> FCapacity then
    Resize(Slots);
end;

procedure TSlotTable.SetMaxLoad(Load: Single);
begin
  if (Load <= 0) or (Load >= 1) then
    RaiseOutOfRange;
  FMaxLoad := Load;
  SetThreshold;
  while (FCount > 0) and (FCount >= FThreshold) do
    MakeRoom;
end;

{ For one more entry. It may move the others. }
procedure TSlotTable.MakeRoom;
begin
  if FCapacity = 0 then
    Resize(FewestSlots)
  else if FCount >= FThreshold then
    Resize(2 * FCapacity);
end;

{ The key's entry, or nil. }
function TSlotTable.Find(const Key; out Hash: LongWord): Pointer;
var
  Index: SizeInt;
  Slot: PLongWord;
begin
  Hash := FEquality.GetHashCode(Key) or Occupied;
  if FCount = 0 then
    Exit(nil);
  Index := Hash and (FCapacity - 1);
  repeat
    Slot := SlotAt(Index);
    if Slot^ = 0 then
      Exit(nil);
    Result := PByte(Slot) + FEntryOffset;
    Inc(Index);
  until (Slot^ = Hash) and FEquality.Equals(Key, Result^);
end;

function TSlotTable.Find(const Key): Pointer;
var
  Hash: LongWord;
begin
  Result := Find(Key, Hash);
end;

function TSlotTable.Require(const Key; Complaint: PChar): Pointer;
begin
  Result := Find(Key);
  if Result = nil then
    RaiseListError(Complaint);
end;

{ A new entry, all zeros, for a key that Find missed. There must be room. }
function TSlotTable.Occupy(Hash: LongWord): Pointer;
var
  Slot: PLongWord;
  Probes: SizeInt;
begin
  Probes := ProbesFor(Hash);
  Slot := SlotAt(Hash + Probes);
  Slot^ := Hash;
  Inc(FCount);
  { Keys that come in the order of a larger table pile up in one place. Growing early keeps such a copy linear in time. }
  if (FCount > FCapacity div 4) and (Probes > LongestProbe) then
    FThreshold := FCount;
  Result := PByte(Slot) + FEntryOffset;
end;

{ The entry must hold nothing. Later ones that probed past it move back, so no search ends early at the gap. }
procedure TSlotTable.Vacate(Entry: Pointer);
var
  Gap, Index: SizeInt;
begin
  Gap := (PByte(Entry) - FSlots - FEntryOffset) div FSlotSize;
  Index := Gap + 1;
  while SlotAt(Index)^ <> 0 do
  begin
    if (Index - SlotAt(Index)^) and (FCapacity - 1) >= Index - Gap then
    begin
      Move(SlotAt(Index)^, SlotAt(Gap)^, FSlotSize);
      Gap := Index;
    end;
    Inc(Index);
  end;
  FillChar(SlotAt(Gap)^, FSlotSize, 0);
  Dec(FCount);
end;

function TSlotTable.EntryAt(Index: SizeInt): PByte;
begin
  Result := PByte(SlotAt(Index)) + FEntryOffset;
end;

{ The first entry from a slot on, or nil. Index moves past it. }
function TSlotTable.Next(var Index: SizeInt): Pointer;
begin
  while Index < FCapacity do
  begin
    Inc(Index);
    if SlotAt(Index - 1)^ <> 0 then
      Exit(EntryAt(Index - 1));
  end;
  Result := nil;
end;

procedure DiscardAll(var Table: TSlotTable; Discard: TDiscard; Notifies: Boolean);
var
  Index: SizeInt;
begin
  Index := 0;
  while Table.Next(Index) <> nil do
    Discard(Table.EntryAt(Index - 1), Notifies);
end;

{ The table is empty before anyone is told. }
procedure TSlotTable.Clear(Discard: TDiscard);
var
  Old: TSlotTable;
begin
  Old := Self;
  FSlots := nil;
  Release;
  try
    DiscardAll(Old, Discard, True);
  finally
    DiscardAll(Old, Discard, False);
    Old.Release;
  end;
end;

{ The entries must hold nothing. }
procedure TSlotTable.Release;
begin
  FreeMem(FSlots);
  FSlots := nil;
  FCount := 0;
  FCapacity := 0;
end;
