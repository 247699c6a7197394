{ TBits: an array of bits, which grows when one beyond its end is written. }

constructor TBits.Create(InitialSize: LongInt);
begin
  FFoundAt := -1;
  FSought := True;
  Grow(InitialSize);
end;

procedure TBits.CheckBitIndex(Bit: LongInt; WithinSize: Boolean);
begin
  if (Bit < 0) or WithinSize and (Bit >= FSize) then
    raise EBitsError.CreateFmt(SErrInvalidBitIndex, [Bit]);
  if Bit > MaxBitFlags then
    raise EBitsError.CreateFmt(SErrIndexTooLarge, [Bit]);
end;

{ The number of words in use. }
function TBits.GetFSize: LongInt;
begin
  Result := (FSize + Mask) shr BitShift;
end;

procedure TBits.Grow(NewSize: LongInt);
begin
  if NewSize <= FSize then
    Exit;
  CheckBitIndex(NewSize, False);
  FSize := NewSize;
  if GetFSize > Length(FWords) then
    SetLength(FWords, GetFSize + Length(FWords) div 2);
end;

procedure TBits.SetSize(NewSize: LongInt);
begin
  CheckBitIndex(NewSize, False);
  Grow(NewSize);
  if NewSize = FSize then
    Exit;
  FSize := NewSize;
  SetLength(FWords, GetFSize);
  if FSize and Mask <> 0 then
    FWords[High(FWords)] := FWords[High(FWords)] and (LongWord(1) shl (FSize and Mask) - 1);
end;

function TBits.Get(Bit: LongInt): Boolean;
begin
  if LongWord(Bit) >= LongWord(FSize) then
    CheckBitIndex(Bit, True);
  Result := Odd(FWords[Bit shr BitShift] shr (Bit and Mask));
end;

procedure TBits.SetBit(Bit: LongInt; Value: Boolean);
var
  Holder: PLongWord;
begin
  if LongWord(Bit) >= LongWord(FSize) then
  begin
    CheckBitIndex(Bit, False);
    Grow(Bit + 1);
  end;
  Holder := @FWords[Bit shr BitShift];
  if Value then
    Holder^ := Holder^ or LongWord(1) shl (Bit and Mask)
  else
    Holder^ := Holder^ and not (LongWord(1) shl (Bit and Mask));
end;

procedure TBits.SetOn(Bit: LongInt);
begin
  SetBit(Bit, True);
end;

procedure TBits.Clear(Bit: LongInt);
begin
  SetBit(Bit, False);
end;

procedure TBits.ClearAll;
begin
  FillDWord(Pointer(FWords)^, GetFSize, 0);
end;

function TBits.WordAt(Index: LongInt): LongWord;
begin
  if Index >= Length(FWords) then
    Exit(0);
  Result := FWords[Index];
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FWords := Copy(Other.FWords);
  FSize := Other.FSize;
end;

procedure TBits.AndBits(Other: TBits);
var
  Index: LongInt;
begin
  for Index := 0 to GetFSize - 1 do
    FWords[Index] := FWords[Index] and Other.WordAt(Index);
end;

procedure TBits.OrBits(Other: TBits);
var
  Index: LongInt;
begin
  Grow(Other.FSize);
  for Index := 0 to Other.GetFSize - 1 do
    FWords[Index] := FWords[Index] or Other.FWords[Index];
end;

procedure TBits.XorBits(Other: TBits);
var
  Index: LongInt;
begin
  Grow(Other.FSize);
  for Index := 0 to Other.GetFSize - 1 do
    FWords[Index] := FWords[Index] xor Other.FWords[Index];
end;

{ Flips the bits that Other has set, but does not grow. }
procedure TBits.NotBits(Other: TBits);
var
  OldSize: LongInt;
begin
  OldSize := FSize;
  XorBits(Other);
  Size := OldSize;
end;

function TBits.Equals(Other: TObject): Boolean;
begin
  Result := (Other is TBits) and Equals(TBits(Other));
end;

function TBits.Equals(Other: TBits): Boolean;
begin
  Result := (Other <> nil) and (GetFSize = Other.GetFSize) and
    (CompareDWord(Pointer(FWords)^, Pointer(Other.FWords)^, GetFSize) = 0);
end;

{ The first bit with that state, from Bit on in steps of 1 or -1; or else -1. }
function TBits.NextWith(State: Boolean; Bit, Step: LongInt): LongInt;
const
  WordWithout: array[Boolean] of LongWord = (High(LongWord), 0);
begin
  while (Bit >= 0) and (Bit < FSize) do
  begin
    if FWords[Bit shr BitShift] = WordWithout[State] then
      Bit := Bit and not Mask + Mask * Ord(Step > 0)
    else if Get(Bit) = State then
      Exit(Bit);
    Inc(Bit, Step);
  end;
  Result := -1;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FSought := State;
  FFoundAt := NextWith(State, 0, 1);
  Result := FFoundAt;
end;

function TBits.FindFurther(Step: LongInt): LongInt;
begin
  if FFoundAt >= 0 then
    FFoundAt := NextWith(FSought, FFoundAt + Step, Step);
  Result := FFoundAt;
end;

function TBits.FindNextBit: LongInt;
begin
  Result := FindFurther(1);
end;

function TBits.FindPrevBit: LongInt;
begin
  Result := FindFurther(-1);
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  CheckBitIndex(Index, True);
  FFoundAt := Index;
end;

function TBits.OpenBit: LongInt;
begin
  Result := NextWith(False, 0, 1);
  if Result < 0 then
    Result := FSize;
end;
