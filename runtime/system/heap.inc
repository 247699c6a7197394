{ The heap: a list of free cells for each size class, and pages of its own for each block above a megabyte.
  A cell is an 8-byte label, which holds its class and whether it is in use, and then the caller's bytes. }

const
  LabelSize = 8;
  { Small classes are 16 bytes apart. From there on, there are four to each doubling. }
  SmallClasses = 64;
  MaxSmall = 16 * SmallClasses - LabelSize;
  SizeClasses = SmallClasses + 4 * 10;
  MaxPooled = 1024 * 1024 - LabelSize;
  { The class of a block with its own pages. The size of those is before its label. }
  Mapped = SizeClasses;
  { Added to the class in a label. Unlikely as data, so that most bad frees are seen. }
  InUse = $5EA1ED00;
  ChunkSize = 4 * 1024 * 1024;

var
  HeapLock: TRTLCriticalSection;
  FreeCells: array[0..SizeClasses - 1] of PPointer;
  { What remains of the newest chunk. }
  Unused: Pointer;
  UnusedBytes: Int64;

function LabelOf(P: Pointer): PInt64; inline;
begin
  Result := P - LabelSize;
end;

function ClassOfSize(Size: Int64): Int64;
var
  Last: Int64;
  Power: LongInt;
begin
  Last := Size + LabelSize - 1;
  if Size <= MaxSmall then
    Exit(Last shr 4);
  Power := BsrQWord(Last);
  Result := SmallClasses + 4 * (Power - 10) + (Last shr (Power - 2)) and 3;
end;

function CellSize(SizeClass: Int64): Int64;
begin
  if SizeClass < SmallClasses then
    Result := 16 * (SizeClass + 1)
  else
    Result := (5 + SizeClass and 3) shl (8 + (SizeClass - SmallClasses) shr 2);
end;

function ClassInUse(P: Pointer): Int64;
begin
  if (PtrUInt(P) and 15 <> 0) or (QWord(LabelOf(P)^ - InUse) > Mapped) then
    Fail(ErrorInvalidPointer);
  Result := LabelOf(P)^ - InUse;
end;

{ Nil if there is no more memory. }
function CarveCell(Size: Int64): Pointer;
begin
  if Size > UnusedBytes then
  begin
    Result := MapPages(ChunkSize);
    if Result = nil then
      Exit;
    Unused := Result + 2 * LabelSize;
    UnusedBytes := ChunkSize - LabelSize;
  end;
  Result := Unused;
  Unused := Unused + Size;
  Dec(UnusedBytes, Size);
end;

{ Gives Size bytes in pages of their own: those of P, unless that is nil. }
function MapBlock(P: Pointer; Size: Int64): Pointer;
begin
  if QWord(Size) > QWord(High(SizeInt) - 2 * PageSize) then
    Fail(ErrorOutOfMemory);
  Size := (Size + 2 * LabelSize + PageSize - 1) and -PageSize;
  if P = nil then
    Result := MapPages(Size)
  else
    Result := RemapPages(P - 2 * LabelSize, LabelOf(P)[-1], Size);
  if Result = nil then
    Fail(ErrorOutOfMemory);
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
    Result := CarveCell(CellSize(SizeClass));
  Relinquish(HeapLock);
  if Result = nil then
    Fail(ErrorOutOfMemory);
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
    UnmapPages(P - 2 * LabelSize, LabelOf(P)[-1])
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
