{ TStringList: exchanging, sorting, and searching a sorted list. }

procedure TStringList.Swap(A, B: LongInt);
type
  { Moved as such, the strings keep their counts. }
  TWords = array[0..1] of Pointer;
var
  Held: TWords;
begin
  Held := TWords(FItems[A]);
  TWords(FItems[A]) := TWords(FItems[B]);
  TWords(FItems[B]) := Held;
end;

procedure TStringList.ExchangeItems(A, B: LongInt);
begin
  Swap(A, B);
end;

procedure TStringList.Exchange(A, B: LongInt);
begin
  CheckIndex(A);
  CheckIndex(B);
  Changing;
  Swap(A, B);
  Changed;
end;

function TStringList.DoCompareText(const A, B: string): PtrInt;
begin
  if FCaseSensitive and UseLocale then
    Result := AnsiCompareStr(A, B)
  else if FCaseSensitive then
    Result := CompareStr(A, B)
  else if UseLocale then
    Result := AnsiCompareText(A, B)
  else
    Result := CompareText(A, B);
end;

{ Where duplicates are accepted, this goes on to the first of them. }
function TStringList.Find(const S: string; out Index: LongInt): Boolean;
var
  Last, Middle: LongInt;
  Order: PtrInt;
begin
  if not Sorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Result := False;
  Index := 0;
  Last := FCount - 1;
  while Index <= Last do
  begin
    Middle := Index + (Last - Index) div 2;
    Order := DoCompareText(S, FItems[Middle].FString);
    Result := Result or (Order = 0);
    if Order > 0 then
      Index := Middle + 1
    else
      Last := Middle - 1;
    if (Order = 0) and (FDuplicates <> dupAccept) then
      Index := Middle;
  end;
end;

function TStringList.IndexOf(const S: string): LongInt;
begin
  if not Sorted then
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
  if (FSortStyle = sslAuto) or (FCount < 2) then
    Exit;
  Changing;
  SortByIndex(FCount, @Order, @ExchangeItems);
  Changed;
end;

function ByText(List: TStringList; A, B: LongInt): LongInt;
begin
  Result := List.DoCompareText(List.FItems[A].FString, List.FItems[B].FString);
end;

procedure TStringList.Sort;
begin
  CustomSort(@ByText);
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    SortStyle := sslAuto
  else
    SortStyle := sslNone;
end;

{ Under sslUser, the list is searched as a sorted one, and the program keeps it in order. }
procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if (Value = sslAuto) and (FSortStyle <> sslAuto) then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  if Value = FCaseSensitive then
    Exit;
  FCaseSensitive := Value;
  if FSortStyle <> sslAuto then
    Exit;
  Sorted := False;
  Sorted := True;
end;
