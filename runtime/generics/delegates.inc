{ The comparers that call methods, or plain functions. }

class function TComparer<T>.Construct(const Comparison: TSomeComparison<T>): IComparer<T>;
begin
  Result := TSomeComparer<T>.Create(Comparison);
end;

constructor TSomeComparer<T>.Create(Comparison: TSomeComparison<T>);
begin
  FComparison := Comparison;
end;

function TSomeComparer<T>.Compare(constref Left, Right: T): LongInt;
begin
  Result := FComparison(Left, Right);
end;

class function TEqualityComparer<T>.Construct(const Equality: TSomeEquality<T>; const Hasher: TSomeHasher<T>):
  IEqualityComparer<T>;
begin
  Result := TSomeEqualityComparer<T>.Create(Equality, Hasher);
end;

constructor TSomeEqualityComparer<T>.Create(const Equality: TSomeEquality<T>; const Hasher: TSomeHasher<T>);
begin
  FEquality := Equality;
  FHasher := Hasher;
end;

function TSomeEqualityComparer<T>.Equals(constref Left, Right: T): Boolean;
begin
  Result := FEquality(Left, Right);
end;

function TSomeEqualityComparer<T>.GetHashCode(constref Value: T): LongWord;
begin
  Result := FHasher(Value);
end;
