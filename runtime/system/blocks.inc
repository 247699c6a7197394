{ What strings and dynamic arrays share: the header [meta][count][length] before the handle, and counting references. }

const
  { The most that the capacity bits can say. }
  MaxBlockBytes = Int64(1) shl (63 - CapacityShift) - 64;
  { Every block ends in room for the widest zero element. }
  TerminatorSize = 4;
  { What --heap-debug fills freed memory with. }
  FreedByte = $DD;

function CountOf(Handle: Pointer): PInt64; inline;
begin
  Result := Handle + CountOffset;
end;

function LengthOf(Handle: Pointer): PInt64; inline;
begin
  Result := Handle + LengthOffset;
end;

function TagOf(Handle: Pointer): LongInt; inline;
begin
  Result := (PInt64(Handle + MetaOffset)^ shr TagShift) and $FF;
end;

{ CP_ACP, unless a narrow string has been given a code page. }
function PageField(Handle: Pointer): PWord; inline;
begin
  Result := Handle + MetaOffset;
end;

function CapacityOf(Handle: Pointer): Int64; inline;
begin
  Result := PInt64(Handle + MetaOffset)^ shr CapacityShift;
end;

function WidthOfTag(Tag: LongInt): LongInt; inline;
begin
  Result := 1 shl Larger(Tag - Utf8Tag, 0);
end;

procedure CheckHandle(Handle: Pointer); inline;
begin
{$ifdef HEAPDEBUG}
  BlockCheck(Handle);
{$endif}
end;

{ Bytes of a string, or elements of an array. }
function HandleLength(Handle: Pointer): Int64; inline;
begin
  if Handle = nil then
    Exit(0);
  CheckHandle(Handle);
  Result := LengthOf(Handle)^;
end;

function IsUnique(Handle: Pointer): Boolean; inline;
begin
  Result := (Handle <> nil) and (CountOf(Handle)^ = 1);
end;

{ At least Bytes, and such that the block is 8 short of a multiple of 16, which wastes nothing on the heap. }
function RoundedCapacity(Bytes: Int64): Int64; inline;
begin
  if QWord(Bytes) > MaxBlockBytes then
    Fail(ErrorOutOfMemory);
  Result := ((Bytes + (TerminatorSize - 1)) or 15) - (TerminatorSize - 1);
end;

function StampBlock(Base: Pointer; Capacity: Int64; Tag: LongInt): Pointer; inline;
begin
  Result := Base + HeaderSize;
  PInt64(Result + MetaOffset)^ := (Capacity shl CapacityShift) or (Int64(Tag) shl TagShift);
  CountOf(Result)^ := 1;
end;

{ The caller sets the length. }
function NewBlock(Bytes: Int64; Tag: LongInt): Pointer; inline;
var
  Capacity: Int64;
begin
  Capacity := RoundedCapacity(Bytes);
  Result := StampBlock(BlockAllocate(Capacity + (HeaderSize + TerminatorSize)), Capacity, Tag);
end;

{ Makes a unique block fit Bytes. It grows by half at least, so that appending takes amortised constant time. }
function FitBlock(Handle: Pointer; OldBytes, Bytes: Int64; Tag: LongInt): Pointer;
const
  TolerableWaste = 256;
var
  Capacity: Int64;
  Page: Word;
begin
  Capacity := CapacityOf(Handle);
  if (Bytes <= Capacity) and (Capacity <= 4 * Bytes + TolerableWaste) then
    Exit(Handle);
  if Bytes > OldBytes then
    Bytes := Larger(Bytes, OldBytes + OldBytes shr 1 + 16);
  Capacity := RoundedCapacity(Bytes);
  Page := PageField(Handle)^;
  Result := StampBlock(BlockResize(Handle - HeaderSize, Capacity + (HeaderSize + TerminatorSize)), Capacity, Tag);
  PageField(Result)^ := Page;
end;

procedure RetainBlock(Handle: Pointer);
begin
  CheckHandle(Handle);
  if CountOf(Handle)^ = LiteralCount then
    Exit;
  if IsMultiThread then
    AtomicAdd64(CountOf(Handle), 1)
  else
    Inc(CountOf(Handle)^);
end;

procedure Retain(Handle: Pointer); inline;
begin
  if Handle <> nil then
    RetainBlock(Handle);
end;

{ True if that was the last reference. No other thread can be counting a block of which this one holds the only one. }
function DropReference(Handle: Pointer): Boolean; inline;
var
  Count: Int64;
begin
  CheckHandle(Handle);
  Count := CountOf(Handle)^;
  if Count > 1 then
    if IsMultiThread then
      Count := AtomicAdd64(CountOf(Handle), -1)
    else
      CountOf(Handle)^ := Count - 1;
  Result := Count = 1;
end;
