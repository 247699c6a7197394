{ Arrays of Count items, each of Size bytes. Items are moved as bytes, so managed ones keep their counts. }

procedure CheckIndex(Index, Count: SizeInt);
begin
  if SizeUInt(Index) >= SizeUInt(Count) then
    RaiseOutOfRange;
end;

procedure CheckRange(Index, Length, Count: SizeInt);
begin
  if (Index < 0) or (Length < 0) or (Index > Count - Length) then
    RaiseOutOfRange;
end;

function GrownCapacity(Capacity, Needed: SizeInt): SizeInt;
begin
  Result := Capacity;
  if Result < 4 then
    Result := 4;
  while Result < Needed do
    Inc(Result, Result div 2);
end;

{ The gap is filled with zeros. }
procedure OpenGap(Items: PByte; Size, Count, Index, Length: SizeInt);
begin
  Move(Items[Index * Size], Items[(Index + Length) * Size], (Count - Index) * Size);
  FillChar(Items[Index * Size], Length * Size, 0);
end;

{ The items in the gap must hold nothing. }
procedure CloseGap(Items: PByte; Size, Count, Index, Length: SizeInt);
begin
  Move(Items[(Index + Length) * Size], Items[Index * Size], (Count - Index - Length) * Size);
  FillChar(Items[(Count - Length) * Size], Length * Size, 0);
end;

procedure SwapItems(A, B: PByte; Size: SizeInt);
var
  Held: LongWord;
begin
  while Size >= SizeOf(LongWord) do
  begin
    Held := PLongWord(A)^;
    PLongWord(A)^ := PLongWord(B)^;
    PLongWord(B)^ := Held;
    Inc(A, SizeOf(LongWord));
    Inc(B, SizeOf(LongWord));
    Dec(Size, SizeOf(LongWord));
  end;
  while Size > 0 do
  begin
    Dec(Size);
    Held := A[Size];
    A[Size] := B[Size];
    B[Size] := Held;
  end;
end;

procedure MoveItem(Items: PByte; Size, Count, From, Target: SizeInt);
var
  Held: Pointer;
begin
  if From = Target then
    Exit;
  CheckIndex(From, Count);
  CheckIndex(Target, Count);
  Held := GetMem(Size);
  Move(Items[From * Size], Held^, Size);
  if From < Target then
    Move(Items[(From + 1) * Size], Items[From * Size], (Target - From) * Size)
  else
    Move(Items[Target * Size], Items[(Target + 1) * Size], (From - Target) * Size);
  Move(Held^, Items[Target * Size], Size);
  FreeMem(Held);
end;

{ Hoare's partition around the middle item, which is followed as it moves. The shorter part goes first, to bound the recursion. }
procedure SortItems(Items: PByte; Size, First, Last: SizeInt; const Order: IOrder);
var
  Left, Right, Pivot: SizeInt;
begin
  while First < Last do
  begin
    Pivot := First + (Last - First) div 2;
    Left := First;
    Right := Last;
    while Left <= Right do
    begin
      while Order.Compare(Items[Left * Size], Items[Pivot * Size]) < 0 do
        Inc(Left);
      while Order.Compare(Items[Right * Size], Items[Pivot * Size]) > 0 do
        Dec(Right);
      if Left > Right then
        Break;
      SwapItems(Items + Left * Size, Items + Right * Size, Size);
      if (Pivot = Left) or (Pivot = Right) then
        Pivot := Left + Right - Pivot;
      Inc(Left);
      Dec(Right);
    end;
    if Right - First < Last - Left then
    begin
      SortItems(Items, Size, First, Right, Order);
      First := Left;
    end
    else
    begin
      SortItems(Items, Size, Left, Last, Order);
      Last := Right;
    end;
  end;
end;

{ The candidate is the first item that is not less than the one sought, or else the last. }
function BisectItems(Items: PByte; Size, First, Last: SizeInt; const Item; const Order: IOrder): TBinarySearchResult;
begin
  Result.FoundIndex := -1;
  Result.CandidateIndex := -1;
  Result.CompareResult := 0;
  while First <= Last do
  begin
    Result.CandidateIndex := First + (Last - First) div 2;
    Result.CompareResult := Order.Compare(Items[Result.CandidateIndex * Size], Item);
    if Result.CompareResult = 0 then
      Result.FoundIndex := Result.CandidateIndex;
    if (Result.CompareResult = 0) or (First = Last) then
      Exit;
    if Result.CompareResult < 0 then
      First := Result.CandidateIndex + 1
    else
      Last := Result.CandidateIndex;
  end;
end;
