{ The heap's services under --heap-debug. Live blocks are in a hash table, so any address can be judged without reading
  from it. A freed block is filled, and waits in quarantine before it is reused, so that stale uses show. }

const
  TicketSize = 32;
  Buckets = 1 shl 18;
  QuarantineBytes = 16 * 1024 * 1024;

type
  { Comes before the caller's bytes. }
  PTicket = ^TTicket;
  PTicketLink = ^PTicket;
  TTicket = record
    { In its bucket while it is live, and then in the quarantine. }
    Next: PTicket;
    Size: Int64;
    IsManaged: Boolean;
  end;

var
  Live: array[0..Buckets - 1] of PTicket;
  LiveBytes, LiveManaged, Quarantined: Int64;
  OldestFreed, NewestFreed: PTicket;
  StaticStart: Byte; external name 'machine.staticStart';
  StaticEnd: Byte; external name 'machine.staticEnd';

function BucketOf(P: Pointer): PTicketLink;
begin
  Result := @Live[(PtrUInt(P) shr 4) and (Buckets - 1)];
end;

{ Takes the lock, and gives the link to the ticket of P, which must be live and of that kind. }
function LockAndFind(P: Pointer; IsManaged: Boolean): PTicketLink;
begin
  Acquire(HeapLock);
  Result := BucketOf(P);
  while (Result^ <> nil) and (Pointer(Result^) + TicketSize <> P) do
    Result := @Result^^.Next;
  if (Result^ = nil) or (Result^^.IsManaged <> IsManaged) then
  begin
    Relinquish(HeapLock);
    Fail(ErrorInvalidPointer);
  end;
end;

function TrackedAllocate(Size: Int64; IsManaged: Boolean): Pointer;
var
  Ticket: PTicket;
begin
  if (Size < 0) or (Size > High(SizeInt) - TicketSize) then
    Exit(NoMemory);
  Ticket := AllocateCell(TicketSize + Size);
  if Ticket = nil then
    Exit(nil);
  Ticket^.Size := Size;
  Ticket^.IsManaged := IsManaged;
  Result := Pointer(Ticket) + TicketSize;
  Acquire(HeapLock);
  Ticket^.Next := BucketOf(Result)^;
  BucketOf(Result)^ := Ticket;
  Inc(LiveBytes, TicketSize + Size);
  Inc(LiveManaged, Ord(IsManaged));
  Relinquish(HeapLock);
end;

{ Gives back the oldest freed blocks until at most Limit bytes wait. False if one was written to while it waited. }
function DrainQuarantine(Limit: Int64): Boolean;
var
  Ticket: PTicket;
  Bytes: PByte;
begin
  Result := True;
  while Result and (Quarantined > Limit) do
  begin
    Ticket := OldestFreed;
    OldestFreed := Ticket^.Next;
    Dec(Quarantined, TicketSize + Ticket^.Size);
    Bytes := Pointer(Ticket) + TicketSize;
    if Ticket^.Size > 0 then
      Result := (Bytes[0] = FreedByte) and (CompareByte(Bytes[0], Bytes[1], Ticket^.Size - 1) = 0);
    FreeCell(Ticket);
  end;
end;

procedure TrackedFree(P: Pointer; IsManaged: Boolean);
var
  Link: PTicketLink;
  Ticket: PTicket;
  Intact: Boolean;
begin
  Link := LockAndFind(P, IsManaged);
  Ticket := Link^;
  Link^ := Ticket^.Next;
  Dec(LiveBytes, TicketSize + Ticket^.Size);
  Dec(LiveManaged, Ord(IsManaged));
  FillBytes(P, Ticket^.Size, FreedByte);
  Intact := DrainQuarantine(QuarantineBytes);
  Ticket^.Next := nil;
  if OldestFreed = nil then
    OldestFreed := Ticket
  else
    NewestFreed^.Next := Ticket;
  NewestFreed := Ticket;
  Inc(Quarantined, TicketSize + Ticket^.Size);
  Relinquish(HeapLock);
  if not Intact then
    Fail(ErrorInvalidPointer);
end;

function TrackedSize(P: Pointer; IsManaged: Boolean): Int64;
begin
  Result := LockAndFind(P, IsManaged)^^.Size;
  Relinquish(HeapLock);
end;

{ Always moves the block, so that a pointer which was kept is seen to be stale. }
function TrackedResize(P: Pointer; Size: Int64; IsManaged: Boolean): Pointer;
var
  Kept: Int64;
begin
  Kept := Smaller(Size, TrackedSize(P, IsManaged));
  Result := TrackedAllocate(Size, IsManaged);
  if Result = nil then
    Exit;
  MoveBytes(P, Result, Kept);
  TrackedFree(P, IsManaged);
end;

function HeapAllocate(Size: Int64): Pointer;
begin
  Result := TrackedAllocate(Size, False);
end;

procedure HeapFree(P: Pointer);
begin
  if P <> nil then
    TrackedFree(P, False);
end;

function HeapSize(P: Pointer): Int64;
begin
  Result := TrackedSize(P, False);
end;

function HeapResize(P: Pointer; Size: Int64): Pointer;
begin
  Result := TrackedResize(P, Size, False);
end;

procedure HeapMeasure(Size, PeakSize, Used: PInt64);
begin
  Size^ := Held.Now;
  PeakSize^ := Held.Peak;
  Used^ := LiveBytes;
end;

function BlockAllocate(Size: Int64): Pointer;
begin
  Result := TrackedAllocate(Size, True);
end;

function BlockResize(Base: Pointer; Size: Int64): Pointer;
begin
  Result := TrackedResize(Base, Size, True);
end;

procedure BlockFree(Base: Pointer);
begin
  TrackedFree(Base, True);
end;

procedure BlockCheck(Handle: Pointer);
begin
  if (PtrUInt(Handle) < PtrUInt(@StaticStart) + HeaderSize) or (PtrUInt(Handle) > PtrUInt(@StaticEnd)) then
    TrackedSize(Handle - HeaderSize, True)
  else if CountOf(Handle)^ <> LiteralCount then
    Fail(ErrorInvalidPointer);
end;

procedure ReportLeak(Handle: Pointer);
const
  Kinds: array[AnsiTag..Utf32Tag] of string[13] = ('AnsiString', 'UTF8String', 'UnicodeString', 'UString');
var
  Tag: LongInt;
begin
  Tag := TagOf(Handle);
  if Tag <= Utf32Tag then
    Write(StdErr, 'leak: ', Kinds[Tag], ' of length ', LengthOf(Handle)^ div WidthOfTag(Tag))
  else
    Write(StdErr, 'leak: dynamic array of length ', LengthOf(Handle)^);
  WriteLn(StdErr, ', reference count ', CountOf(Handle)^);
end;

procedure BlockReportLeaks;
var
  Bucket: LongInt;
  Ticket: PTicket;
begin
  if not DrainQuarantine(0) then
    Fail(ErrorInvalidPointer);
  if LiveManaged = 0 then
    Exit;
  for Bucket := 0 to Buckets - 1 do
  begin
    Ticket := Live[Bucket];
    while Ticket <> nil do
    begin
      if Ticket^.IsManaged then
        ReportLeak(Pointer(Ticket) + TicketSize + HeaderSize);
      Ticket := Ticket^.Next;
    end;
  end;
end;
