{ A string builder's storage, and its operations on text. }

constructor TBuilder.Create(Room: LongInt; MostRoom: LongInt);
begin
  FMaxCapacity := MostRoom;
  Capacity := Room;
end;

constructor TBuilder.Create;
begin
  Create(DefaultBuilderCapacity);
end;

constructor TBuilder.Create(const S: TText; Room: LongInt);
begin
  Create(Room);
  DoAppend(S);
end;

constructor TBuilder.Create(const S: TText; StartIndex, Count, Room: LongInt);
begin
  Create(Copy(S, StartIndex + 1, Count), Room);
end;

function TBuilder.GetCapacity: LongInt;
begin
  Result := System.Length(FData);
end;

procedure TBuilder.SetCapacity(Value: LongInt);
begin
  if (Value < FLength) or (Value > FMaxCapacity) then
    raise ERangeError.Create('List capacity (' + IntToStr(Value) + ') exceeded.');
  SetLength(FData, Value);
end;

function TBuilder.EnsureCapacity(Room: LongInt): LongInt;
begin
  CheckRange(Room, 0, FMaxCapacity);
  if Room > Capacity then
    Capacity := Room;
  Result := Capacity;
end;

procedure TBuilder.Resize(Value: LongInt);
begin
  CheckNotNegative(Value, 'AValue');
  CheckRange(Value, 0, FMaxCapacity);
  if Value > Capacity then
    Capacity := GrownCapacity(Capacity, Value, FMaxCapacity);
  FLength := Value;
end;

procedure TBuilder.Clear;
begin
  FLength := 0;
  Capacity := GrownCapacity(DefaultBuilderCapacity, 0, FMaxCapacity);
end;

{ As in fpc, the place just past the end may be read. }
function TBuilder.GetChar(Index: LongInt): TCharacter;
begin
  CheckNotNegative(Index, 'Index');
  CheckRange(Index, 0, FLength);
  Result := #0;
  if Index < FLength then
    Result := FData[Index];
end;

procedure TBuilder.SetChar(Index: LongInt; Value: TCharacter);
begin
  CheckNotNegative(Index, 'Index');
  CheckRange(Index, 1, FLength);
  FData[Index] := Value;
end;

procedure TBuilder.Splice(Index, Removed: LongInt; const Added: TText);
var
  Kept, Count: SizeInt;
  Total: Int64;
  At: PCharacter;
begin
  Kept := FLength - Index - Removed;
  Count := System.Length(Added);
  Total := Int64(Index) + Count + Kept;
  CheckIndex(Total <= FMaxCapacity, Total);
  Resize(Total);
  At := PCharacter(FData) + Index;
  Move(At[Removed], At[Count], Kept * SizeOf(TCharacter));
  Move(Pointer(Added)^, At^, Count * SizeOf(TCharacter));
end;

procedure TBuilder.DoAppend(const S: TStored);
begin
  Splice(FLength, 0, S);
end;

procedure TBuilder.DoInsert(Index: LongInt; const S: TText);
begin
  CheckRange(Index, 0, FLength);
  Splice(Index, 0, S);
end;

function TBuilder.Remove(StartIndex, Count: LongInt): TBuilder;
begin
  Result := Self;
  if Count = 0 then
    Exit;
  CheckNotNegative(Count, 'RemLength');
  CheckRange(StartIndex, 0, FLength);
  CheckIndex(Count <= FLength - StartIndex, Int64(StartIndex) + Count);
  Splice(StartIndex, Count, '');
  if FLength <= Capacity div 4 then
    Capacity := Capacity div 2;
end;

function TBuilder.Replace(const Old, New: TText; StartIndex, Count: LongInt): TBuilder;
var
  Reach: Int64;
begin
  Result := Self;
  if (Count = 0) or (Old = '') then
    Exit;
  CheckNotNegative(StartIndex, 'StartIndex');
  CheckNotNegative(Count, 'Count');
  { fpc lets the range be one too long. }
  CheckRange(StartIndex, Count - 1, FLength);
  Reach := Int64(Count) + System.Length(Old) - 1;
  if Reach > FLength - StartIndex then
    Reach := FLength - StartIndex;
  Splice(StartIndex, Reach, ReplaceInText(ToString(StartIndex, Reach), Old, New, [rfReplaceAll]));
end;

function TBuilder.Replace(const Old, New: TText): TBuilder;
begin
  Result := Replace(Old, New, 0, FLength);
end;

procedure TBuilder.CopyTo(StartIndex: LongInt; var Target: array of TCharacter; TargetIndex, Count: LongInt);
begin
  CheckNotNegative(Count, 'Count');
  CheckNotNegative(TargetIndex, 'DestinationIndex');
  CheckRange(TargetIndex, Count, System.Length(Target));
  if Count = 0 then
    Exit;
  CheckRange(StartIndex, Count, FLength);
  Move(FData[StartIndex], Target[TargetIndex], SizeInt(Count) * SizeOf(TCharacter));
end;

function TBuilder.Equals(Other: TBuilder): Boolean;
begin
  Result := (Other <> nil) and (FLength = Other.FLength) and (FMaxCapacity = Other.FMaxCapacity) and
    CompareMem(Pointer(FData), Pointer(Other.FData), SizeInt(FLength) * SizeOf(TCharacter));
end;

function TBuilder.ToString: TText;
begin
  Result := ToString(0, FLength);
end;

function TBuilder.ToString(StartIndex, Count: LongInt): TText;
begin
  if Count = 0 then
    Exit('');
  CheckNotNegative(StartIndex, 'aStartIndex');
  CheckNotNegative(Count, 'aLength');
  CheckRange(StartIndex, Count, FLength);
  SetString(Result, PCharacter(FData) + StartIndex, Count);
end;
