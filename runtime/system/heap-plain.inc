{ The heap's services without --heap-debug. A managed block is a cell like any other. }

function HeapAllocate(Size: Int64): Pointer;
begin
  Result := AllocateCell(Size);
end;

procedure HeapFree(P: Pointer);
begin
  if P <> nil then
    FreeCell(P);
end;

function HeapSize(P: Pointer): Int64;
begin
  if ClassInUse(P) = Mapped then
    Result := LabelOf(P)[-1] - 2 * LabelSize
  else
    Result := CellSize(ClassInUse(P)) - LabelSize;
end;

function HeapResize(P: Pointer; Size: Int64): Pointer;
var
  Room: Int64;
begin
  Room := HeapSize(P);
  if (Size <= Room) and (Size >= Room shr 1) then
    Exit(P);
  if (Room > MaxPooled) and (Size > MaxPooled) then
    Exit(MapBlock(P, Size));
  Result := HeapAllocate(Size);
  if Result = nil then
    Exit;
  MoveBytes(P, Result, Smaller(Size, Room));
  HeapFree(P);
end;

function BlockAllocate(Size: Int64): Pointer;
begin
  Result := AllocateCell(Size);
end;

function BlockResize(Base: Pointer; Size: Int64): Pointer;
begin
  Result := HeapResize(Base, Size);
end;

procedure BlockFree(Base: Pointer);
begin
  FreeCell(Base);
end;

{ This heap keeps no record to check against or to report from. }
procedure BlockCheck(Handle: Pointer);
begin
end;

procedure BlockReportLeaks;
begin
end;

{ What is free is added up here, so that allocating and freeing need count nothing. }
procedure HeapMeasure(Size, PeakSize, Used: PInt64);
var
  SizeClass: LongInt;
  Free: PPointer;
begin
  Acquire(HeapLock);
  Size^ := Held.Now;
  PeakSize^ := Held.Peak;
  Used^ := Held.Now - UnusedBytes;
  for SizeClass := 0 to SizeClasses - 1 do
  begin
    if SizeClass < SmallClasses then
      Dec(Used^, SpareBytesInSlabs(SizeClass));
    Free := FreeCells[SizeClass];
    while Free <> nil do
    begin
      Dec(Used^, CellSize(SizeClass));
      Free := Free^;
    end;
    Free := Runs[SizeClass];
    while Free <> nil do
    begin
      Dec(Used^, RunSize(Free));
      Free := Free^;
    end;
  end;
  Relinquish(HeapLock);
end;
