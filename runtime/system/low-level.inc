{ The routines of low-level-declarations.inc. }

function Align(Address: PtrUInt; Alignment: PtrUInt): PtrUInt;
begin
  Result := (Address + Alignment - 1) div Alignment * Alignment;
end;

function Align(Address: Pointer; Alignment: PtrUInt): Pointer;
begin
  Result := Pointer(Align(PtrUInt(Address), Alignment));
end;

function Ptr(Segment, Offset: LongInt): FarPointer;
begin
  Result := Pointer(PtrInt(Segment) shl 4 + Offset);
end;

function CSeg: Word;
begin
  Result := 0;
end;

function DSeg: Word;
begin
  Result := 0;
end;

function SSeg: Word;
begin
  Result := 0;
end;

{ How many of the first Count characters come before a #0. }
function LengthWithin(Characters: PChar; Count: SizeInt): SizeInt;
begin
  Result := 0;
  while (Result < Count) and (Characters[Result] <> #0) do
    Inc(Result);
end;

function CompareChar0(const A, B; Count: SizeInt): SizeInt;
begin
  Result := OrderRuns(@A, @B, LengthWithin(@A, Count), LengthWithin(@B, Count), 1);
end;

function IndexChar0(const Buffer; Count: SizeInt; Wanted: Char): SizeInt;
begin
  Result := IndexChar(Buffer, LengthWithin(@Buffer, Count), Wanted);
end;

procedure MoveChar0(const Source; var Target; Count: SizeInt);
begin
  Move(Source, Target, LengthWithin(@Source, Count));
end;

{ A negative count means no limit. }
function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := 0;
  while Result <> Count do
    if PQWord(@Buffer)[Result] = Value then
      Exit
    else
      Inc(Result);
  Result := -1;
end;

function InterLockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  Result := InterLockedCompareExchange(Target, Value, Expected);
end;

{ An atomic operation orders all reads and writes around it. }
procedure ReadWriteBarrier;
var
  Cell: LongInt = 0;
begin
  AtomicSwap32(@Cell, 0);
end;

procedure ReadBarrier;
begin
  ReadWriteBarrier;
end;

procedure ReadDependencyBarrier;
begin
  ReadWriteBarrier;
end;

procedure WriteBarrier;
begin
  ReadWriteBarrier;
end;

{$define TWhole := SmallInt}{$I system/endian.inc}
{$define TWhole := Word}{$I system/endian.inc}
{$define TWhole := LongInt}{$I system/endian.inc}
{$define TWhole := LongWord}{$I system/endian.inc}
{$define TWhole := Int64}{$I system/endian.inc}
{$define TWhole := QWord}{$I system/endian.inc}
