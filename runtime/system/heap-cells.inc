{ Cells and their size classes. A cell is an 8-byte label and then the caller's bytes, by whose address it is known.
  The label of a free cell is its class; that of one in use has InUse added. A small cell's label also has, in its upper
  half, the cell's offset in its slab. }

const
  LabelSize = 8;
  { Small classes are 16 bytes apart. From there on, there are four to each doubling. }
  SmallClasses = 64;
  MaxSmall = 16 * SmallClasses - LabelSize;
  SizeClasses = SmallClasses + 4 * 10;
  MaxPooled = 1024 * 1024 - LabelSize;
  { The class of a block with its own pages. The size of those is before its label. }
  Mapped = SizeClasses;
  { Unlikely as data, so that most bad frees are seen. }
  InUse = $5EA1ED00;

type
  { A list for each class, linked through the first word of each member. }
  TClassLists = array[0..SizeClasses - 1] of PPointer;

var
  HeapLock: TRTLCriticalSection;
  FreeCells: TClassLists;

function LabelOf(P: Pointer): PInt64; inline;
begin
  Result := P - LabelSize;
end;

function ClassField(P: Pointer): PLongWord; inline;
begin
  Result := P - LabelSize;
end;

function SlabOffsetField(P: Pointer): PLongWord; inline;
begin
  Result := P - LabelSize div 2;
end;

procedure PushCell(P: Pointer; SizeClass: Int64); inline;
begin
  ClassField(P)^ := SizeClass;
  PPointer(P)^ := FreeCells[SizeClass];
  FreeCells[SizeClass] := P;
end;

{ Nil if the class's list is empty. }
function PopCell(SizeClass: Int64): Pointer; inline;
begin
  Result := FreeCells[SizeClass];
  if Result <> nil then
  begin
    FreeCells[SizeClass] := PPointer(Result)^;
    ClassField(Result)^ := InUse + SizeClass;
  end;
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
