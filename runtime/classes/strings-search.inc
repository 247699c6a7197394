{ TStrings: going through the strings, searching them, and those of the form name=value. }

constructor TStringsEnumerator.Create(Strings: TStrings);
begin
  FStrings := Strings;
  FIndex := -1;
end;

function TStringsEnumerator.GetCurrent: string;
begin
  Result := FStrings[FIndex];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FIndex);
  Result := FIndex < FStrings.Count;
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

function TStrings.DoCompareText(const A, B: string): PtrInt;
begin
  Result := CompareText(A, B);
end;

function TStrings.CompareStrings(const A, B: string): LongInt;
begin
  Result := DoCompareText(A, B);
end;

function TStrings.Equals(Other: TObject): Boolean;
begin
  Result := (Other is TStrings) and Equals(TStrings(Other));
end;

function TStrings.Equals(Other: TStrings): Boolean;
var
  Index: LongInt;
begin
  Result := Count = Other.Count;
  for Index := 0 to Count - 1 do
    Result := Result and (Strings[Index] = Other[Index]);
end;

function TStrings.IndexOf(const S: string): LongInt;
begin
  for Result := 0 to Count - 1 do
    if DoCompareText(Strings[Result], S) = 0 then
      Exit;
  Result := -1;
end;

{ A negative Start counts from the end. }
function TStrings.IndexOf(const S: string; Start: LongInt): LongInt;
begin
  if Start < 0 then
    Inc(Start, Count);
  if Start < 0 then
    Start := 0;
  for Result := Start to Count - 1 do
    if DoCompareText(Strings[Result], S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string; Start: LongInt): LongInt;
begin
  if Start < 0 then
    Inc(Start, Count);
  if Start < 0 then
    Start := 0;
  if Start >= Count then
    Start := Count - 1;
  for Result := Start downto 0 do
    if DoCompareText(Strings[Result], S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.LastIndexOf(const S: string): LongInt;
begin
  Result := LastIndexOf(S, Count - 1);
end;

function TStrings.IndexOfObject(Item: TObject): LongInt;
begin
  for Result := 0 to Count - 1 do
    if Objects[Result] = Item then
      Exit;
  Result := -1;
end;

function TStrings.ExtractName(const S: string): string;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

function TStrings.IndexOfName(const Name: string): LongInt;
var
  S: string;
begin
  for Result := 0 to Count - 1 do
  begin
    S := Strings[Result];
    if (Pos(FNameValueSeparator, S) > 0) and (DoCompareText(Name, ExtractName(S)) = 0) then
      Exit;
  end;
  Result := -1;
end;

procedure TStrings.GetNameValue(Index: LongInt; out Name, Value: string);
begin
  Value := Strings[Index];
  Name := ExtractName(Value);
  if Pos(FNameValueSeparator, Value) > 0 then
    System.Delete(Value, 1, Length(Name) + 1)
  else if FMissingSeparator = mnvaError then
    Error(SErrNoNameValuePairAt, Index)
  else if FMissingSeparator <> mnvaValue then
  begin
    if FMissingSeparator = mnvaName then
      Name := Value;
    Value := '';
  end;
end;

function TStrings.GetName(Index: LongInt): string;
var
  Value: string;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: LongInt): string;
var
  Name: string;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: LongInt; const Value: string);
begin
  if Value = '' then
  begin
    Delete(Index);
    Exit;
  end;
  if Index < 0 then
    Index := Add('');
  Strings[Index] := Names[Index] + FNameValueSeparator + Value;
end;

function TStrings.GetValue(const Name: string): string;
var
  Index: LongInt;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Exit('');
  Result := ValueFromIndex[Index];
end;

procedure TStrings.SetValue(const Name, Value: string);
var
  Index: LongInt;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Add(Name + FNameValueSeparator + Value)
  else
    Strings[Index] := Name + FNameValueSeparator + Value;
end;

function TStrings.AddPair(const Name, Value: string; Item: TObject): TStrings;
begin
  AddObject(Name + FNameValueSeparator + Value, Item);
  Result := Self;
end;

function TStrings.AddPair(const Name, Value: string): TStrings;
begin
  Result := AddPair(Name, Value, nil);
end;
