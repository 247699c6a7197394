{ The searches of a whole array. }

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out Outcome: TOutcome): Boolean;
begin
  Result := BinarySearch(Values, Item, Outcome, TComparer<T>.Default);
end;

class function TArrayHelper<T>.BinarySearch(constref Values: array of T; constref Item: T; out Outcome: TOutcome;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Outcome, Comparer, 0, Length(Values));
end;
