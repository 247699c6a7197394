{ TStrings: what any list of strings can do, given its abstract methods. }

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

constructor TStrings.Create;
begin
  FDelimiter := ',';
  FQuoteChar := '"';
  FNameValueSeparator := '=';
  FLineBreak := LineEnding;
end;

function TStrings.DoCompareText(const A, B: string): PtrInt;
begin
  Result := CompareText(A, B);
end;

function TStrings.Add(const S: string): LongInt;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.AddObject(const S: string; Item: TObject): LongInt;
begin
  Result := Add(S);
  Objects[Result] := Item;
end;

function TStrings.AddPair(const Name, Value: string): TStrings;
begin
  Add(Name + FNameValueSeparator + Value);
  Result := Self;
end;

procedure TStrings.Append(const S: string);
begin
  Add(S);
end;

procedure TStrings.AddStrings(Source: TStrings);
var
  Index: LongInt;
begin
  for Index := 0 to Source.Count - 1 do
    AddObject(Source[Index], Source.Objects[Index]);
end;

procedure TStrings.AddStrings(const Source: array of string);
var
  S: string;
begin
  for S in Source do
    Add(S);
end;

procedure TStrings.Assign(Source: TStrings);
begin
  Clear;
  FDelimiter := Source.FDelimiter;
  FQuoteChar := Source.FQuoteChar;
  FNameValueSeparator := Source.FNameValueSeparator;
  FLineBreak := Source.FLineBreak;
  AddStrings(Source);
end;

procedure TStrings.InsertObject(Index: LongInt; const S: string; Item: TObject);
begin
  Insert(Index, S);
  Objects[Index] := Item;
end;

procedure TStrings.Move(From, Target: LongInt);
begin
  CheckIndex(From, Count, EStringListError);
  CheckIndex(Target, Count, EStringListError);
  MoveByIndex(From, Target, @Exchange);
end;

{ There are no change events to hold back. }
procedure TStrings.BeginUpdate;
begin
end;

procedure TStrings.EndUpdate;
begin
end;

function TStrings.IndexOf(const S: string): LongInt;
begin
  for Result := 0 to Count - 1 do
    if DoCompareText(Strings[Result], S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.IndexOfObject(Item: TObject): LongInt;
begin
  for Result := 0 to Count - 1 do
    if Objects[Result] = Item then
      Exit;
  Result := -1;
end;

function TStrings.IndexOfName(const Name: string): LongInt;
begin
  for Result := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Strings[Result]) > 0) and (DoCompareText(Names[Result], Name) = 0) then
      Exit;
  Result := -1;
end;

function TStrings.GetName(Index: LongInt): string;
begin
  Result := Copy(Strings[Index], 1, Pos(FNameValueSeparator, Strings[Index]) - 1);
end;

function TStrings.GetValueFromIndex(Index: LongInt): string;
begin
  Result := Copy(Strings[Index], Pos(FNameValueSeparator, Strings[Index]) + 1, MaxInt);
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
    AddPair(Name, Value)
  else
    Strings[Index] := Name + FNameValueSeparator + Value;
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;
