{ TStringList: a growing array of strings, each with an object, which can keep itself sorted. }

destructor TStringList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TStringList.Get(Index: LongInt): string;
begin
  CheckIndex(Index, FCount, EStringListError);
  Result := FItems[Index].FString;
end;

procedure TStringList.Put(Index: LongInt; const S: string);
begin
  RefuseIfSorted;
  CheckIndex(Index, FCount, EStringListError);
  FItems[Index].FString := S;
end;

function TStringList.GetObject(Index: LongInt): TObject;
begin
  CheckIndex(Index, FCount, EStringListError);
  Result := FItems[Index].FObject;
end;

procedure TStringList.PutObject(Index: LongInt; Item: TObject);
begin
  CheckIndex(Index, FCount, EStringListError);
  FItems[Index].FObject := Item;
end;

function TStringList.GetCount: LongInt;
begin
  Result := FCount;
end;

function TStringList.DoCompareText(const A, B: string): PtrInt;
begin
  if FCaseSensitive then
    Result := AnsiCompareStr(A, B)
  else
    Result := AnsiCompareText(A, B);
end;

procedure TStringList.RefuseIfSorted;
begin
  if FSorted then
    raise EStringListError.Create('Operation not allowed on sorted list');
end;

{ Items move as bytes, so their strings keep their counts; the spare ones hold nothing. }
procedure TStringList.InsertItem(Index: LongInt; const S: string);
begin
  if FCount = Length(FItems) then
    SetLength(FItems, 2 * FCount + 4);
  System.Move(FItems[Index], FItems[Index + 1], (FCount - Index) * SizeOf(TStringItem));
  FillChar(FItems[Index], SizeOf(TStringItem), 0);
  FItems[Index].FString := S;
  Inc(FCount);
end;

procedure TStringList.Delete(Index: LongInt);
begin
  CheckIndex(Index, FCount, EStringListError);
  FItems[Index].FString := '';
  if FOwnsObjects then
    FItems[Index].FObject.Free;
  Dec(FCount);
  System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(TStringItem));
  FillChar(FItems[FCount], SizeOf(TStringItem), 0);
end;

procedure TStringList.Clear;
var
  Index: LongInt;
begin
  if FOwnsObjects then
    for Index := 0 to FCount - 1 do
      FItems[Index].FObject.Free;
  FCount := 0;
  FItems := nil;
end;

procedure TStringList.Insert(Index: LongInt; const S: string);
begin
  RefuseIfSorted;
  CheckIndex(Index, FCount + 1, EStringListError);
  InsertItem(Index, S);
end;

function TStringList.Add(const S: string): LongInt;
begin
  Result := FCount;
  if FSorted and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: raise EStringListError.Create('String list does not allow duplicates');
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Exchange(A, B: LongInt);
var
  Held: array[1..SizeOf(TStringItem)] of Byte;
begin
  CheckIndex(A, FCount, EStringListError);
  CheckIndex(B, FCount, EStringListError);
  System.Move(FItems[A], Held, SizeOf(Held));
  System.Move(FItems[B], FItems[A], SizeOf(Held));
  System.Move(Held, FItems[B], SizeOf(Held));
end;

function TStringList.Find(const S: string; out Index: LongInt): Boolean;
var
  Limit, Middle: LongInt;
begin
  if not FSorted then
    raise EListError.Create('Cannot use find on unsorted list');
  Index := 0;
  Limit := FCount;
  while Index < Limit do
  begin
    Middle := Index + (Limit - Index) div 2;
    if DoCompareText(FItems[Middle].FString, S) < 0 then
      Index := Middle + 1
    else
      Limit := Middle;
  end;
  Result := (Index < FCount) and (DoCompareText(FItems[Index].FString, S) = 0);
end;

function TStringList.IndexOf(const S: string): LongInt;
begin
  if not FSorted then
    Result := inherited IndexOf(S)
  else if not Find(S, Result) then
    Result := -1;
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);

  function Order(A, B: LongInt): LongInt;
  begin
    Result := Compare(Self, A, B);
  end;

begin
  if not FSorted then
    SortByIndex(FCount, @Order, @Exchange);
end;

function ByText(List: TStringList; A, B: LongInt): LongInt;
begin
  Result := List.DoCompareText(List.FItems[A].FString, List.FItems[B].FString);
end;

procedure TStringList.Sort;
begin
  CustomSort(@ByText);
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    Sort;
  FSorted := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  FCaseSensitive := Value;
  if not FSorted then
    Exit;
  FSorted := False;
  Sorted := True;
end;
