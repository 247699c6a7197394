{ The heap: a list of free cells for each size class, and pages of its own for each block above a megabyte. }

{$I system/heap-cells.inc}
{$I system/heap-runs.inc}

function ClassInUse(P: Pointer): Int64;
begin
  if (PtrUInt(P) and 15 <> 0) or (QWord(LabelOf(P)^ - InUse) > Mapped) then
    Fail(ErrorInvalidPointer);
  Result := LabelOf(P)^ - InUse;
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
  Result := FreeCells[SizeClass];
  if Result <> nil then
    FreeCells[SizeClass] := PPointer(Result)^
  else
    Result := CarveCell(SizeClass);
  Relinquish(HeapLock);
  if Result = nil then
    Exit(NoMemory);
  LabelOf(Result)^ := InUse + SizeClass;
end;

function AllocateCell(Size: Int64): Pointer; inline;
var
  SizeClass: Int64;
begin
  if (QWord(Size) <= MaxSmall) and not IsMultiThread then
  begin
    SizeClass := (Size + (LabelSize - 1)) shr 4;
    Result := FreeCells[SizeClass];
    if Result <> nil then
    begin
      FreeCells[SizeClass] := PPointer(Result)^;
      LabelOf(Result)^ := InUse + SizeClass;
      Exit;
    end;
  end;
  Result := AllocateSlowly(Size);
end;

procedure PushCell(P: Pointer; SizeClass: Int64); inline;
begin
  LabelOf(P)^ := SizeClass;
  PPointer(P)^ := FreeCells[SizeClass];
  FreeCells[SizeClass] := P;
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
    PushCell(P, SizeClass);
    Relinquish(HeapLock);
  end;
end;

procedure FreeCell(P: Pointer); inline;
var
  SizeClass: Int64;
begin
  SizeClass := LabelOf(P)^ - InUse;
  if (QWord(SizeClass) < SizeClasses) and not IsMultiThread then
    PushCell(P, SizeClass)
  else
    FreeSlowly(P);
end;
