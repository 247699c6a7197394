{ Dynamic arrays. A block owns the handles in its elements. }

function BytesFor(Count: Int64; Element: PDescriptor): Int64; inline;
begin
  Result := Count * Element^.Size;
end;

{ BytesFor a count that a program asked for. }
function CheckedBytesFor(Count: Int64; Element: PDescriptor): Int64;
begin
  if Count < 0 then
    Fail(ErrorRange);
  if (Count > MaxLongInt) and (Count > MaxBlockBytes div Larger(Element^.Size, 1)) then
    Fail(ErrorOutOfMemory);
  Result := BytesFor(Count, Element);
end;

{ The elements are undefined. }
function ArrayNew(Count: Int64; Element: PDescriptor): Pointer;
begin
  if Count = 0 then
    Exit(nil);
  Result := NewBlock(CheckedBytesFor(Count, Element), ArrayTag);
  LengthOf(Result)^ := Count;
end;

{ Returns the address after the copies. }
function CopyElements(Source, Target: Pointer; Count: Int64; Element: PDescriptor): Pointer;
begin
  MoveBytes(Source, Target, BytesFor(Count, Element));
  VisitValues(Target, Count, Element, Retaining);
  Result := Target + BytesFor(Count, Element);
end;

procedure ArrayRelease(Handle, Element: Pointer);
begin
  if (Handle <> nil) and DropReference(Handle) then
  begin
    VisitValues(Handle, LengthOf(Handle)^, Element, Releasing);
    BlockFree(Handle - HeaderSize);
  end;
end;

{ Gives a unique array in which Removed elements from At have made way for Added undefined ones. }
function Splice(Owned: Pointer; At, Removed, Added: Int64; Element: PDescriptor): Pointer;
var
  OldCount, Count, After, Bytes: Int64;
begin
  OldCount := HandleLength(Owned);
  Count := OldCount - Removed + Added;
  After := OldCount - At - Removed;
  Bytes := CheckedBytesFor(Count, Element);
  if (Count = 0) or not IsUnique(Owned) then
  begin
    Result := ArrayNew(Count, Element);
    CopyElements(Owned, Result, At, Element);
    CopyElements(Owned + BytesFor(At + Removed, Element), Result + BytesFor(At + Added, Element), After, Element);
    ArrayRelease(Owned, Element);
    Exit;
  end;
  Result := Owned;
  VisitValues(Result + BytesFor(At, Element), Removed, Element, Releasing);
  if Count > OldCount then
    Result := FitBlock(Result, BytesFor(OldCount, Element), Bytes, ArrayTag);
  MoveBytes(Result + BytesFor(At + Removed, Element), Result + BytesFor(At + Added, Element), BytesFor(After, Element));
  if Count < OldCount then
    Result := FitBlock(Result, BytesFor(OldCount, Element), Bytes, ArrayTag);
  LengthOf(Result)^ := Count;
end;

function ArrayResize(Owned: Pointer; Count: Int64; Element: Pointer): Pointer;
var
  OldCount, Kept: Int64;
begin
  if Count < 0 then
    RaiseError(ErrorRange);
  OldCount := HandleLength(Owned);
  Kept := Smaller(Count, OldCount);
  Result := Splice(Owned, Kept, OldCount - Kept, Count - Kept, Element);
  FillBytes(Result + BytesFor(Kept, Element), BytesFor(Count - Kept, Element), 0);
end;

function ArrayInsert(Owned, Source: Pointer; Index: Int64; Element: Pointer): Pointer;
var
  Added: Int64;
begin
  Added := HandleLength(Source);
  if Added = 0 then
    Exit(Owned);
  Index := Clamped(Index, 0, HandleLength(Owned));
  { A second reference keeps an array that is inserted into itself as it was. }
  RetainBlock(Source);
  Result := Splice(Owned, Index, 0, Added, Element);
  CopyElements(Source, Result + BytesFor(Index, Element), Added, Element);
  ArrayRelease(Source, Element);
end;

function RecordsResize(Owned: Pointer; Count: Int64; Element: Pointer): Pointer;
var
  OldCount: Int64;
begin
  OldCount := HandleLength(Owned);
  Result := ArrayResize(Owned, Count, Element);
  VisitValues(Result + BytesFor(OldCount, Element), Count - OldCount, Element, Clearing);
end;

{ AddRef can tell the order in which the elements of a shared array are copied. }
function RecordsInsert(Owned, First: Pointer; Count, Index: Int64; Element: Pointer): Pointer;
var
  Next: Pointer;
begin
  if Count = 0 then
    Exit(Owned);
  Index := Clamped(Index, 0, HandleLength(Owned));
  if IsUnique(Owned) and (Owned <> First) then
  begin
    Result := Splice(Owned, Index, 0, Count, Element);
    CopyElements(First, Result + BytesFor(Index, Element), Count, Element);
    Exit;
  end;
  Result := ArrayNew(HandleLength(Owned) + Count, Element);
  Next := CopyElements(First, CopyElements(Owned, Result, Index, Element), Count, Element);
  CopyElements(Owned + BytesFor(Index, Element), Next, HandleLength(Owned) - Index, Element);
  ArrayRelease(Owned, Element);
end;

function ArrayDelete(Owned: Pointer; Index, Count: Int64; Element: Pointer): Pointer;
begin
  if (Index < 0) or (Index >= HandleLength(Owned)) or (Count <= 0) then
    Exit(Owned);
  Result := Splice(Owned, Index, Smaller(Count, HandleLength(Owned) - Index), 0, Element);
end;

function ArrayFrom(First: Pointer; Count: Int64; Element: Pointer): Pointer;
begin
  Result := ArrayNew(Count, Element);
  CopyElements(First, Result, Count, Element);
end;

function ArrayCopy(Handle: Pointer; Index, Count: Int64; Element: Pointer): Pointer;
begin
  if (Index < 0) and (Count > 0) then
    Inc(Count, Index);
  Index := Larger(Index, 0);
  Count := Smaller(Count, HandleLength(Handle) - Index);
  if Count <= 0 then
    Exit(nil);
  Result := ArrayFrom(Handle + BytesFor(Index, Element), Count, Element);
end;

function ArrayJoin(A, B, Element: Pointer): Pointer;
begin
  Result := ArrayNew(HandleLength(A) + HandleLength(B), Element);
  CopyElements(B, CopyElements(A, Result, HandleLength(A), Element), HandleLength(B), Element);
end;
