{ The heap: slabs of small cells, a list of free cells for each larger class, and pages of its own for a block above 1 MiB. }

{$I system/heap-cells.inc}
{$I system/heap-runs.inc}
{$I system/heap-slabs.inc}

function ClassInUse(P: Pointer): Int64;
begin
  if (PtrUInt(P) and 15 <> 0) or (QWord(ClassField(P)^ - InUse) > Mapped) then
    Fail(ErrorInvalidPointer);
  Result := ClassField(P)^ - InUse;
end;

function NoMemory: Pointer; noinline;
begin
  if not ReturnNilIfGrowHeapFails then
    Fail(ErrorOutOfMemory);
  Result := nil;
end;

{ Gives Size bytes in pages of their own: those of P, unless that is nil. }
function MapBlock(P: Pointer; Size: Int64): Pointer;
var
  OldSize: Int64;
begin
  if QWord(Size) > QWord(High(SizeInt) - 2 * PageSize) then
    Exit(NoMemory);
  Size := (Size + 2 * LabelSize + PageSize - 1) and -PageSize;
  OldSize := 0;
  if P <> nil then
    OldSize := LabelOf(P)[-1];
  ReleaseChunks(Size - OldSize);
  if P = nil then
    Result := MapPages(Size)
  else
    Result := RemapPages(P - 2 * LabelSize, OldSize, Size);
  if Result = nil then
    Exit(NoMemory);
  Hold(Size - OldSize);
  Result := Result + 2 * LabelSize;
  LabelOf(Result)[-1] := Size;
  LabelOf(Result)^ := InUse + Mapped;
end;

function AllocateSlowly(Size: Int64): Pointer; noinline;
var
  SizeClass: Int64;
begin
  if QWord(Size) > MaxPooled then
    Exit(MapBlock(nil, Size));
  SizeClass := ClassOfSize(Size);
  Acquire(HeapLock);
  if SizeClass >= SmallClasses then
    Result := TakeLargeCell(SizeClass)
  else
  begin
    if FreeCells[SizeClass] = nil then
      ChangeSlab(SizeClass);
    Result := PopCell(SizeClass);
  end;
  Relinquish(HeapLock);
  if Result = nil then
    Result := NoMemory;
end;

function AllocateCell(Size: Int64): Pointer; inline;
begin
  if (QWord(Size) <= MaxSmall) and not IsMultiThread then
  begin
    Result := PopCell((Size + (LabelSize - 1)) shr 4);
    if Result <> nil then
      Exit;
  end;
  Result := AllocateSlowly(Size);
end;

procedure FreeSlowly(P: Pointer); noinline;
var
  SizeClass: Int64;
begin
  SizeClass := ClassInUse(P);
  if SizeClass = Mapped then
  begin
    Hold(-LabelOf(P)[-1]);
    UnmapPages(P - 2 * LabelSize, LabelOf(P)[-1]);
  end
  else
  begin
    Acquire(HeapLock);
    if SizeClass < SmallClasses then
      FreeSmallCell(P, SizeClass)
    else
      PushCell(P, SizeClass);
    Relinquish(HeapLock);
  end;
end;

procedure FreeCell(P: Pointer); inline;
var
  SizeClass: Int64;
begin
  SizeClass := LongWord(ClassField(P)^ - InUse);
  if (SizeClass < SmallClasses) and not IsMultiThread then
    FreeSmallCell(P, SizeClass)
  else
    FreeSlowly(P);
end;
