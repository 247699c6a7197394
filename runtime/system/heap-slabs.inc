{ Small cells are cut from slabs, each of which is one larger cell and serves one class. Cells are handed out in the order of
  their addresses, so what a program makes together lies together, however it was freed, and the processor can fetch ahead.

  Only a class's current slab has a list of free cells. Any other just counts its cells in use, and waits until a quarter
  are free, when it may become current again, or until all are, when it is given back. }

const
  SlabSize = 16 * 1024;
  { The header, and the first cell's label. }
  FirstCellOffset = 32;

type
  PSlab = ^TSlab;
  TSlab = record
    Next, Previous: PSlab;
    { In cells. Those in the free list count as used. The slab is looked at when Used falls to Threshold. }
    Used: LongInt;
    Threshold, Capacity: Word;
  end;

var
  { Each class has a ring of slabs: the current one, those that are worth filling again, and the rest. }
  CurrentSlabs: array[0..SmallClasses - 1] of PSlab;

procedure LinkAfter(Before, Slab: PSlab); inline;
begin
  Slab^.Previous := Before;
  Slab^.Next := Before^.Next;
  Slab^.Next^.Previous := Slab;
  Before^.Next := Slab;
end;

{ All its cells are in the free list. Nil if there is no more memory. }
function NewSlab(SizeClass: Int64): PSlab; inline;
var
  Offset, Size, Count: SizeInt;
  Link: PPointer;
begin
  Result := TakeLargeCell(ClassOfSize(SlabSize - LabelSize));
  if Result = nil then
    Exit;
  Size := CellSize(SizeClass);
  Link := @FreeCells[SizeClass];
  Offset := FirstCellOffset;
  Count := 0;
  repeat
    Link^ := Pointer(Result) + Offset;
    Link := Pointer(Result) + Offset;
    LabelOf(Link)^ := SizeClass + Int64(Offset) shl 32;
    Inc(Count);
    Inc(Offset, Size);
  until Offset + Size > SlabSize;
  Link^ := nil;
  Result^.Capacity := Count;
end;

procedure ListFreeCells(Slab: PSlab; SizeClass: Int64); inline;
var
  Cell, Link: PPointer;
  Size, I: SizeInt;
begin
  Size := CellSize(SizeClass);
  Link := @FreeCells[SizeClass];
  Cell := Pointer(Slab) + FirstCellOffset;
  for I := 1 to Slab^.Capacity do
  begin
    { Storing each time leaves the test without a branch, which could not be predicted. }
    Link^ := Cell;
    if ClassField(Cell)^ = SizeClass then
      Link := Cell;
    Cell := Pointer(Cell) + Size;
  end;
  Link^ := nil;
end;

{ For a class whose current slab is full. Its list stays empty if there is no more memory. }
procedure ChangeSlab(SizeClass: Int64); noinline;
var
  Full, Slab: PSlab;
begin
  Full := CurrentSlabs[SizeClass];
  if (Full <> nil) and (Full^.Next^.Threshold = 0) then
  begin
    Slab := Full^.Next;
    ListFreeCells(Slab, SizeClass);
  end
  else
  begin
    Slab := NewSlab(SizeClass);
    if Slab = nil then
      Exit;
    Slab^.Next := Slab;
    Slab^.Previous := Slab;
    if Full <> nil then
      LinkAfter(Full, Slab);
  end;
  Slab^.Used := Slab^.Capacity;
  Slab^.Threshold := 3 * Slab^.Capacity div 4;
  CurrentSlabs[SizeClass] := Slab;
end;

procedure SlabReachedThreshold(Slab: PSlab; SizeClass: Int64); noinline;
begin
  Slab^.Previous^.Next := Slab^.Next;
  Slab^.Next^.Previous := Slab^.Previous;
  Slab^.Threshold := 0;
  if Slab^.Used = 0 then
    PushCell(Slab, ClassField(Slab)^ - InUse)
  else
    LinkAfter(CurrentSlabs[SizeClass], Slab);
end;

procedure FreeSmallCell(P: Pointer; SizeClass: Int64); inline;
var
  Slab: PSlab;
begin
  Slab := P - SlabOffsetField(P)^;
  if Slab = CurrentSlabs[SizeClass] then
    PushCell(P, SizeClass)
  else
  begin
    ClassField(P)^ := SizeClass;
    Dec(Slab^.Used);
    if Slab^.Used = Slab^.Threshold then
      SlabReachedThreshold(Slab, SizeClass);
  end;
end;

{ All of a class's slabs but their cells in use. }
function SpareBytesInSlabs(SizeClass: Int64): Int64;
var
  Slab: PSlab;
begin
  Result := 0;
  Slab := CurrentSlabs[SizeClass];
  if Slab <> nil then
    repeat
      Inc(Result, SlabSize - Slab^.Used * CellSize(SizeClass));
      Slab := Slab^.Next;
    until Slab = CurrentSlabs[SizeClass];
end;
