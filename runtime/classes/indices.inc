{ What both kinds of list do by index. Their sorts make the same comparisons as fpc's, so equal items end as they do there. }

procedure RefuseIndex(Index: LongInt; Error: ExceptClass);
begin
  raise Error.CreateFmt(SListIndexError, [Index]);
end;

procedure CheckBounds(Index, Count: LongInt; Error: ExceptClass); inline;
begin
  if LongWord(Index) >= LongWord(Count) then
    RefuseIndex(Index, Error);
end;

{ Quicksort with Hoare's partition, around the middle item. The shorter part goes first, which bounds the recursion. }
procedure SortPointers(Items: PPointer; First, Last: LongInt; Compare: TListSortCompare);
var
  Pivot, Held: Pointer;
  Left, Right: LongInt;
begin
  while First < Last do
  begin
    Pivot := Items[(First + Last) div 2];
    Left := First;
    Right := Last;
    while Left <= Right do
    begin
      while Compare(Pivot, Items[Left]) > 0 do
        Inc(Left);
      while Compare(Pivot, Items[Right]) < 0 do
        Dec(Right);
      if Left > Right then
        Break;
      Held := Items[Left];
      Items[Left] := Items[Right];
      Items[Right] := Held;
      Inc(Left);
      Dec(Right);
    end;
    if Right - First < Last - Left then
    begin
      SortPointers(Items, First, Right, Compare);
      First := Left;
    end
    else
    begin
      SortPointers(Items, Left, Last, Compare);
      Last := Right;
    end;
  end;
end;

type
  TComparison = function(A, B: LongInt): LongInt is nested;
  TExchange = procedure(A, B: LongInt) of object;

{ Moves the item at Pivot to its final place, and tells where that is. It can be compared only by its index. }
function Partition(Left, Right, Pivot: LongInt; Compare: TComparison; Exchange: TExchange): LongInt;
begin
  while Left < Right do
  begin
    while (Left < Pivot) and (Compare(Left, Pivot) <= 0) do
      Inc(Left);
    while (Right > Pivot) and (Compare(Right, Pivot) > 0) do
      Dec(Right);
    Exchange(Left, Right);
    if Pivot = Left then
      Pivot := Right
    else if Pivot = Right then
      Pivot := Left;
  end;
  Result := Pivot;
end;

{ Quicksort around an item that Random picks. Equal items split unevenly, so the parts wait on a stack in the heap. }
procedure SortByIndex(Count: LongInt; Compare: TComparison; Exchange: TExchange);
var
  { The last index of each part that waits. The next part starts two after it, beyond a pivot. }
  Ends: array of LongInt;
  First, Last, Top: LongInt;
begin
  SetLength(Ends, Count + 1);
  Ends[0] := Count - 1;
  Top := 0;
  First := 0;
  while Top >= 0 do
  begin
    Last := Ends[Top];
    if Last - First >= 2 then
    begin
      Inc(Top);
      Ends[Top] := Partition(First, Last, First + Random(Int64(Last - First)), Compare, Exchange) - 1;
      Continue;
    end;
    if (First < Last) and (Compare(First, Last) > 0) then
      Exchange(First, Last);
    First := Last + 2;
    Dec(Top);
  end;
end;
