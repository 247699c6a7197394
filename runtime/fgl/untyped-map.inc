{ TFPSMap: a list of pairs, searched by bisection while it is sorted and from the start otherwise. }

constructor TFPSMap.Create(SizeOfKey, SizeOfData: LongInt);
begin
  inherited Create(SizeOfKey + SizeOfData);
  FKeySize := SizeOfKey;
  FDataSize := SizeOfData;
  InitOnPtrCompare;
end;

function TFPSMap.BinaryCompareKey(A, B: Pointer): LongInt;
begin
  Result := CompareByte(A^, B^, FKeySize);
end;

function TFPSMap.BinaryCompareData(A, B: Pointer): LongInt;
begin
  Result := CompareByte(A^, B^, FDataSize);
end;

{ Whether two equal strings have one address is an accident. }
function TFPSMap.CompareStringData(A, B: Pointer): LongInt;
begin
  Result := CompareStr(PAnsiString(A)^, PAnsiString(B)^);
end;

procedure TFPSMap.SetOnKeyPtrCompare(Compare: TFPSListCompareFunc);
begin
  FOnKeyPtrCompare := Compare;
  if not Assigned(Compare) then
    FOnKeyPtrCompare := @BinaryCompareKey;
end;

procedure TFPSMap.SetOnDataPtrCompare(Compare: TFPSListCompareFunc);
begin
  FOnDataPtrCompare := Compare;
  if not Assigned(Compare) then
    FOnDataPtrCompare := @BinaryCompareData;
end;

procedure TFPSMap.InitOnPtrCompare;
begin
  OnKeyPtrCompare := nil;
  OnDataPtrCompare := nil;
end;

procedure TFPSMap.CopyKey(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FKeySize);
end;

procedure TFPSMap.CopyData(Source, Target: Pointer);
begin
  System.Move(Source^, Target^, FDataSize);
end;

procedure TFPSMap.CheckUnsorted;
begin
  if FSorted then
    Error(SSortedListError, 0);
end;

function TFPSMap.GetKey(Index: LongInt): Pointer;
begin
  Result := Get(Index);
end;

procedure TFPSMap.PutKey(Index: LongInt; Key: Pointer);
begin
  CheckUnsorted;
  CopyKey(Key, Get(Index));
end;

function TFPSMap.GetData(Index: LongInt): Pointer;
begin
  Result := Get(Index) + FKeySize;
end;

procedure TFPSMap.PutData(Index: LongInt; NewData: Pointer);
begin
  CopyData(NewData, GetData(Index));
end;

function TFPSMap.GetKeyData(Key: Pointer): Pointer;
var
  Index: LongInt;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Error(SMapKeyError, PtrInt(Key));
  Result := GetData(Index);
end;

procedure TFPSMap.PutKeyData(Key, NewData: Pointer);
var
  Index: LongInt;
begin
  Index := IndexOf(Key);
  if Index < 0 then
    Index := Add(Key);
  PutData(Index, NewData);
end;

procedure TFPSMap.SetSorted(NewSorted: Boolean);
begin
  if NewSorted = FSorted then
    Exit;
  FSorted := NewSorted;
  if FSorted then
    Sort;
end;

procedure TFPSMap.Sort;
begin
  inherited Sort(FOnKeyPtrCompare);
end;

{ Index is where the key is, or belongs. Where duplicates are accepted it is the first of them. }
function TFPSMap.Find(Key: Pointer; out Index: LongInt): Boolean;
var
  High, Middle, Order: LongInt;
begin
  if not FSorted then
    Error(SErrFindNeedsSortedList, 0);
  Result := False;
  Index := 0;
  High := FCount - 1;
  while Index <= High do
  begin
    Middle := (Index + High) div 2;
    Order := FOnKeyPtrCompare(InternalGet(Middle), Key);
    if Order < 0 then
      Index := Middle + 1
    else
      High := Middle - 1;
    Result := Result or (Order = 0);
    if Result and (FDuplicates <> dupAccept) then
    begin
      Index := Middle;
      Exit;
    end;
  end;
end;

function TFPSMap.LinearIndexOf(Key: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FOnKeyPtrCompare(InternalGet(Result), Key) = 0 then
      Exit;
  Result := -1;
end;

function TFPSMap.IndexOf(Key: Pointer): LongInt;
begin
  if not FSorted then
    Result := LinearIndexOf(Key)
  else if not Find(Key, Result) then
    Result := -1;
end;

function TFPSMap.IndexOfData(Wanted: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FOnDataPtrCompare(GetData(Result), Wanted) = 0 then
      Exit;
  Result := -1;
end;

function TFPSMap.Add(Key: Pointer): LongInt;
begin
  Result := FCount;
  if FSorted and Find(Key, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateItem, 0);
    end;
  CopyKey(Key, inherited Insert(Result));
end;

function TFPSMap.Add(Key, NewData: Pointer): LongInt;
begin
  Result := Add(Key);
  PutData(Result, NewData);
end;

function TFPSMap.Insert(Index: LongInt): Pointer;
begin
  CheckUnsorted;
  Result := inherited Insert(Index);
end;

procedure TFPSMap.Insert(Index: LongInt; out Key, NewData: Pointer);
begin
  Key := Insert(Index);
  NewData := Key + FKeySize;
end;

procedure TFPSMap.InsertKey(Index: LongInt; Key: Pointer);
begin
  CopyKey(Key, Insert(Index));
end;

procedure TFPSMap.InsertKeyData(Index: LongInt; Key, NewData: Pointer);
begin
  InsertKey(Index, Key);
  PutData(Index, NewData);
end;

function TFPSMap.Remove(Key: Pointer): LongInt;
begin
  Result := IndexOf(Key);
  if Result >= 0 then
    Delete(Result);
end;
