{ TArrayHelper. An item that a search misses has the index -1. }

class procedure TArrayHelper<T>.Sort(var Values: array of T);
begin
  Sort(Values, TComparer<T>.Default);
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  Sort(Values, Comparer, 0, Length(Values));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>; Index, Count: SizeInt);
begin
  if Count < 2 then
    Exit;
  CheckRange(Index, Count, Length(Values));
  SortItems(@Values[0], SizeOf(T), Index, Index + Count - 1, IOrder(Comparer));
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T;
  out Outcome: TBinarySearchResult; const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
begin
  CheckRange(Index, Count, Length(Values));
  Outcome := BisectItems(@Values, SizeOf(T), Index, Index + Count - 1, Item, IOrder(Comparer));
  Result := Outcome.FoundIndex >= 0;
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out Outcome: SizeInt;
  const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Found: TBinarySearchResult;
begin
  Result := BinarySearch(Values, Item, Found, Comparer, Index, Count);
  Outcome := Found.FoundIndex;
end;

{$define TOutcome := TBinarySearchResult}
{$I searches.inc}
{$define TOutcome := SizeInt}
{$I searches.inc}
