{ Where large cells come from. A run is a stretch of free memory of any size, with that size negated as its label. A chunk
  from the system starts as one run. Before the heap grows, free cells are merged with their neighbours into runs: so
  memory that one class has freed serves the others, and yet freeing a cell is only a push. }

const
  ChunkSize = 4 * 1024 * 1024;
  { The first label is placed so that cells are aligned, and a last one stops merging at the end. }
  WholeChunk = ChunkSize - 2 * LabelSize;
  { The label of what has become part of the run before it. }
  Absorbed = Mapped + 1;
  { A merge visits every run again. The next one waits until this many bytes have been handed out for each. }
  BytesPerVisit = 32;

var
  { Each is listed under the largest class that it can hold a cell of. }
  Runs: TClassLists;
  { What remains of the run that is being carved. It has no label, and is in no list. }
  Unused: Pointer;
  UnusedBytes: Int64;
  BytesUntilMerge: Int64;
  { What the heap has from the system, and the most that it has had. }
  Held: record
    Now, Peak: Int64;
  end;

procedure Hold(Bytes: Int64); noinline;
begin
  Held.Peak := Larger(Held.Peak, AtomicAdd64(@Held.Now, Bytes) + Bytes);
end;

function RunSize(Run: Pointer): Int64; inline;
begin
  Result := -LabelOf(Run)^;
end;

procedure ListRun(Run: PPointer; Size: Int64);
var
  SizeClass: Int64;
begin
  SizeClass := Smaller(ClassOfSize(Size - LabelSize), SizeClasses - 1);
  if CellSize(SizeClass) > Size then
    Dec(SizeClass);
  LabelOf(Run)^ := -Size;
  Run^ := Runs[SizeClass];
  Runs[SizeClass] := Run;
end;

procedure StopCarving;
begin
  if UnusedBytes > 0 then
    ListRun(Unused, UnusedBytes);
  Inc(BytesUntilMerge, UnusedBytes);
  UnusedBytes := 0;
end;

{ The size of a free cell or a run, and 0 for anything else. }
function FreeSize(P: Pointer): Int64; inline;
begin
  Result := LabelOf(P)^;
  if Result < 0 then
    Result := -Result
  else if Result < SizeClasses then
    Result := CellSize(Result)
  else
    Result := 0;
end;

{ Empties List. Each member takes in all that is free after it, and joins Merged unless it was itself taken in. }
procedure AbsorbNeighbours(var List, Merged: PPointer);
var
  Run: PPointer;
  Size, More: Int64;
begin
  while List <> nil do
  begin
    Run := List;
    List := Run^;
    Size := FreeSize(Run);
    if Size = 0 then
      Continue;
    More := FreeSize(Pointer(Run) + Size);
    while More > 0 do
    begin
      LabelOf(Pointer(Run) + Size)^ := Absorbed;
      Inc(Size, More);
      More := FreeSize(Pointer(Run) + Size);
    end;
    LabelOf(Run)^ := -Size;
    Run^ := Merged;
    Merged := Run;
  end;
end;

procedure MergeIfDue;
var
  Merged, Run: PPointer;
  SizeClass: LongInt;
begin
  StopCarving;
  if BytesUntilMerge > 0 then
    Exit;
  Merged := nil;
  for SizeClass := 0 to SizeClasses - 1 do
  begin
    if SizeClass >= SmallClasses then
      AbsorbNeighbours(FreeCells[SizeClass], Merged);
    AbsorbNeighbours(Runs[SizeClass], Merged);
  end;
  BytesUntilMerge := 0;
  while Merged <> nil do
  begin
    Run := Merged;
    Merged := Run^;
    if LabelOf(Run)^ <> Absorbed then
    begin
      ListRun(Run, RunSize(Run));
      Inc(BytesUntilMerge, BytesPerVisit);
    end;
  end;
end;

{ Starts to carve one of the smallest runs that a cell of the class fits in, if there is any. }
function TakeRun(SizeClass: Int64): Boolean;
begin
  while (SizeClass < SizeClasses) and (Runs[SizeClass] = nil) do
    Inc(SizeClass);
  Result := SizeClass < SizeClasses;
  if not Result then
    Exit;
  Unused := Runs[SizeClass];
  Runs[SizeClass] := PPointer(Unused)^;
  UnusedBytes := RunSize(Unused);
  Dec(BytesUntilMerge, UnusedBytes);
end;

procedure AddChunk;
var
  Chunk: Pointer;
begin
  { A heap that outgrows one chunk repays the time to clear huge pages. }
  if Held.Now = 0 then
    Chunk := MapPages(ChunkSize)
  else
    Chunk := MapHugePages(ChunkSize);
  if Chunk = nil then
    Exit;
  Hold(WholeChunk);
  LabelOf(Chunk + ChunkSize)^ := InUse;
  ListRun(Chunk + 2 * LabelSize, WholeChunk);
end;

{ False if there is no more memory. }
function FindRun(SizeClass: Int64): Boolean; noinline;
begin
  StopCarving;
  if TakeRun(SizeClass) then
    Exit(True);
  MergeIfDue;
  if TakeRun(SizeClass) then
    Exit(True);
  AddChunk;
  Result := TakeRun(SizeClass);
end;

{ Nil if there is no more memory. }
function TakeLargeCell(SizeClass: Int64): Pointer; noinline;
var
  Size: Int64;
begin
  Result := PopCell(SizeClass);
  Size := CellSize(SizeClass);
  if (Result <> nil) or ((Size > UnusedBytes) and not FindRun(SizeClass)) then
    Exit;
  Result := Unused;
  Unused := Unused + Size;
  Dec(UnusedBytes, Size);
  LabelOf(Result)^ := InUse + SizeClass;
end;

{ Makes up for Size bytes that are about to be mapped, by giving back chunks that are wholly free. }
procedure ReleaseChunks(Size: Int64);
var
  Link, Run: PPointer;
begin
  if Size <= 0 then
    Exit;
  Acquire(HeapLock);
  Dec(BytesUntilMerge, Size);
  MergeIfDue;
  Link := @Runs[SizeClasses - 1];
  while (Size > 0) and (Link^ <> nil) do
  begin
    Run := Link^;
    if RunSize(Run) < WholeChunk then
      Link := Run
    else
    begin
      Link^ := Run^;
      UnmapPages(Pointer(Run) - 2 * LabelSize, ChunkSize);
      Hold(-WholeChunk);
      Dec(Size, ChunkSize);
    end;
  end;
  Relinquish(HeapLock);
end;
