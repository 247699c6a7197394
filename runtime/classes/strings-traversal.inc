{ TStrings: doing something with each string, and making other lists and arrays. A new list gets no objects. }

procedure TStrings.ForEach(Action: TStringsForEachMethod);
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    Action(Strings[Index]);
end;

procedure TStrings.ForEach(Action: TStringsForEachMethodEx);
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    Action(Strings[Index], Index);
end;

procedure TStrings.ForEach(Action: TStringsForEachMethodExObj);
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    Action(Strings[Index], Index, Objects[Index]);
end;

function TStrings.Reduce(Combine: TStringsReduceMethod; const Initial: string): string;
var
  Index: LongInt;
begin
  Result := Initial;
  for Index := 0 to Count - 1 do
    Result := Combine(Result, Strings[Index]);
end;

{ A negative Last counts from the end. }
procedure TStrings.Fill(const Value: string; First, Last: LongInt);
var
  Index: LongInt;
begin
  if Last < 0 then
    Inc(Last, Count);
  for Index := First to Least(Last, Count - 1) do
    Strings[Index] := Value;
end;

procedure TStrings.Filter(Test: TStringsFilterMethod; Target: TStrings);
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    if Test(Strings[Index]) then
      Target.Add(Strings[Index]);
end;

procedure TStrings.Map(Change: TStringsMapMethod; Target: TStrings);
var
  Index: LongInt;
begin
  for Index := 0 to Count - 1 do
    Target.Add(Change(Strings[Index]));
end;

procedure TStrings.Reverse(Target: TStrings);
var
  Index: LongInt;
begin
  for Index := Count - 1 downto 0 do
    Target.Add(Strings[Index]);
end;

procedure TStrings.Slice(First: LongInt; Target: TStrings);
var
  Index: LongInt;
begin
  for Index := First to Count - 1 do
    Target.Add(Strings[Index]);
end;

function TStrings.EmptyOfSameClass: TStrings;
begin
  Result := TStringsClass(ClassType).Create;
end;

function TStrings.Filter(Test: TStringsFilterMethod): TStrings;
begin
  Result := EmptyOfSameClass;
  try
    Filter(Test, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Map(Change: TStringsMapMethod): TStrings;
begin
  Result := EmptyOfSameClass;
  try
    Map(Change, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Reverse: TStrings;
begin
  Result := EmptyOfSameClass;
  try
    Reverse(Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.Slice(First: LongInt): TStrings;
begin
  Result := EmptyOfSameClass;
  try
    Slice(First, Result);
  except
    Result.Free;
    raise;
  end;
end;

function TStrings.ToStringArray(First, Last: LongInt): TStringDynArray;
var
  Index: LongInt;
begin
  Result := nil;
  if First <= Last then
    SetLength(Result, Last - First + 1);
  for Index := First to Last do
    Result[Index - First] := Strings[Index];
end;

function TStrings.ToStringArray: TStringDynArray;
begin
  Result := ToStringArray(0, Count - 1);
end;

function TStrings.ToObjectArray(First, Last: LongInt): TObjectDynArray;
var
  Index: LongInt;
begin
  Result := nil;
  if First <= Last then
    SetLength(Result, Last - First + 1);
  for Index := First to Last do
    Result[Index - First] := Objects[Index];
end;

function TStrings.ToObjectArray: TObjectDynArray;
begin
  Result := ToObjectArray(0, Count - 1);
end;
